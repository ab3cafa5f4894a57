// A Python program, line by line, beside the true count. runners/follow does the recording.
import type { PlayedTest, Run } from './judge.js';
import type { Ending } from './runner.js';
import { hasMetLimit, type Trials } from './trials.js';

/** A line that has just run. */
export interface Step {
  line: number;
  /** Empty outside any function. */
  function: string;
  /** The variables, as places in the trace's `cells`. */
  cells: number[];
  /** How many bytes have been printed. */
  printed: number;
}

/** The variable that holds the circle in one test. */
export interface Circle {
  /** The test and its first step, both from 0. */
  test: number;
  from: number;
  variable: string;
  verb: 'removes' | 'marks' | 'adds';
  /** What the program calls the first item, if it has numbers for them. */
  base: number | null;
  /** One for each of the program's turns. On some, its line may have removed nobody. */
  departures: { step: number; item: number | null }[];
  /** The first that differs from the true count, from 1. */
  turn: number | null;
}

interface Trace {
  steps: Step[];
  cells: [name: string, value: string][];
  output: string;
  isCut: boolean;
  circles: Circle[];
}

export interface Followed extends Trace {
  ending: Ending;
  tests: PlayedTest[];
}

export const maxSteps = 10_000;
/** How many small inputs a program must pass before a difference is taken for our misreading. */
const provingRuns = 40;

/** A run that the browser or the system has stopped leaves no trace, or half of one. */
function traceIn(printed: string): Trace {
  const start = printed.lastIndexOf('\n{"steps":');
  try {
    const { steps, cells, output, isCut, circles }: Trace = JSON.parse(printed.slice(start));
    // The program has had a chance to write this itself.
    const named = circles.filter((one) => typeof one.variable === 'string' && one.departures[0]);
    return {
      steps: [...steps],
      cells,
      output: output + printed.slice(0, start),
      isCut,
      circles: named,
    };
  } catch {
    return { steps: [], cells: [], output: printed, isCut: false, circles: [] };
  }
}

/** A right program may be slow, but not while all its numbers are small. */
async function isWrong(trials: Trials, input: string): Promise<boolean> {
  const { judge } = trials;
  const isSmall = ({ link }: PlayedTest): boolean =>
    Object.entries(link).every(([key, value]) => key === 'bits' || value.length < 4);
  const fails = (run: Run): boolean =>
    ['wrong', 'crashed', 'flood'].includes(run.verdict) ||
    (hasMetLimit(run) && judge.playTests(run.input).filter(isSmall).length === 1);
  if (trials.plainRuns.some(fails)) return true;
  for (const trial of [
    { input, rearranged: '' },
    ...judge.plan('survey', []).slice(0, provingRuns),
  ])
    if (fails(await trials.try(trial, trials.patience))) return true;
  return false;
}

/** `tests` are those of the input. Where they have no games, no circle is looked for. */
export async function follow(
  trials: Trials,
  input: string,
  tests: PlayedTest[],
): Promise<Followed | undefined> {
  const games = tests.flatMap(({ game }) => game ?? []);
  const request = JSON.stringify(
    { maxSteps, games: games.length === tests.length ? games : [] },
    (_, value) => (typeof value === 'bigint' ? Number(value) : value),
  );
  const ending = await trials.runner.record?.(input, trials.seconds, request);
  if (!ending) return undefined;
  const trace = traceIn(ending.output);
  // A right program may keep its circle in a way that only looks wrong.
  const isMisread = trace.circles.some(({ turn }) => turn) && !(await isWrong(trials, input));
  const circles = isMisread ? [] : trace.circles;
  return { ...trace, circles, tests, ending: { ...ending, output: trace.output } };
}

/** The first turn on which a program's circle parts from the true one. */
export interface Parting {
  circle: Circle;
  turn: number;
  step: number;
  line: number;
  taken: number | null;
  due: bigint;
}

export function partingIn({ circles, steps, tests }: Followed): Parting | undefined {
  const circle = circles.find(({ turn }) => turn);
  const turn = circle?.turn ?? 0;
  const departure = circle?.departures[turn - 1];
  if (!circle || !departure) return undefined;
  const { step, item: taken } = departure;
  const due = tests[circle.test]?.game?.order[turn - 1] ?? 0n;
  return { circle, turn, step, line: steps[step]?.line ?? 0, taken, due };
}
