// Where a report has no better cause, it tells what following the program shows.
import { filledIn } from '../../../core/i18n/failure.js';
import { inEachLanguage, type Translated } from '../../../core/i18n/language.js';
import type { Listed } from '../../judge/engine.js';
import { causeWords } from './cause-words.js';
import { describeCounting } from './describe-counting.js';
import { type Followed, follow, partingIn } from './follow.js';
import type { Report } from './judge.js';
import type { Finding } from './runner.js';
import { joined, quoted } from './sentences.js';
import type { Trials } from './trials.js';

/** These say how the runs look, and nothing about the program's logic. */
const weakCauses: string[] = [
  'condition',
  'crash',
  'too-slow',
  'too-much-output',
  'same-output',
  'constant-error',
  'negative-output',
  'whole-laps-off',
] satisfies Listed<'causeIds'>[];

/** The smallest failing input often has too few turns to show anything. These have enough. */
const roomy = { inputs: 4, leastTurns: 4, maxLength: 24 };

function roomyFailures({ plainRuns, judge }: Trials): string[] {
  return plainRuns
    .filter(({ verdict, input }) => verdict === 'wrong' && input.length <= roomy.maxLength)
    .map(({ input }) => ({ input, game: judge.playTests(input)[0]?.game }))
    .filter(({ game }) => game && game.order.length >= roomy.leastTurns)
    .sort((one, other) => Number(one.game?.n) - Number(other.game?.n))
    .slice(0, roomy.inputs)
    .map(({ input }) => input);
}

/** `otherInput` is for a run on another input than the one that the report shows. */
function withFinding(report: Report, followed: Followed, otherInput?: string): Report {
  const finding: Translated<Finding> = inEachLanguage((language) => {
    const found = describeCounting(followed, { ...report, isRight: false }, language) as Finding;
    const where = filledIn(causeWords[language].onInput, {
      input: quoted(otherInput ?? '', language),
    });
    return { ...found, text: joined(found.text, otherInput && where) };
  });
  return { ...report, located: [{ finding }, ...report.located] };
}

export async function withCounting(trials: Trials, report: Report): Promise<Report> {
  const { failure, causes } = report;
  if (!failure || causes.some(({ id }) => !weakCauses.includes(id))) return report;
  const followOn = (input: string): Promise<Followed | undefined> | undefined => {
    const tests = trials.judge.playTests(input);
    return tests[0]?.game && follow(trials, input, tests);
  };
  const shown = await followOn(failure.run.input);
  if (!shown) return report;
  const parting = partingIn(shown);
  if (parting) {
    const link = { ...shown.tests[parting.circle.test]?.link, turn: `${parting.turn}` };
    return withFinding({ ...report, failure: { ...failure, link } }, shown);
  }
  const others: (Followed | undefined)[] = [];
  for (const input of roomyFailures(trials)) {
    const other = await followOn(input);
    if (other && partingIn(other)) return withFinding(report, other, input);
    others.push(other);
  }
  const [sample] = others;
  const isSure = others.every((other) => other?.circles[0] && !other.isCut);
  return sample && isSure && failure.run.verdict === 'wrong' ? withFinding(report, sample) : report;
}
