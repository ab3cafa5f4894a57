import { clamp, countEnds } from '../../../core/canvas/scene.js';
import { grouped, type Language } from '../../../core/i18n/language.js';
import { legendOf, lineIcon } from '../../../core/problem/legend.js';
import type { Figure, Play } from '../../../core/problem/play.js';
import { numbers, type Values } from '../../../core/problem/values.js';
import type { Ask } from '../../../core/queries/queries.js';
import { bitFigure, signed } from '../../../packs/learn/figures/bit-figure.js';
import { captioned, linePlay, played, still } from '../../../packs/learn/figures/plays.js';
import type { Step } from '../../../packs/learn/lesson.js';
import { type Dial, drawDials } from '../dials.js';
import { cinemaPlay, colourOf, icons, laneOf, linesOf } from '../play.js';
import { type Timeline, timelineHeight, timelineShapes } from '../timeline.js';
import { words } from '../words.js';
import { cinemaAt, largeT, negativeOf, roundedUp, woundHall } from './claims.js';
import { negativeScene, spiralShapes } from './pictures.js';
import { lessonWords } from './words.js';

export function hardSteps(values: Values, ask: Ask, language: Language): Step[] {
  const say = { ...words[language], ...lessonWords[language] };
  const [t] = numbers(values, 't');
  const periods = values.periods ?? '';
  const cinema = cinemaAt(periods, t, ask);
  const hall = woundHall(cinema);
  const negative = negativeOf(periods, t, ask);
  const [first, second] = cinema.clocks;
  if (!hall || !negative || !first || !second) return [];
  const { period, shown, letter, index } = hall;
  const play = cinemaPlay(cinema, say);
  const at = (minute: bigint): Values => ({ periods, t: String(minute) });
  const [name = '', remainder = ''] = linesOf(cinema, hall, index, say);

  const one: Timeline = {
    t,
    after: period,
    lanes: [laneOf(cinema, hall, index)],
    laneHeight: 20,
    isWhole: true,
  };
  const winding = (turn: bigint): Figure => ({
    scene(size, phase) {
      const wound = Number(turn) - (turn > 0n ? 1 - clamp(phase / countEnds) : 0);
      const height = size.height - timelineHeight(one);
      const spiral = spiralShapes(Number(period), Number(t), wound, { ...size, height });
      const axis = timelineShapes({ ...one, now: wound - Number(t) }, size.width, height);
      return { shapes: [...spiral, ...axis] };
    },
    legend: legendOf([true, icons.start, say.start], [true, icons.now, say.now]),
    sentence: say.wound(turn, turn % period),
    facts: [],
  });

  const face = { period, colour: colourOf(cinema, index), isOpen: true, isNumbered: true };
  const dial = (
    place: number,
    rest: Pick<Dial, 'lines' | 'wait'>,
    words: Pick<Figure, 'sentence' | 'legend'>,
  ): Play =>
    still({
      scene: (size) => drawDials([{ ...face, t: place, hand: place, ...rest }], size),
      facts: rest.lines,
      ...words,
    });

  const given = { a: first.period, b: second.period, t, first: first.wait };
  const lines = [
    { comment: 0, variables: given, clock: first },
    { comment: 1, variables: { ...given, second: second.wait }, clock: second },
    { comment: 2, variables: { ...given, second: second.wait }, prints: cinema.wait },
  ];
  const inDialect = (title: string, result: bigint): string =>
    `${title}: ${signed(-negative.t)} % ${negative.period} = ${signed(result)}`;
  const remainders: [string, string] = [
    inDialect('Python', negative.python),
    inDialect('C++', negative.cpp),
  ];
  return [
    { number: '2', words: say.winding(index + 1, period), values, play: played(t, winding) },
    {
      number: '3',
      words: say.remainder(t, period, shown, letter),
      values,
      play: dial(
        Number(shown) / Number(period),
        { lines: [name, remainder] },
        {
          sentence: `${t} = ${t / period} · ${period} + ${shown}`,
          legend: legendOf([shown > 0n, icons.shown, say.shown]),
        },
      ),
    },
    { number: '4', words: say.waiting(period, shown, hall.wait, letter), values, play },
    {
      number: '5',
      words: say.zero(t + hall.wait, period, letter),
      values: at(t + hall.wait),
      hasFormula: true,
      play: dial(
        0,
        { wait: 'alert', lines: [name, `t mod ${letter} = 0`, `${period} − 0 = ${period}?`] },
        {
          sentence: `(${period} − 0) mod ${period} = 0`,
          legend: legendOf([true, lineIcon('alert', 6), say.needless]),
        },
      ),
    },
    {
      number: '5.1',
      words: say.byRemainders,
      values,
      trace: { program: 'fast', lines },
      play: linePlay(lines, ({ clock }) =>
        clock
          ? captioned(
              play.figure({ turn: clock.wait }),
              `(${clock.period} − ${clock.shown}) mod ${clock.period} = ${clock.wait}`,
            )
          : play.figure({ turn: cinema.wait }),
      ),
    },
    {
      number: '6',
      words: say.negative(negative.letter),
      values: at(negative.t),
      hasFormula: true,
      play: still({
        scene: negativeScene(negative.period, negative.t, negative.shown, remainders),
        legend: legendOf([true, icons.start, say.multiples(negative.period)]),
        sentence: say.waitsFor(negative.t, negative.wait, negative.index + 1),
        facts: remainders,
      }),
    },
    {
      number: '7',
      words: say.types(grouped(roundedUp)),
      values: at(largeT),
      hasFormula: true,
      play: bitFigure('t', largeT, ['int', 'double'], language),
    },
  ];
}
