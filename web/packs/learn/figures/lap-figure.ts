// Counting out as rows: each lap is a row of those who are left when it begins.
import type { Cell } from '../../../core/canvas/cell.js';
import { isTaken } from '../../../core/canvas/neighbours.js';
import type { Lap } from '../../../core/engine/engine.js';
import { grouped, type Language, type Translated } from '../../../core/i18n/language.js';
import { cellIcon, legendOf } from '../../../core/problem/legend.js';
import type { LegendEntry, Play } from '../../../core/problem/play.js';
import { type Row, shrinkingRows } from './rows.js';

const en = {
  stays: 'stays',
  goes: 'goes',
  tell: (lap: number, { left, taken }: Lap): string =>
    `Lap ${lap} takes ${grouped(taken)} from a row of ${grouped(left)}.`,
};

const ru: typeof en = {
  stays: 'остаётся',
  goes: 'выбывает',
  tell: (lap, { left, taken }) =>
    `Круг ${lap}: длина строки уменьшается с ${grouped(left)} до ${grouped(left - taken)}.`,
};

const words: Translated<typeof en> = { en, ru };

/** The rows of a small game, whose items are numbered from 1. */
export function lapRows(
  laps: Lap[],
  k: bigint,
  colourOf?: (item: number) => Cell['colour'],
): Row[] {
  let items = Array.from({ length: Number(laps[0]?.left ?? 0) }, (_, i) => i + 1);
  return laps.map(({ skip }) => {
    const goes = (i: number): boolean => isTaken(BigInt(i + 1), skip, k);
    const cells = items.map((item, i) => ({
      text: String(item),
      colour: colourOf?.(item),
      goes: goes(i),
    }));
    items = items.filter((_, i) => !goes(i));
    return { length: cells.length, cells };
  });
}

/** An entry for each kind of cell in these rows. `tint` is what a colour means. */
export function cellLegend(rows: Row[], stays: string, goes: string, tint = ''): LegendEntry[] {
  const cells = rows.flatMap(({ cells = [] }) => cells);
  const tinted = cells.find(({ colour }) => colour);
  const [isAnyTaken, isAnyLeft] = [true, false].map((wanted) =>
    cells.some((cell) => cell.goes === wanted),
  );
  const taken = [cellIcon(true), tinted && cellIcon(true, tinted.colour, true)].flatMap(
    (icon) => icon ?? [],
  );
  return legendOf(
    [!!isAnyLeft, cellIcon(false), stays],
    [!!tinted, cellIcon(false, tinted?.colour), tint],
    [!!isAnyTaken, cells.some((cell) => cell.goes && cell.colour) ? taken : cellIcon(true), goes],
  );
}

/** A turn adds a row. */
export function lapPlay(
  laps: Lap[],
  rows: Row[],
  more: LegendEntry[],
  language: Language,
  tint?: string,
): Play {
  const say = words[language];
  const sentences = laps.slice(0, rows.length).map((lap, i) => say.tell(i + 1, lap));
  return {
    lastTurn: BigInt(rows.length - 1),
    figure({ turn }) {
      const shown = Number(turn) + 1;
      const cells = cellLegend(rows.slice(0, shown), say.stays, say.goes, tint);
      return {
        scene: shrinkingRows(rows, shown),
        legend: [...cells, ...more],
        sentence: sentences[shown - 1] ?? '',
        facts: sentences.slice(0, shown),
      };
    },
  };
}
