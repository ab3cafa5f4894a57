// The core's findings in words.
import { filledIn } from '../i18n/failure.js';
import { type Language, shortened } from '../i18n/language.js';
import { findProblem } from '../problems/index.js';
import type { Values } from '../problems/problem.js';
import { type CauseWords, causeWords } from './cause-words.js';
import { crashWords } from './crash-words.js';
import { crashIn, lineIn } from './crashes.js';
import type { Report } from './judge.js';
import { describeMistake } from './mistakes.js';
import { visible } from './shown.js';

export interface Finding {
  id: string;
  text: string;
  /** In the source, from 1. */
  line?: number | undefined;
}

const maxQuoted = 120;

/** On one line, with its line ends marked. */
function quoted(text: string, say: CauseWords): string {
  const line = visible(text.trim()).replaceAll('\n', ' ⏎ ');
  return filledIn(say.quoted, { text: shortened(line, maxQuoted) });
}

const joined = (...sentences: (string | number | false | undefined)[]): string =>
  sentences.filter(Boolean).join(' ');

export function describeCrash(error: string, isOutOfMemory: boolean, language: Language): Finding {
  const say = causeWords[language];
  const { kind, headline, line } = crashIn(error, isOutOfMemory);
  const place = line && filledIn(say.atLine, { line: String(line) });
  const text = joined(place, crashWords[language][kind], headline && `${quoted(headline, say)}.`);
  return { id: kind === 'recursion' ? kind : 'crash', text, line };
}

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
  const condition = own[id] ?? say.conditions[id] ?? filledIn(id, { answer: say.answer });
  const counts = filledIn(failures === failingSide ? exact : loose, { ...details, condition });
  return joined(counts, small && say.smallOnly, stalls && say.stallsCount);
}

export function describeCauses(
  { causes, problem, failure }: Report,
  language: Language,
): Finding[] {
  const say = causeWords[language];

  function describe(id: string, details: Values): Finding {
    if (id === 'crash') return describeCrash(details.error ?? '', !!details.memory, language);
    if (id === 'too-slow') return describeSlowness(details, say);
    if (id === 'condition') {
      return {
        id,
        text: describeCondition(details, findProblem(problem)?.conditions[language] ?? {}, say),
      };
    }
    const plain = details.file ? say.usesFiles : (say.plain as Values)[id];
    if (!plain) return { id, text: `${say.fits} ${describeMistake(problem, id, language)}` };
    const [expected = '', real = ''] = [details.expected, details.real].map((text = '') =>
      quoted(text, say),
    );
    return { id, text: filledIn(plain, { ...details, expected, real }) };
  }

  return causes.map(({ id, details }) => {
    const finding = describe(id, details);
    const { input } = details;
    // A program may have two faults, and only one input is shown.
    if (!input || input === failure?.run.input) return finding;
    return {
      ...finding,
      text: joined(finding.text, filledIn(say.onInput, { input: quoted(input, say) })),
    };
  });
}
