// Counting out as rows: each lap is a row of those who are left when it begins.
import { type Cell, type Row, shrinkingRows } from '../canvas/rows.js';
import type { Lap } from '../engine/engine.js';
import { grouped, type Language, type Translated } from '../i18n/language.js';
import { cellIcon, legendOf, textIcon } from './legend.js';
import type { LegendEntry, Play } from './problem.js';

const en = {
  lap: 'lap',
  stays: 'stays for now',
  goes: 'goes on this lap',
  tell: (lap: bigint, { left, taken }: Lap): string =>
    `Lap ${lap} begins with ${grouped(left)} left, and takes ${grouped(taken)} of them.`,
};

const ru: typeof en = {
  lap: 'номер круга',
  stays: 'пока остаётся',
  goes: 'выбывает на этом круге',
  tell: (lap, { left, taken }) =>
    `Круг ${lap}: в начале ${grouped(left)}, из них выбывает ${grouped(taken)}.`,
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

/** A turn adds a row. */
export function lapPlay(laps: Lap[], rows: Row[], more: LegendEntry[], language: Language): Play {
  const say = words[language];
  const sentences = laps.slice(0, rows.length).map((lap, i) => say.tell(BigInt(i + 1), lap));
  const hasCells = rows.some(({ cells }) => cells);
  const legend = legendOf(
    [true, textIcon('1'), say.lap],
    [hasCells, cellIcon(false), say.stays],
    [hasCells, cellIcon(true), say.goes],
  );
  return {
    lastTurn: BigInt(rows.length - 1),
    figure: ({ turn }) => ({
      scene: shrinkingRows(rows, Number(turn) + 1),
      legend: [...legend, ...more],
      sentence: sentences[Number(turn)] ?? '',
      facts: sentences.slice(0, Number(turn) + 1),
    }),
  };
}
