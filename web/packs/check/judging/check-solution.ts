import { findCloseTime } from './close-time.js';
import { syntaxRefusal } from './describe-crash.js';
import { withCounting } from './follow-cause.js';
import type { Judge, Report, Run } from './judge.js';
import type { Runner } from './runner.js';
import { locateFaults, search } from './search.js';
import { endsTheTests, Trials } from './trials.js';

/** Gets the share of the tests done. At 1, the search for a cause begins. */
type Progress = (share: number) => void;

/** A brief check gives the same score, but does not search on after a program has only met a limit. */
type Depth = 'full' | 'brief';

/** A score, and the runs that have settled it. The report has no causes yet if it has a `failure`. */
export interface Scored {
  report: Report;
  runs: Run[];
}

/** Runs the tests up to the first that does not pass, after which no group can score. */
export async function scoreSolution(
  judge: Judge,
  runner: Runner,
  seconds: number,
  progress: Progress = () => {},
): Promise<Scored> {
  const refusal = await runner.compile?.();
  if (refusal) return { report: judge.reportRefusal(refusal, seconds), runs: [] };
  const trials = new Trials(judge, runner, seconds);
  const { inputs } = judge.suite;
  const located: Report['located'] = [];
  for (const [index, input] of inputs.entries()) {
    progress(index / inputs.length);
    const run = await trials.test(input);
    const unread = index === 0 && syntaxRefusal(run, runner.source);
    if (unread) return { report: judge.reportRefusal(unread, seconds), runs: [] };
    const unset =
      run.verdict !== 'unjudged' && (await runner.findUnset?.(trials.suspect(run), seconds));
    if (unset) {
      run.verdict = 'unjudged';
      trials.doubt = { reason: 'unset' };
      located.push({ finding: unset });
    }
    if (run.verdict !== 'passed') break;
  }
  const { runs, doubt } = trials;
  return {
    report: { ...judge.report(runs, seconds), causes: [], located, doubt, source: runner.source },
    runs,
  };
}

/** The tests that are left of the group in which the score was lost. */
function restOfGroup(judge: Judge, { groupsPassed, groups, verdicts }: Report): string[] {
  const last = (groups.find(({ points }, i) => i >= groupsPassed && points > 0) ?? groups[0])?.last;
  return judge.suite.inputs.slice(verdicts.indexOf('time'), last);
}

/** Adds the verdicts of the other tests, a small failing input and the causes. `runner` has compiled. */
export async function explainScore(
  judge: Judge,
  runner: Runner,
  { report, runs }: Scored,
  depth: Depth,
  progress: Progress = () => {},
): Promise<Report> {
  const seconds = report.seconds ?? judge.suite.seconds;
  const trials = new Trials(judge, runner, seconds, runs);
  if (!report.failure) return runs.length > 0 ? locateFaults(trials, report) : report;
  const { inputs } = judge.suite;
  // Further answers help to find a cause. Further waiting does not.
  for (let index = runs.length; index < inputs.length && !endsTheTests(trials.last); index++) {
    progress(index / inputs.length);
    await trials.test(inputs[index] as string);
  }
  progress(1);
  const tested = { ...report, ...judge.report(trials.runs, seconds), doubt: trials.doubt };
  const tests = restOfGroup(judge, report).map((input) => ({
    input,
    answer: judge.answerTo(input),
  }));
  const close =
    report.failure.run.verdict === 'time' && (await findCloseTime(runner, tests, seconds));
  if (close) return { ...tested, causes: [], located: [{ finding: close }] };
  const hasFailedOutright = trials.runs.some(
    ({ verdict }) => verdict === 'wrong' || verdict === 'crashed',
  );
  if (depth === 'full' || hasFailedOutright) await search(trials);
  const { failure, causes } = judge.report(trials.runs, seconds);
  return withCounting(trials, await locateFaults(trials, { ...tested, failure, causes }));
}

export async function checkSolution(
  judge: Judge,
  runner: Runner,
  seconds: number,
  progress: Progress,
  depth: Depth = 'full',
): Promise<Report> {
  return explainScore(
    judge,
    runner,
    await scoreSolution(judge, runner, seconds, progress),
    depth,
    progress,
  );
}
