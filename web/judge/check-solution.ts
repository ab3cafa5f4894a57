import type { Judge, Report, Run } from './judge.js';

const searchSeconds = 2;

/** A way to run one solution. */
export interface Runner {
  /** Waits until a run can start at once, so that starting up is not counted as its time. */
  prepare?(): Promise<void>;
  /** `isFatal` says that another run would first need a long restart. */
  run(input: string, seconds: number): Promise<Run & { isFatal?: boolean }>;
}

/** Adds to `runs` those that the search made. */
async function searchSmallFailure(
  judge: Judge,
  runner: Runner,
  seconds: number,
  runs: Run[],
): Promise<void> {
  let inputs = judge.inputsToTry(runs);
  if (inputs.length > 0) await runner.prepare?.();
  const deadline = performance.now() + searchSeconds * 1000;
  for (let input = inputs.shift(); input; input = inputs.shift()) {
    const left = (deadline - performance.now()) / 1000;
    if (left <= 0) return;
    const { isFatal, ...made } = await runner.run(input, Math.min(seconds, left));
    if (made.verdict === 'time') return; // perhaps only the search's time, so it proves nothing
    const run = judge.judged(made);
    runs.push(run);
    if (isFatal) return;
    if (run.verdict !== 'passed') inputs = judge.inputsToTry(runs);
  }
}

/** `progress` gets the share of the tests done; at 1 the search for a small failure begins. */
export async function checkSolution(
  judge: Judge,
  runner: Runner,
  seconds: number,
  progress: (share: number) => void,
): Promise<Report> {
  const { inputs } = judge.suite;
  const runs: Run[] = [];
  await runner.prepare?.();
  for (const input of inputs) {
    progress(runs.length / inputs.length);
    const { isFatal, ...made } = await runner.run(input, seconds);
    runs.push(judge.judged(made));
    // The score is settled by now. Further answers help to name a mistake; further waiting doesn't.
    if (isFatal || made.verdict === 'time' || made.verdict === 'memory') break;
  }
  progress(1);
  await searchSmallFailure(judge, runner, seconds, runs);
  return judge.report(runs, seconds);
}
