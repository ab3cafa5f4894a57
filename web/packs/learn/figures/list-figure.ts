// Counting out in a list: a row for each turn, with the item that goes from it.
import type { Cell } from '../../../core/canvas/cell.js';
import type { Figure } from '../../../core/problem/play.js';
import type { Game } from '../../../core/problem/ring/figure.js';
import type { Ask } from '../../../core/queries/queries.js';
import { cellLegend } from './lap-figure.js';
import { type Row, shrinkingRows } from './rows.js';

export interface Removal {
  /** As it is before the turn. */
  list: bigint[];
  index: number;
  item: bigint;
  /** How many items slide into the gap. */
  moved: number;
}

/** Every turn of a small game. */
export function removalsOf(game: Game, ask: Ask): Removal[] {
  let rest = Array.from({ length: Number(game[0]) }, (_, i) => BigInt(i + 1));
  return (ask('countingDepartures', ...game).value ?? []).map(({ number: item }) => {
    const list = rest;
    const index = list.indexOf(item);
    rest = list.filter((one) => one !== item);
    return { list, index, item, moved: rest.length - index };
  });
}

export interface ListView {
  /** How many rows are shown, and how many of them have lost their item. */
  rows: number;
  taken: number;
  colourOf?(item: bigint, isAfter: boolean): Cell['colour'];
  noteOf?(removal: Removal): string;
  /** What stays, what goes, and what a colour means. */
  names: [stays: string, goes: string, tint?: string];
  sentence: string;
}

export function listFigure(removals: Removal[], view: ListView): Figure {
  const { taken, colourOf, noteOf, names, sentence } = view;
  const rows = removals.map((removal, turn): Row => {
    const { list, index } = removal;
    const isTaken = turn < taken;
    const cells = list.map((item, i) => ({
      text: String(item),
      goes: isTaken && i === index,
      colour: colourOf?.(item, isTaken && i > index),
    }));
    return { length: list.length, cells, note: (isTaken && noteOf?.(removal)) || '' };
  });
  const told = ({ list, item }: Removal, turn: number): string =>
    list.join(' ') + (turn < taken ? `; ${names[1]}: ${item}` : '');
  return {
    scene: shrinkingRows(rows, view.rows, noteOf ? 'i = 00' : ''),
    legend: cellLegend(rows.slice(0, view.rows), ...names),
    sentence,
    facts: removals.slice(0, view.rows).map(told),
  };
}
