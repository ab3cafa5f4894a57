import { clamp, countEnds } from '../../canvas/scene.js';
import type { Clock } from '../../engine/engine.js';
import { grouped } from '../../i18n/language.js';
import { bitFigure, inDouble } from '../bit-figure.js';
import { legendOf, lineIcon } from '../legend.js';
import { type Figure, type Lesson, numbers, type Play, type Step } from '../problem.js';
import { type Dial, drawDials } from './dials.js';
import { negativeScene, spiralShapes } from './lesson-pictures.js';
import { lessonWords } from './lesson-words.js';
import { cinemaPlay, colourOf, horizonOf, icons, linesOf } from './play.js';
import { type Timeline, timelineHeight, timelineShapes } from './timeline.js';
import { words } from './words.js';

const maxPeriod = 30n;
const maxT = 99n;
/** More turns of the spiral leave no room for its numbers. */
const maxLaps = 8n;
const largeT = 2n * 10n ** 18n - 1n;

const canWind = (period: bigint, t: bigint): boolean =>
  period > 1n && period <= t && t <= maxLaps * period;

const still = (figure: Figure): Play => ({ lastTurn: 0n, figure: () => figure });

export const lesson: Lesson = {
  words: lessonWords,
  standIns: [
    { periods: '5,8', t: '17' },
    { periods: '6,10', t: '20' },
  ],
  suits({ periods = '', offsets = '', t = '' }) {
    const lengths = periods.split(',').map(BigInt);
    const minute = BigInt(t);
    return (
      lengths.length === 2 &&
      !/[1-9]/.test(offsets) &&
      minute <= maxT &&
      lengths.every((period) => period <= maxPeriod) &&
      lengths.some((period) => canWind(period, minute))
    );
  },
  steps(read, ask, language) {
    const say = { ...words[language], ...lessonWords[language] };
    const [t] = numbers(read, 't');
    const periods = read.periods ?? '';
    const cinemaAt = (t: bigint) => ({
      t,
      wait: ask('cinemaWait', periods, '', t).value ?? 0n,
      clocks: ask('cinemaClocks', periods, '', t).value ?? [],
    });
    const cinema = cinemaAt(t);
    // The steps about one hall take the first that can be wound up.
    const hall = cinema.clocks.findIndex(({ period }) => canWind(period, t));
    const clock = cinema.clocks[hall];
    if (!clock) return [];
    const { period, shown } = clock;
    const letter = 'ab'[hall] ?? '';
    const colour = colourOf(cinema, hall);
    const lane = (one: Clock, i: number) => ({
      ...one,
      name: 'ab'[i] ?? '',
      colour: colourOf(cinema, i),
    });
    const both: Timeline = {
      t,
      after: horizonOf(cinema),
      lanes: cinema.clocks.map(lane),
      laneHeight: 56,
    };
    const one: Timeline = { t, after: period, lanes: [lane(clock, hall)], laneHeight: 20 };
    const lines = linesOf(cinema, clock, hall, say);
    const dialFigure = (dial: Dial, sentence: string, legend: Figure['legend']): Play =>
      still({
        scene: (size) => drawDials([{ ...dial, colour, isNumbered: true }], size),
        legend,
        sentence,
        facts: dial.lines,
      });

    const start = shown === 0n ? t : t + clock.wait;
    const between = shown === 0n ? t + 1n : t;
    const past = between % period;
    const remainders: [string, string] = [
      `Python: −${between} % ${period} = ${period - past}`,
      `C++: −${between} % ${period} = −${past}`,
    ];
    const at = (minute: bigint) => ({ periods, t: String(minute) });
    return [
      {
        words: say.films(...cinema.clocks.map(({ period }) => period), t),
        play: still({
          scene: ({ width, height }) => ({
            shapes: timelineShapes(both, width, (height - timelineHeight(both)) / 2),
          }),
          legend: legendOf([true, icons.start, say.start]),
          sentence: say.minute(String(t), 0n),
          facts: cinema.clocks.map(({ period }) => `${say.start}: 0, ${period}, ${2n * period}…`),
        }),
      },
      {
        words: say.winding(period),
        play: {
          lastTurn: t,
          figure: ({ turn }) => ({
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
          }),
        },
      },
      {
        words: say.remainder(t, period, letter),
        play: dialFigure(
          {
            period,
            isOpen: true,
            t: Number(shown) / Number(period),
            hand: Number(shown) / Number(period),
            lines: lines.slice(0, 2),
          },
          `${t} = ${t / period} · ${period} + ${shown}`,
          legendOf([shown > 0n, icons.shown, say.shown]),
        ),
      },
      { words: say.waiting(period, shown, letter), play: cinemaPlay(cinema, say) },
      {
        words: say.zero(start, period, letter),
        values: at(start),
        hasFormula: true,
        play: dialFigure(
          {
            period,
            isOpen: true,
            t: 0,
            hand: 0,
            wait: 'alert',
            lines: [lines[0] ?? '', `t mod ${letter} = 0`, `${period} − 0 = ${period}?`],
          },
          `(${period} − 0) mod ${period} = 0`,
          legendOf([true, lineIcon('alert', 6), say.needless]),
        ),
      },
      {
        words: say.negative(letter),
        values: at(between),
        hasFormula: true,
        play: still({
          scene: negativeScene(period, between, past, remainders),
          legend: legendOf([true, icons.start, say.multiples(period)]),
          sentence: say.wait(String(period - past)),
          facts: remainders,
        }),
      },
      {
        words: say.types(grouped(inDouble(largeT) - largeT)),
        values: at(largeT),
        hasFormula: true,
        play: bitFigure('t', largeT, ['int', 'double'], language),
      },
    ] satisfies Step[];
  },
};
