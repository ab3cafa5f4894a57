// Counting out as rows: each lap is a row of those who are left when it begins.
import { type Cell, type Row, shrinkingRows } from '../canvas/rows.js';
import type { Lap } from '../engine/engine.js';
import { grouped, type Language, type Translated } from '../i18n/language.js';
import { cellIcon, textIcon } from './legend.js';
import type { LegendEntry, Play } from './problem.js';

const en = {
  lap: 'lap',
  stays: 'stays for now',
  goes: 'goes on this lap',
  tell: (lap: string, { left, taken }: Lap): string =>
    `Lap ${lap} takes ${grouped(taken)} from a row of ${grouped(left)}.`,
};

const ru: typeof en = {
  lap: 'номер круга',
  stays: 'пока остаётся',
  goes: 'выбывает на этом круге',
  tell: (lap, { left, taken }) =>
    `Круг ${lap}: длина строки — ${grouped(left)}, выбывает ${grouped(taken)}.`,
};

const words: Translated<typeof en> = { en, ru };

/** The rows of a small game, whose items are numbered from 1. */
export function lapRows(
  laps: Lap[],
  k: bigint,
  colourOf?: (item: number) => Cell['colour'],
): Row[] {
  let items = Array.from({ length: Number(laps[0]?.left ?? 0) }, (_, i) => i + 1);
  return laps.map(({ skip }, lap) => {
    const goes = (i: number): boolean => i >= skip && (BigInt(i) - skip) % k === 0n;
    const cells = items.map((item, i) => ({
      text: String(item),
      colour: colourOf?.(item),
      goes: goes(i),
    }));
    items = items.filter((_, i) => !goes(i));
    return { name: String(lap + 1), length: cells.length, cells };
  });
}

/** An entry for each kind of cell in these rows. `tint` is what a colour means. */
export function cellLegend(rows: Row[], stays: string, goes: string, tint = ''): LegendEntry[] {
  const nameOf = (cell: Cell): string =>
    (cell.goes ? goes : stays) + (cell.colour ? `, ${tint}` : '');
  const kinds = new Map(
    rows.flatMap(({ cells = [] }) => cells.map((cell) => [nameOf(cell), cell])),
  );
  return [...kinds]
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([text, cell]) => ({ icon: cellIcon(cell.goes, cell.colour), text }));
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
  const sentences = laps.slice(0, rows.length).map((lap, i) => say.tell(rows[i]?.name ?? '', lap));
  return {
    lastTurn: BigInt(rows.length - 1),
    figure({ turn }) {
      const shown = Number(turn) + 1;
      const cells = cellLegend(rows.slice(0, shown), say.stays, say.goes, tint);
      return {
        scene: shrinkingRows(rows, shown),
        legend: [{ icon: textIcon('1'), text: say.lap }, ...cells, ...more],
        sentence: sentences[shown - 1] ?? '',
        facts: sentences.slice(0, shown),
      };
    },
  };
}
