// The other side of cpp/bindings/judge.cpp: its plain objects, and its calls with their types.
import type { Engine } from '../core/engine.js';

export type Verdict = 'passed' | 'wrong' | 'crashed' | 'time' | 'memory' | 'flood' | 'skipped';

export interface Run {
  input: string;
  output: string;
  /** Until the core has judged the run, 'passed' only means that the program ended normally. */
  verdict: Verdict;
  /** What the program said as it crashed. */
  error?: string;
}

export interface Group {
  points: number;
  /** Empty for the samples. */
  limits: string;
  /** Its tests, from 1. */
  first: number;
  last: number;
}

export interface Suite {
  format: string;
  seconds: number;
  groups: Group[];
  inputs: string[];
}

export interface Assessment {
  verdicts: Verdict[];
  groupsPassed: number;
  points: number;
  maxPoints: number;
  mistakes: string[];
  /** The smallest failed run, its right answer, and the link keys that play it. */
  failure?: { run: Run; answer: string; link: Record<string, string> };
}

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
    this.suite = engine.makeSuite(problem, seed) as Suite;
  }

  get maxOutputBytes(): number {
    return this.engine.maxOutputBytes;
  }

  answerTo(input: string): string {
    return this.engine.solve(this.problem, input);
  }

  smallInputs(): string[] {
    return this.engine.smallInputs(this.problem) as string[];
  }

  judged(run: Run): Run {
    return { ...run, verdict: this.engine.judgeRun(this.problem, run) as Verdict };
  }

  inputsToTry(runs: Run[]): string[] {
    return this.engine.inputsToTry(this.problem, runs) as string[];
  }

  report(runs: Run[], seconds?: number): Report {
    const { problem, seed } = this;
    const assessment = this.engine.assessRuns(problem, seed, runs) as Assessment;
    return { ...assessment, problem, seed, groups: this.suite.groups, seconds };
  }
}

/** Throws a CircleworkError unless the bytes are a whole file from run.sh or run.bat. */
export function reportOnResults(engine: Engine, bytes: Uint8Array): Report {
  const results = engine.readResults(bytes) as { problem: string; seed: bigint; runs: Run[] };
  return new Judge(engine, results.problem, results.seed).report(results.runs);
}
