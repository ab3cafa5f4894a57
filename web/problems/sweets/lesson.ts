import { type Cell, type Row, shrinkingRows } from '../../canvas/rows.js';
import type { Lap } from '../../engine/engine.js';
import { grouped } from '../../i18n/language.js';
import type { Ask } from '../../tasks/tasks.js';
import { type Game, smallFrame } from '../counting-play.js';
import { cellLegend, lapPlay, lapRows } from '../lap-figure.js';
import { legendOf, lineIcon } from '../legend.js';
import { type Lesson, numbers, type Play, type Step, type Values } from '../problem.js';
import { ringFigure } from '../ring-figure.js';
import { lessonWords } from './lesson-words.js';
import { look } from './look.js';
import { words } from './words.js';

const maxSweets = 24n;
const maxK = 99n;
const huge = { n: `${10n ** 18n}`, k: '3', liked: `${4n * 10n ** 17n + 1n}-${6n * 10n ** 17n}` };
const hugeLaps = 5;

function inputOf(read: Values): [n: bigint, k: bigint, liked: string, asBits: boolean] {
  return [...numbers(read, 'n', 'k'), read.bits ?? read.liked ?? '', 'bits' in read];
}

/** '1' or '0' for each sweet. */
function flagsOf(read: Values, ask: Ask): string {
  return ask('sweetsLikedFrom', ...inputOf(read), 1n, Number(read.n)).value ?? '';
}

/** The liked ranges that are not yet empty, each as the numbers of sweets before its two ends. */
function rangesOf({ ends }: Lap): [from: bigint, to: bigint][] {
  return ends.flatMap((from, i) => {
    const to = ends[i + 1] ?? 0n;
    return i % 2 === 0 && from < to ? [[from, to]] : [];
  });
}

function spansOf(lap: Lap, isNumbered: boolean): NonNullable<Row['spans']> {
  return rangesOf(lap).map(([from, to]) => ({
    from: Number(from),
    to: Number(to),
    ends: isNumbered ? [`${from}`, `${to}`] : [],
  }));
}

export const lesson: Lesson = {
  words: lessonWords,
  standIns: [
    { n: '14', k: '3', liked: '4-6,9-10' },
    { n: '12', k: '3', liked: '3-4,7-10' },
  ],
  suits(read, ask) {
    const [n, k] = numbers(read, 'n', 'k');
    return n >= 3n && n <= maxSweets && k <= maxK && flagsOf(read, ask).includes('1');
  },
  steps(read, ask, language) {
    const say = { ...words[language], ...lessonWords[language] };
    const [n, k] = numbers(read, 'n', 'k');
    const game: Game = [n, k, true];
    const flags = flagsOf(read, ask);
    const eaten = ask('sweetsEaten', ...inputOf(read)).value ?? 0n;
    const colourOf = (sweet: number): Cell['colour'] =>
      flags[sweet - 1] === '1' ? 'liked' : undefined;

    let list = [...flags].map((_, i) => i + 1);
    const turns = (smallFrame(ask, game, eaten)?.path ?? []).map(({ number }) => {
      const before = list;
      const index = list.indexOf(Number(number));
      list = list.filter((_, i) => i !== index);
      return { list: before, index, moved: list.length - index };
    });
    const listPlay = (showsCost: boolean): Play => ({
      lastTurn: eaten - 1n,
      figure({ turn }) {
        const rows = turns.map(({ list, index, moved }, i): Row => {
          const cells = list.map((sweet, j) => ({
            text: `${sweet}`,
            goes: j === index,
            colour: showsCost ? (j > index ? ('alert' as const) : undefined) : colourOf(sweet),
          }));
          return {
            name: `#${i + 1}`,
            length: list.length,
            cells,
            note: showsCost ? `+${moved}` : `i = ${index}`,
          };
        });
        const past = turns.slice(0, Number(turn) + 1);
        const [before, now] = [past.at(-2), past.at(-1)];
        const sum = before ? `(${before.index} + ${k} − 1) mod ${now?.list.length} = ` : '';
        const moves = past.reduce((total, { moved }) => total + moved, 0);
        return {
          scene: shrinkingRows(rows, past.length),
          legend: cellLegend(
            rows.slice(0, past.length),
            say.states.waiting,
            say.eatenNow,
            showsCost ? say.slides : say.liked,
          ),
          sentence: showsCost ? say.slid(moves) : `i = ${sum}${now?.index}`,
          facts: past.map(({ list, index }) => `${list.join(' ')}: ${say.eatenNow} ${list[index]}`),
        };
      },
    });

    const ringPlay: Play = {
      lastTurn: eaten - 1n,
      figure({ turn }) {
        const frame = smallFrame(ask, game, turn + 1n);
        const sentence = turn > 0n ? say.sameAs(frame?.path.at(-1)?.number ?? 0n) : say.firstTurn;
        const story = { look, n, first: 1n, k, turn: turn + 1n, states: say.states, markings: [] };
        return (
          frame && ringFigure({ ...story, sentence, firstGoesFirst: true }, frame, ask, language)
        );
      },
    };

    const bounds = [...flags.matchAll(/1+/g)].flatMap(({ 0: run, index }) => [
      index,
      index + run.length,
    ]);
    const laps = (ask('countingLaps', ...game, bounds.join(), Number(n)).value ?? []).filter(
      (lap) => rangesOf(lap).length > 0,
    );
    const last = laps.at(-1);
    if (!last) return [];
    const lastEnd = rangesOf(last).at(-1)?.[1] ?? 0n;
    const rows = lapRows(laps, k, colourOf).map((row, i) => {
      // She stops at the last liked sweet, however the lap would go on.
      const stop = laps[i] === last ? Number(lastEnd) : row.length;
      const cells = (row.cells ?? []).map((cell, j) => ({ ...cell, goes: cell.goes && j < stop }));
      return { ...row, cells, note: `p = ${laps[i]?.skip}` };
    });
    const played = [...laps.slice(0, -1), { ...last, taken: eaten - (n - last.left) }];
    const underlined = rows.map((row, i) => ({ ...row, spans: spansOf(laps[i] ?? last, true) }));
    const range = legendOf([true, lineIcon('liked', 4), say.range]);
    const before = n - last.left;
    const lastLap = lapPlay(
      played.slice(-1),
      underlined.slice(-1),
      range,
      language,
      say.liked,
    ).figure({ turn: 0n });
    const finish = lastLap && {
      ...lastLap,
      sentence: `${before} + ⌈(${lastEnd} − ${last.skip}) / ${k}⌉ = ${eaten}`,
    };

    const [hugeN, hugeK] = numbers(huge, 'n', 'k');
    const hugeBounds = `${4n * 10n ** 17n},${6n * 10n ** 17n}`;
    const first = ask('countingLaps', hugeN, hugeK, true, hugeBounds, hugeLaps).value ?? [];
    const bars = first.map((lap, i) => ({
      name: `${i + 1}`,
      length: Number(lap.left),
      spans: spansOf(lap, false),
      note: lap.ends.map((end) => `x = ${grouped(end)}`).join(', '),
    }));
    return [
      { words: say.list, play: listPlay(false) },
      { words: say.cost, play: listPlay(true) },
      { words: say.josephus(n), play: ringPlay },
      { words: say.laps(k), play: lapPlay(played, rows, [], language, say.liked) },
      {
        words: say.ends,
        hasFormula: true,
        play: lapPlay(played, underlined, range, language, say.liked),
      },
      {
        words: say.finish(before, eaten - before),
        hasFormula: true,
        play: { lastTurn: 0n, figure: () => finish },
      },
      {
        words: say.huge,
        values: huge,
        hasFormula: true,
        play: lapPlay(first, bars, range, language),
      },
    ] satisfies Step[];
  },
};
