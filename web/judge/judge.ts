import type { Assessment, Engine, Group, Run, Suite } from '../engine/engine.js';

export type { Group, Run };
export type Verdict = Run['verdict'];

/** What all three ways of running a solution end in. */
export interface Report extends Assessment {
  problem: string;
  seed: bigint;
  groups: Group[];
  /** The time allowed for a test, if time was checked. */
  seconds: number | undefined;
}

export const defaultSeed = '1';

/** One problem's tests for one seed. */
export class Judge {
  readonly suite: Suite;

  constructor(
    private readonly engine: Engine,
    readonly problem: string,
    readonly seed: bigint,
  ) {
    this.suite = engine.makeSuite(problem, seed);
  }

  get maxOutputBytes(): number {
    return this.engine.maxOutputBytes;
  }

  answerTo(input: string): string {
    return this.engine.solve(this.problem, input);
  }

  smallInputs(): string[] {
    return this.engine.smallInputs(this.problem);
  }

  judged(run: Run): Run {
    return { ...run, verdict: this.engine.judgeRun(this.problem, run) };
  }

  inputsToTry(runs: Run[]): string[] {
    return this.engine.inputsToTry(this.problem, runs);
  }

  report(runs: Run[], seconds?: number): Report {
    const { problem, seed } = this;
    const assessment = this.engine.assessRuns(problem, seed, runs);
    return { ...assessment, problem, seed, groups: this.suite.groups, seconds };
  }
}

/** Throws a CircleworkError unless the text is a whole file from run.sh or run.bat. */
export function reportOnResults(engine: Engine, text: string): Report {
  const results = engine.readResults(text);
  return new Judge(engine, results.problem, results.seed).report(results.runs);
}
