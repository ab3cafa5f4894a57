// The core's findings in words.

import { filledIn } from '../../../core/i18n/failure.js';
import { type Language, raised } from '../../../core/i18n/language.js';
import type { Values } from '../../../core/problem/values.js';
import { adviceOn } from './advice.js';
import { type CauseWords, causeWords } from './cause-words.js';
import { crashIn, lineIn } from './crashes.js';
import { describeCrash } from './describe-crash.js';
import type { Report } from './judge.js';
import { explainingOf } from './problems.js';
import type { Finding, Source } from './runner.js';
import { atLine, joined, quoted } from './sentences.js';

function describeSlowness(details: Values, say: CauseWords): Finding {
  const blamed = (details.values ?? '').split(' ').filter(Boolean);
  const values = blamed.map((value) => value.replace('=', ' = ')).join(say.and);
  const names = blamed.map((value) => value.split('=')[0]).join(say.or);
  const forms = [
    [details.tests, say.slowOnMany],
    [details.small, say.hangs],
    [values, say.slowWith],
  ];
  const form = forms.find(([applies]) => applies)?.[1] ?? say.slow;
  const line = lineIn(details.error ?? '');
  const text = joined(form, line && say.stoppedAt);
  return {
    id: 'too-slow',
    text: filledIn(text, { ...details, values, names, line: String(line) }),
    line,
  };
}

function describeCondition(details: Values, own: Values, say: CauseWords): string {
  const { condition: id = '', side, failures, failingSide, small, stalls } = details;
  const [exact, loose] =
    side === 'fails' ? [say.failsOnAll, say.failsOnSome] : [say.passesOnly, say.passesAlways];
  const condition = own[id] ?? say.conditions[id] ?? raised(filledIn(id, { answer: say.answer }));
  const counts = filledIn(failures === failingSide ? exact : loose, { ...details, condition });
  return joined(counts, small && say.smallOnly, stalls && say.stallsCount);
}

function describeStop(details: Values, isSilent: boolean, language: Language): Finding {
  const { error = '', memory, always } = details;
  const finding = describeCrash(error, !!memory, language);
  const { kind, isBare } = crashIn(error, false);
  if (kind === 'file' && isSilent) return { ...finding, id: 'no-output' };
  // A signal names no line, and a file that did not open ends in one too.
  const isBlind = always && isBare && kind === 'zero';
  return { ...finding, text: joined(finding.text, isBlind && causeWords[language].always) };
}

/** The call that meets the end of the line “n k”, if there is just one that can be it. */
function lineOfLineReading(source: Source | undefined): number | undefined {
  const reading =
    source?.writtenIn === 'pascal' ? /\bread\s*\(/i : /\b(?:getline|fgets|nextLine)\s*\(/;
  const lines = (source?.code ?? '')
    .split('\n')
    .flatMap((text, i) => (reading.test(text) ? [i + 1] : []));
  return lines.length === 1 ? lines[0] : undefined;
}

function describePlain(
  id: string,
  details: Values,
  { source }: Report,
  language: Language,
): Finding {
  const say = causeWords[language];
  const [expected = '', real = '', printed = ''] = [
    details.expected,
    details.real,
    details.output,
  ].map((text = '') => quoted(text, language));
  const line = id === 'rest-of-line' ? lineOfLineReading(source) : lineIn(details.error ?? '');
  const sentence = filledIn((say.plain as Values)[id] ?? '', {
    ...details,
    expected,
    real,
    printed,
  });
  const text = joined(
    atLine(line, sentence, language),
    id === 'negative-output' && details.laps && say.lapsOff,
    details.small && say.smallOnly,
  );
  return { id, text, line };
}

function describeCause(id: string, details: Values, report: Report, language: Language): Finding {
  const say = causeWords[language];
  const { conditions, mistakes } = explainingOf(report.problem);
  if (id === 'crash') return describeStop(details, !report.failure?.run.output, language);
  if (id === 'too-slow') return describeSlowness(details, say);
  if (id === 'condition')
    return { id, text: describeCondition(details, conditions[language], say) };
  if (id in say.plain) return describePlain(id, details, report, language);
  return { id, text: `${say.fits} ${mistakes[language][id]}` };
}

/** Those about the input that is shown come first. A program may have a second fault. */
export function describeCauses(report: Report, language: Language): Finding[] {
  const say = causeWords[language];
  const shown = report.failure?.run;
  const all = [
    ...report.located.map(({ finding, input }) => ({ finding: finding[language], input })),
    ...report.causes.map(({ id, details }) => {
      const finding = describeCause(id, details, report, language);
      const text = joined(finding.text, adviceOn(id, details, report, language));
      return { finding: { ...finding, text }, input: details.input };
    }),
  ];
  const isElsewhere = ({ input }: (typeof all)[number]): boolean =>
    !!shown && !!input && input !== shown.input;
  const here = all.filter((one) => !isElsewhere(one)).map(({ finding }) => finding);
  const elsewhere = all.filter(isElsewhere).map(({ finding, input = '' }) => ({
    ...finding,
    text: joined(finding.text, filledIn(say.onInput, { input: quoted(input, language) })),
  }));
  const isUnexplained = here.length === 0 && elsewhere.length > 0;
  return [...(isUnexplained ? [{ id: 'unexplained', text: say.unexplained }] : here), ...elsewhere];
}
