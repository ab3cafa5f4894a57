import type { Cell } from '../../../core/canvas/cell.js';
import type { Lap } from '../../../core/engine/engine.js';
import { grouped, type Language } from '../../../core/i18n/language.js';
import { legendOf, lineIcon } from '../../../core/problem/legend.js';
import type { Play } from '../../../core/problem/play.js';
import { everyKth, smallFigure } from '../../../core/problem/ring/counting-play.js';
import type { Values } from '../../../core/problem/values.js';
import type { Ask } from '../../../core/queries/queries.js';
import { lapPlay, lapRows } from '../../../packs/learn/figures/lap-figure.js';
import { removalsOf } from '../../../packs/learn/figures/list-figure.js';
import { captioned, linePlay, played, still } from '../../../packs/learn/figures/plays.js';
import type { Row } from '../../../packs/learn/figures/rows.js';
import type { Step } from '../../../packs/learn/lesson.js';
import { look } from '../look.js';
import { words } from '../words.js';
import { endsOf, finishOf, hugeOf, lapsOf, leftOver, rangesOf, tableOf } from './claims.js';
import { fastTrace } from './traces.js';
import { lessonWords } from './words.js';

const hugeLapsShown = 5;

function spansOf(lap: Lap | undefined, isNumbered: boolean): NonNullable<Row['spans']> {
  return (lap ? rangesOf(lap) : []).map(([from, to]) => ({
    from: Number(from),
    to: Number(to),
    ends: isNumbered ? [`${from}`, `${to}`] : [],
  }));
}

export function hardSteps(values: Values, ask: Ask, language: Language): Step[] {
  const say = { ...words[language], ...lessonWords[language] };
  const table = tableOf(values, ask);
  const { n, k, flags, eaten } = table;
  const laps = lapsOf(n, k, endsOf(table), ask);
  const last = laps.at(-1);
  if (!last) return [];
  const finish = finishOf(table, last);
  const order = removalsOf(everyKth(n, k, true), ask).map(({ item }) => item);

  const colourOf = (sweet: number): Cell['colour'] =>
    flags[sweet - 1] === '1' ? 'liked' : undefined;
  const noteOf = (lap: number): string => `p = ${laps[lap]?.skip}`;
  const rows = lapRows(laps, k, colourOf).map((row, i) => {
    // She stops at the last liked sweet, however the lap would go on.
    const stop = laps[i] === last ? Number(finish.end) : row.length;
    const cells = (row.cells ?? []).map((cell, j) => ({ ...cell, goes: cell.goes && j < stop }));
    return { ...row, cells, note: noteOf(i) };
  });
  // From here on only the ends are numbered, since the sweets' own numbers no longer matter.
  const numberedByEnds = (row: Row, i: number): Row => ({
    ...row,
    cells: (row.cells ?? []).map((cell) => ({ ...cell, text: '' })),
    spans: spansOf(laps[i], true),
    note: noteOf(i),
  });
  const underlined = rows.map(numberedByEnds);
  const stopping = [...laps.slice(0, -1), { ...last, taken: finish.now }];
  const range = legendOf([true, lineIcon('liked', 4), say.range]);
  const withEnds = lapPlay(stopping, underlined, range, language, say.liked);
  // The program plays its last lap to the end, wherever she stops.
  const wholeLaps = lapRows(laps, k, colourOf).map(numberedByEnds);
  const asCounted = lapPlay(laps, wholeLaps, range, language, say.liked);
  const plain = lapPlay(stopping, rows, [], language, say.liked);
  const withSkips: Play = played(laps.length - 1, (turn) => {
    const [before, lap] = [laps[Number(turn) - 1], laps[Number(turn)]];
    const figure = plain.figure({ turn });
    const skip =
      before && lap ? `(${k} − 1 − ${leftOver(before, k)}) mod ${lap.left} = ${lap.skip}` : '0';
    return captioned(figure, `${figure?.sentence} p = ${skip}.`);
  });

  const lines = fastTrace(table, laps);
  const huge = hugeOf(table);
  const hugeLaps = lapsOf(huge.n, huge.k, huge.ends, ask);
  const bars = hugeLaps.slice(0, hugeLapsShown).map((lap) => ({
    length: Number(lap.left),
    spans: spansOf(lap, false),
    note: lap.ends.map(grouped).join(' – '),
  }));
  const [from = 0n, to] = huge.ends;
  return [
    {
      number: '3',
      words: say.josephus(n - 1n),
      values,
      play: played(eaten - 1n, (turn) => {
        const sentence = turn > 0n ? say.sameAs(order[Number(turn)] ?? 0n) : say.firstTurn;
        return smallFigure(
          everyKth(n, k, true),
          turn + 1n,
          { look, states: say.states, sentence },
          ask,
          language,
        );
      }),
    },
    { number: '4', words: say.laps(k), values, play: withSkips },
    { number: '5', words: say.ends, values, hasFormula: true, play: withEnds },
    {
      number: '6',
      words: say.finish(finish.end, finish.before, finish.now),
      values,
      hasFormula: true,
      play: still(
        captioned(
          withEnds.figure({ turn: BigInt(laps.length - 1) }),
          `${finish.before} + ⌈(${finish.end} − ${last.skip}) / ${k}⌉ = ${eaten}`,
        ),
      ),
    },
    {
      number: '6.1',
      words: say.byLaps,
      values,
      trace: { program: 'fast', lines },
      play: linePlay(lines, ({ lap, prints }) => {
        const figure = asCounted.figure({ turn: BigInt(lap) });
        const { left, taken } = laps[lap] ?? last;
        if (!prints) return captioned(figure, say.programLap(lap + 1, left, taken));
        const ate = say.ate(prints);
        return captioned(figure, taken > finish.now ? `${ate} ${say.wholeLap(left - taken)}` : ate);
      }),
    },
    {
      number: '7',
      words: say.huge(BigInt(hugeLaps.length)),
      values: { n: `${huge.n}`, k: `${huge.k}`, liked: `${from + 1n}-${to}` },
      hasFormula: true,
      play: lapPlay(hugeLaps, bars, range, language),
    },
  ];
}
