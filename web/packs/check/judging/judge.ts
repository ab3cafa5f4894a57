import type { Translated } from '../../../core/i18n/language.js';
import {
  type Assessment,
  attempt,
  type Difference,
  type Group,
  type JudgeEngine,
  type PlayedTest,
  type Run,
  type Suite,
  type Trial,
} from '../../judge/engine.js';
import type { Doubt, Finding, NotCompiled, OutputLimit, Source } from './runner.js';

export type { Difference, Group, PlayedTest, Run, Trial };
export type Verdict = Run['verdict'];

/** The experiments of the search that run many inputs, each for a short time. */
export const experiments = [
  'survey',
  'rearrange',
  'widen',
  'narrow',
  'sample',
  'shrink',
  'tighten',
] as const;
export type Experiment = (typeof experiments)[number];

/** What all three ways of running a solution end in. */
export interface Report extends Assessment {
  problem: string;
  seed: bigint;
  groups: Group[];
  /** The time allowed for a test, if time was checked. */
  seconds: number | undefined;
  /** Why there is no score. */
  doubt?: Doubt | undefined;
  /** What the dialect's own tools found. It comes before the core's causes. */
  located: { finding: Translated<Finding>; input?: string }[];
  compilerErrors?: string;
  source?: Source | undefined;
}

export const defaultSeed = '1';

/** No experiment looks further into an output, and each step of the search passes them all. */
const plannedCharacters = 16_384;

/** One problem's tests for one seed. */
export class Judge {
  readonly suite: Suite;

  constructor(
    private readonly engine: JudgeEngine,
    readonly problem: string,
    readonly seed: bigint,
  ) {
    this.suite = engine.makeSuite(problem, seed);
  }

  /** An input that is not a valid one gets the most. */
  readonly outputLimit: OutputLimit = (input) =>
    attempt(() => this.engine.outputLimit(this.problem, input)).value ?? this.suite.maxOutputBytes;

  get maxPoints(): number {
    return this.suite.groups.reduce((sum, { points }) => sum + points, 0);
  }

  answerTo(input: string): string {
    return this.engine.answerTo(this.problem, input);
  }

  /** The inputs that the statement shows. */
  get samples(): string[] {
    return this.suite.inputs.slice(0, this.suite.groups[0]?.last);
  }

  /** Where the answer is a list: the first item that the output has wrong. */
  differenceIn(input: string, output: string): Difference | undefined {
    return this.engine.differenceIn(this.problem, input, output);
  }

  /** None if the input is not a valid one. */
  playTests(input: string): PlayedTest[] {
    return attempt(() => this.engine.playTests(this.problem, input)).value ?? [];
  }

  smallInputs(): string[] {
    return this.engine.smallInputs(this.problem);
  }

  judged(run: Run): Run {
    const verdict = this.engine.judgeRun(this.problem, run);
    const isAnswer = verdict === 'passed' || verdict === 'wrong';
    // A search may meet many floods, of megabytes each.
    return {
      ...run,
      verdict,
      output: isAnswer ? run.output : run.output.slice(0, this.engine.usualOutputBytes),
    };
  }

  plainLayouts(): string[] {
    return this.engine.plainLayouts(this.problem).map(({ rearranged }) => rearranged);
  }

  /** The experiments are described in cpp/judge/search.hpp, layouts.hpp, shrinking.hpp and bounds.hpp. */
  plan(experiment: Experiment | 'confirm' | 'lower', runs: Run[]): Trial[] {
    const brief = runs.map((run) => ({ ...run, output: run.output.slice(0, plannedCharacters) }));
    return this.engine[experiment](this.problem, brief);
  }

  report(runs: Run[], seconds?: number): Report {
    const { problem, seed } = this;
    const assessment = this.engine.assessRuns(problem, seed, runs);
    return { ...assessment, problem, seed, groups: this.suite.groups, seconds, located: [] };
  }

  reportRefusal({ errors, findings, doubt }: NotCompiled, seconds?: number): Report {
    const located = findings.map((finding) => ({ finding }));
    return {
      ...this.report([], seconds),
      isSettled: !doubt,
      doubt,
      located,
      compilerErrors: errors,
    };
  }
}
