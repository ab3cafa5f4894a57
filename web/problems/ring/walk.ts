// The rule `walk`: where some moves end, or how few reach a place.
import type { Course } from '../../core/engine/engine.js';
import { roughly } from '../../core/i18n/failure.js';
import { grouped, type Language } from '../../core/i18n/language.js';
import type { Figure, Viewpoint } from '../../core/problem/play.js';
import type { Analysis, Answer } from '../../core/problem/problem.js';
import { ringFigure } from '../../core/problem/ring/figure.js';
import { inLaps, ringWords } from '../../core/problem/ring/words.js';
import type { Values } from '../../core/problem/values.js';
import type { Ask } from '../../core/queries/queries.js';
import { courseOf, markingsOf, stepOn } from './course.js';
import { type Cycles, cycleIcon, walkingLook } from './look.js';
import { words } from './words.js';

const maxMoves = 2n ** 64n - 1n;

interface Walk {
  course: Course;
  to: bigint | undefined;
  /** Only a single step has them drawn, and only if there are several. */
  cycles: Cycles | undefined;
}

function sentenceOf(course: Course, turn: bigint, place: bigint, language: Language): string {
  const say = words[language];
  if (turn === 0n) return say.setsOut(grouped(place));
  const [n] = course;
  const [size, isBack] = stepOn(course, turn);
  const split = inLaps({ laps: size / n, rest: size % n, lapSize: n }, language);
  return say.move(grouped(turn), size, say.way(isBack) + split, grouped(place));
}

function walkFigure(
  walk: Walk,
  { turn, place, hides }: Viewpoint,
  ask: Ask,
  language: Language,
): Figure | undefined {
  const { course, to } = walk;
  const [n, first, start] = course;
  const say = words[language];
  const current = ask('ringAt', ...course, turn).value ?? start;
  const details = ask('ringFrame', ...course, turn, place ?? current, true);
  const frame = details.value ?? ask('ringFrame', ...course, turn, place ?? current, false).value;
  if (!frame) return undefined;

  // The cycles would tell that a place is never reached.
  const cycles = hides ? undefined : walk.cycles;
  const laps = BigInt(ask('ringLaps', ...course, turn).value ?? 0);
  const [whole, way] = [laps < 0n ? -laps : laps, say.way(laps < 0n)];
  const soFar = ringWords[language].laps(whole);
  const inAll = laps ? ` ${say.inAll(soFar, way)}` : '';
  const story = {
    look: walkingLook(cycles, laps, soFar.split(' ').at(-1) ?? ''),
    n,
    first,
    place,
    turn: frame.done,
    tally: laps ? `${say.laps}: ${roughly(Number(whole))}` : say.noLaps,
    states: say.visits,
    markings: markingsOf(course, to, say),
    sentence: sentenceOf(course, turn, current, language) + inAll,
  };
  const figure = ringFigure(story, frame, ask, language);
  // The first fact is how many places are visited.
  const facts = figure.facts.slice(frame.detailed ? 0 : 1);
  const pending = details.isSettled ? undefined : details;
  if (!cycles) return { ...figure, facts, pending };
  const text = say.otherCycles(cycles.count - 1n);
  const isCovered = frame.done * cycles.count === n;
  const legend = figure.legend.filter((one) => !isCovered || one.text !== say.visits.waiting);
  return {
    ...figure,
    legend: [...legend, { icon: cycleIcon(cycles.count), text }],
    facts: [...facts, text],
  };
}

export function analyseWalk(read: Values, ask: Ask, language: Language): Analysis {
  const say = words[language];
  const course = courseOf(read);
  const [n, first, start, steps] = course;
  const stepCount = BigInt(steps.split(',').length);
  const stride = ask('ringStride', ...course).value ?? 0n;
  const count = ask('ringCycles', ...course).value ?? 1n;
  const moves = read.moves ? BigInt(read.moves) : undefined;
  const goal = BigInt(read.to ?? start);

  const query = ask('ringMovesTo', ...course, goal);
  const [place, divisor] = [goal, count].map(grouped);
  const [step] = stepCount > 1n ? [stride] : stepOn(course, 1n);
  const gcd = `${say.gcd}(${grouped(n)}, ${grouped(step)}) = ${divisor}`;
  const none = (stepCount > 1n ? say.neverInRound : say.never)(place ?? '', gcd, divisor ?? '');
  const fewest: Answer = { id: 'movesTo', label: say.fewest(grouped(goal)), query, none };
  const answers: Analysis['answers'] =
    moves === undefined
      ? [fewest]
      : [
          { id: 'place', label: say.answer, query: ask('ringAt', ...course, moves) },
          ...(read.to ? [fewest] : []),
        ];

  const at = ask('ringPlace', n, first, start).value ?? 0;
  const walk: Walk = {
    course,
    to: read.to && query.failure?.code !== 'out-of-range' ? goal : undefined,
    cycles: stepCount === 1n && count > 1n ? { n, start, at, stride, count } : undefined,
  };
  const capped = (rounds: bigint): bigint =>
    rounds * stepCount < maxMoves ? rounds * stepCount : maxMoves;
  return {
    answers,
    play: {
      // If the place is never reached, the walk is played until it repeats.
      lastTurn: moves ?? query.value ?? capped(n / count),
      horizon: moves === undefined ? capped(n) : moves && moves - 1n,
      ring: { first, n },
      figure: (viewpoint) => walkFigure(walk, viewpoint, ask, language),
      // A click is no guess at a number of moves, and it must not change a hidden question.
      ...(moves === undefined && { guessAt: () => undefined }),
      pick: (item) => ({ to: String(item) }),
    },
  };
}
