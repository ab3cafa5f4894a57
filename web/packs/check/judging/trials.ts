// All the runs of one program: its tests, and the experiments that look for a cause.
import type { Judge, Run, Trial, Verdict } from './judge.js';
import type { Doubt, Runner, Suspect } from './runner.js';

/** A small input takes no time, so the search stops a run after this, or after ten usual runs. */
const leastPatience = 0.3;
const usualRuns = 10;
/** How many failing inputs an experiment may use besides the one that is shown. */
const witnesses = 3;
const limits: Verdict[] = ['stalled', 'time', 'memory', 'disk'];

export const hasMetLimit = ({ verdict }: Run): boolean => limits.includes(verdict);

export const endsTheTests = (run: Run): boolean => hasMetLimit(run) || run.verdict === 'unjudged';

export class Trials {
  /** Of the last run that could not be judged. */
  doubt: Doubt | undefined;
  private quickest = Infinity;

  /** `seconds` is the limit of a test. */
  constructor(
    readonly judge: Judge,
    readonly runner: Runner,
    readonly seconds: number,
    public runs: Run[] = [],
  ) {}

  get last(): Run {
    return this.runs.at(-1) as Run;
  }

  get patience(): number {
    const usual = Number.isFinite(this.quickest) ? usualRuns * this.quickest : 0;
    return Math.min(this.seconds, Math.max(leastPatience, usual));
  }

  /** Those on inputs as they are really written. */
  get plainRuns(): Run[] {
    return this.runs.filter(({ rearranged }) => !rearranged);
  }

  suspect(run: Run): Suspect {
    const { plainRuns } = this;
    const passing = plainRuns.find(({ verdict }) => verdict === 'passed')?.input;
    const failing = plainRuns
      .filter(({ verdict }) => verdict === 'wrong' || verdict === 'crashed')
      .slice(0, witnesses)
      .map(({ input }) => input);
    return { run, passing, failing, answer: this.judge.answerTo(run.input) };
  }

  test(input: string): Promise<Run> {
    return this.try({ input, rearranged: '' }, this.seconds);
  }

  async try(trial: Trial, limit: number): Promise<Run> {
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

  private async runOnce(trial: Trial, seconds: number): Promise<Run> {
    const { doubt, ...ending } = await this.runner.run(trial.rearranged || trial.input, seconds);
    const run = this.judge.judged({ ...trial, ...ending });
    if (!doubt || run.verdict === 'passed') return run;
    this.doubt = doubt;
    return { ...run, verdict: 'unjudged' };
  }
}
