import { syntaxRefusal } from './describe-crash.js';
import {
  type Experiment,
  experiments,
  type Judge,
  type Report,
  type Run,
  type Trial,
  type Verdict,
} from './judge.js';
import type { Doubt, Runner } from './runner.js';
import { withDiagnosis } from './symptoms.js';

/** A small input takes no time, so the search stops a run after this, or after ten usual runs. */
const leastPatience = 0.3;
const usualRuns = 10;
/** What an experiment of the search may spend: its time, but enough runs to show something. */
const experimentSeconds = 3;
const leastRuns = 40;
/** A run that meets a limit counts as this many. */
const runsPerStall = 8;
/** How many failing inputs an experiment may use besides the one that is shown. */
const witnesses = 3;
const limits: Verdict[] = ['stalled', 'time', 'memory', 'disk'];

/** The tests, and after a failure the experiments that look for its cause. */
class Check {
  runs: Run[] = [];
  /** Of the last run that could not be judged. */
  doubt: Doubt | undefined;
  private quickest = Infinity;

  constructor(
    private readonly judge: Judge,
    private readonly runner: Runner,
    private readonly seconds: number,
  ) {}

  private get patience(): number {
    const usual = Number.isFinite(this.quickest) ? usualRuns * this.quickest : 0;
    return Math.min(this.seconds, Math.max(leastPatience, usual));
  }

  async test(progress: (share: number) => void): Promise<void> {
    const { inputs } = this.judge.suite;
    for (const [index, input] of inputs.entries()) {
      progress(index / inputs.length);
      const { verdict, error } = await this.try({ input, rearranged: '' }, this.seconds);
      if (verdict === 'crashed' && syntaxRefusal(error)) break;
      // The score is settled by now. Further answers help to find a cause; further waiting doesn't.
      if (limits.includes(verdict) || verdict === 'unjudged') break;
    }
    progress(1);
  }

  async search(): Promise<void> {
    const { judge, seconds } = this;
    for (const experiment of experiments) await this.explore(experiment);
    for (const trial of judge.plan('confirm', this.runs)) {
      if ((await this.try(trial, seconds)).verdict === 'time') break;
    }
    // A lowered input that is still too slow has values of its own to lower.
    for (;;) {
      const [trial] = judge.plan('lower', this.runs);
      if (!trial) return;
      await this.try(trial, Math.max(this.patience, Math.min(seconds / 2, experimentSeconds)));
    }
  }

  /** Looks for the line at fault on each input that the report names, or else on the first. */
  async locate(report: Report): Promise<Report> {
    const runs = this.runs.filter(({ rearranged }) => !rearranged);
    const passing = runs.find(({ verdict }) => verdict === 'passed')?.input;
    const failing = runs
      .filter(({ verdict }) => verdict === 'wrong' || verdict === 'crashed')
      .slice(0, witnesses)
      .map(({ input }) => input);
    const shown = report.failure?.run ?? runs[0];
    for (const input of new Set([
      shown?.input,
      ...report.causes.map(({ details }) => details.input),
    ])) {
      const run = runs.find((one) => one.input === input);
      if (!run || run.verdict === 'unjudged') continue;
      const suspect = { run, passing, failing, answer: this.judge.answerTo(run.input) };
      const diagnosis = await this.runner.locate?.(suspect, this.seconds);
      if (diagnosis) report = withDiagnosis(report, diagnosis, run.input);
      if (diagnosis?.isRoot) break;
    }
    return report;
  }

  private async explore(experiment: Experiment): Promise<void> {
    const deadline = performance.now() + experimentSeconds * 1000;
    let spent = 0;
    let trials = this.judge.plan(experiment, this.runs);
    for (let trial = trials.shift(); trial; trial = trials.shift()) {
      if (spent >= leastRuns && performance.now() > deadline) return;
      const { verdict } = await this.try(trial, this.patience);
      spent += limits.includes(verdict) ? runsPerStall : 1;
      const isOutdated = verdict !== 'passed' || trials.length === 0;
      if (isOutdated && experiment !== 'survey' && experiment !== 'widen')
        trials = this.judge.plan(experiment, this.runs);
    }
  }

  private async runOnce(trial: Trial, seconds: number): Promise<Run> {
    const { doubt, ...ending } = await this.runner.run(trial.rearranged || trial.input, seconds);
    const run = this.judge.judged({ ...trial, ...ending });
    if (!doubt || run.verdict === 'passed') return run;
    this.doubt = doubt;
    return { ...run, verdict: 'unjudged' };
  }

  private async try(trial: Trial, limit: number): Promise<Run> {
    await this.runner.prepare?.();
    const start = performance.now();
    const run = await this.runOnce(trial, limit);
    if (run.verdict !== 'time')
      this.quickest = Math.min(this.quickest, (performance.now() - start) / 1000);
    else if (limit < this.seconds) run.verdict = 'stalled';
    const isSame = ({ input, rearranged }: Run): boolean =>
      input === trial.input && rearranged === trial.rearranged;
    this.runs = [...this.runs.filter((old) => old.verdict !== 'stalled' || !isSame(old)), run];
    return run;
  }
}

/**
 * `progress` gets the share of the tests done; at 1 the search for a cause begins. A brief check gives
 * the same score, but does not search on after a program has only met a limit, which takes longest.
 */
export async function checkSolution(
  judge: Judge,
  runner: Runner,
  seconds: number,
  progress: (share: number) => void,
  depth: 'full' | 'brief' = 'full',
): Promise<Report> {
  const refusal = await runner.compile?.();
  if (refusal) return judge.reportRefusal(refusal, seconds);
  const check = new Check(judge, runner, seconds);
  await check.test(progress);
  const [first] = check.runs;
  const unread = first?.verdict === 'crashed' && syntaxRefusal(first.error);
  if (unread) return judge.reportRefusal(unread, seconds);
  const scored = {
    ...judge.report(check.runs, seconds),
    doubt: check.doubt,
    source: runner.source,
  };
  if (!scored.failure) return check.locate(scored);
  const hasFailedOutright = check.runs.some(
    ({ verdict }) => verdict === 'wrong' || verdict === 'crashed',
  );
  if (depth === 'full' || hasFailedOutright) await check.search();
  const { failure, causes } = judge.report(check.runs, seconds);
  return check.locate({ ...scored, failure, causes });
}
