// The core's findings in words.
import { filledIn } from '../i18n/failure.js';
import type { Language } from '../i18n/language.js';
import { findProblem } from '../problems/index.js';
import type { Values } from '../problems/problem.js';
import { type CauseWords, causeWords } from './cause-words.js';
import { lineIn } from './crashes.js';
import { describeCrash, joined, quoted } from './describe-crash.js';
import type { Report } from './judge.js';
import { describeMistake } from './mistakes.js';
import type { Finding } from './runner.js';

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
  { causes, located, problem, failure }: Report,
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

  /** A program may have two faults, and only one input is shown. */
  function withInput(finding: Finding, input: string | undefined): Finding {
    if (!input || input === failure?.run.input) return finding;
    const text = joined(finding.text, filledIn(say.onInput, { input: quoted(input, say) }));
    return { ...finding, text };
  }

  return [
    ...located.map(({ finding, input }) => withInput(finding[language], input)),
    ...causes.map(({ id, details }) => withInput(describe(id, details), details.input)),
  ];
}
