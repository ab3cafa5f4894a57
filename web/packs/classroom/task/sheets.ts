import { fromLocalStorage } from '../../store/migration.js';
import { Shelf } from '../../store/shelf.js';

/** A pupil's replies to a set that is to be handed in. */
export interface Sheet {
  /** The exercise on screen. */
  index: number;
  /** What is in each exercise's box. */
  typed: string[];
}

export const emptySheet: Sheet = { index: 0, typed: [] };

/** By `progressName`. */
export const sheets = new Shelf<Sheet>(
  'sheets',
  1,
  fromLocalStorage('circlework-practice-', (set, text) =>
    text.startsWith('{"index"') ? [[set, JSON.parse(text)]] : [],
  ),
);
