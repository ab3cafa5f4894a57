import type { Language } from '../../i18n/language.js';
import type { Ask } from '../../tasks/tasks.js';
import {
  asValues,
  type Figure,
  type Lesson,
  numbers,
  type Play,
  type Step,
  type Values,
} from '../problem.js';
import type { RingStory } from '../ring-figure.js';
import { bitFigure, signed } from '../teaching/bit-figure.js';
import { costFigure, timeOf } from '../teaching/cost-figure.js';
import { linePlay, played } from '../teaching/plays.js';
import {
  costs,
  moveFrom,
  neighboursOf,
  orderFrom,
  overflowOf,
  reversed,
  wheelOf,
} from './claims.js';
import { lessonWords } from './lesson-words.js';
import { type Wheel, wheelFigure } from './play.js';

const maxCountedBolts = 12n;
const maxBolts = 24n;
const maxPassed = 99n;

const valuesOf = ({ n, k, s }: Wheel): Values => asValues({ n, k, s });

/** Pictures of a wheel that show one thing at a time. */
function painter(ask: Ask, language: Language) {
  const say = lessonWords[language];
  const draw = (wheel: Wheel, turn: bigint, story: Partial<RingStory>): Figure | undefined =>
    wheelFigure(wheel, { turn, hides: 'answer' }, ask, language, { markings: [], ...story });
  const oneMove = (wheel: Wheel, from: bigint, story: Partial<RingStory>): Play =>
    played(1n, (turn) =>
      draw(
        { ...wheel, tried: from },
        turn + 1n,
        turn > 0n ? story : { ...story, sentence: say.from(from) },
      ),
    );
  const ends = ({ s }: Wheel, first?: bigint): RingStory['markings'] => [
    { icon: 'lock', colour: 'alert', text: say.lock, items: [s] },
    { icon: 'flag', colour: 'good', text: say.first, items: [first] },
  ];
  return { draw, oneMove, ends };
}

function easySteps(read: Values, ask: Ask, language: Language): Step[] {
  const say = lessonWords[language];
  const { draw, oneMove, ends } = painter(ask, language);
  const wheel = wheelOf(...numbers(read, 'n', 'k', 's'), ask);
  if (!wheel) return [];
  const { n, k, s, afterLock: first } = wheel;
  const values = valuesOf(wheel);
  const past = moveFrom(n - 1n, wheel, ask);
  const back = reversed(wheel);
  const lines = [
    ...orderFrom(s, back, ask).map((bolt, moves) => ({
      comment: Math.min(moves, 1),
      variables: { n, k, s, bolt },
      moves: BigInt(moves),
    })),
    { comment: 2, variables: { n, k, s, bolt: first }, moves: n - 1n, prints: first },
  ];
  return [
    {
      number: '1',
      words: say.stride(k),
      values,
      play: oneMove(wheel, 0n, { sentence: say.moved(k, moveFrom(0n, wheel, ask).bolt) }),
    },
    {
      number: '1.1',
      words: say.predict(k),
      values,
      predictions: orderFrom(0n, wheel, ask)
        .slice(1)
        .map((answer) => ({ question: say.next, answer })),
      play: played(n - 1n, (turn) => draw({ ...wheel, tried: 0n }, turn + 1n, {})),
    },
    {
      number: '2',
      words: say.clock(n, past.place, past.bolt),
      values,
      play: oneMove(wheel, n - 1n, {
        sentence: `${n - 1n} + ${k + 1n} = ${past.place}; ${past.place} mod ${n} = ${past.bolt}`,
      }),
    },
    {
      number: '2.1',
      words: say.walkBack(n - 1n),
      values,
      trace: { program: 'plain', lines },
      play: linePlay(lines, ({ comment, moves, variables: { bolt } }) =>
        draw(back, moves + 1n, {
          isStill: true,
          states: say.visited,
          markings: ends(wheel, comment === 2 ? first : undefined),
          sentence: [say.from(s), say.movesBack(moves, bolt), say.isFirst(bolt)][comment] ?? '',
        }),
      ),
    },
    {
      number: '2.2',
      words: say.tooSlow(timeOf(costs.at(-1)?.steps ?? 0n, language), lesson.scores.plain ?? 0),
      play: costFigure('n', costs, language),
    },
  ];
}

function hardSteps(read: Values, ask: Ask, language: Language): Step[] {
  const say = lessonWords[language];
  const { draw, oneMove, ends } = painter(ask, language);
  const given = wheelOf(...numbers(read, 'n', 'k', 's'), ask);
  const { whole: wheel, short } = (given && neighboursOf(given, ask)) ?? {};
  if (!wheel || !short) return [];
  const { n, k, s, afterLock: first } = wheel;
  const values = valuesOf(wheel);
  const markings = ends(wheel, first);
  const closing = { closed: true, isStill: true, markings, sentence: say.closes(s, first) };
  const { place } = moveFrom(s, wheel, ask);
  const variables = { n, k, s, place };
  const lines = [
    { comment: 0, variables },
    { comment: 1, variables, prints: first },
  ];
  const large = overflowOf(wheel);
  return [
    {
      number: '3',
      words: say.star(n, k + 1n),
      values,
      play: played(n + 1n, (turn) =>
        turn > n ? draw(wheel, n, closing) : wheelFigure(wheel, { turn }, ask, language),
      ),
    },
    {
      number: '4',
      words: say.divisor(short.n, short.k + 1n, short.divisor),
      values: valuesOf(short),
      play: played(short.reached, (turn) =>
        wheelFigure({ ...short, tried: 0n }, { turn }, ask, language, { markings: [] }),
      ),
    },
    {
      number: '5',
      words: say.result,
      values,
      hasFormula: true,
      play: oneMove(wheel, s, { markings, sentence: `(${s} + ${k} + 1) mod ${n} = ${first}` }),
    },
    {
      number: '5.1',
      words: say.oneLine(lesson.scores.fast ?? 0),
      values,
      trace: { program: 'fast', lines },
      play: linePlay(lines, ({ comment }) =>
        draw({ ...wheel, tried: s }, 2n, {
          markings: ends(wheel, comment ? first : undefined),
          isStill: comment > 0,
          sentence: comment ? `${place} mod ${n} = ${first}` : `${s} + ${k} + 1 = ${place}`,
        }),
      ),
    },
    {
      number: '6',
      words: say.int(signed(large.kept)),
      values: asValues({ n: large.n, k, s: large.s }),
      hasFormula: true,
      play: bitFigure('s + k + 1', large.sum, ['int'], language),
    },
  ];
}

export const lesson: Lesson = {
  words: lessonWords,
  scores: { plain: 40, fast: 100 },
  standIns: [
    { n: '8', k: '2', s: '7' },
    { n: '9', k: '1', s: '5' },
  ],
  isCountable(read, ask) {
    const [n, k, s] = numbers(read, 'n', 'k', 's');
    return n >= 3n && n <= maxCountedBolts && k + 1n < n && wheelOf(n, k, s, ask)?.divisor === 1n;
  },
  suits(read) {
    const [n, k] = numbers(read, 'n', 'k');
    return n >= 3n && n <= maxBolts && k <= maxPassed;
  },
  easySteps,
  hardSteps,
};
