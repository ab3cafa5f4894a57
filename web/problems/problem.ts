import type { Colour, Scene } from '../canvas/scene.js';
import type { Seat } from '../core/engine.js';
import type { Task } from '../core/task.js';
import type { Ask } from '../core/tasks.js';
import { grouped, type Language, type Translated } from '../i18n/language.js';

/** Text by link key. */
export type Values = Readonly<Record<string, string>>;

export interface Field {
  key: string;
  kind: 'number' | 'numbers' | 'ranges' | 'bits';
  /** Left empty, 'optional' has no value and 'empty-list' is a list of nothing. */
  whenEmpty?: 'optional' | 'empty-list';
  /** A further question, which is not part of the input. */
  isQuestion?: boolean;
  /** The same box under another key, when its text is a string of 0 and 1. */
  asBits?: Field;
}

export interface Answer {
  /** The key of the answer in `data-question`. */
  id: string;
  label: string;
  task: Task<bigint | null>;
  /** What to say for null. */
  none?: string;
}

export interface Figure {
  scene: Scene;
  legend: { colour: Colour; text: string }[];
  /** The picture in words, for everyone, and for those who cannot see it. */
  caption: string[];
}

export interface Download {
  label: string;
  fileName: string;
  /** Missing if the file would be too large; the label then says so. */
  make?: () => Task<Blob>;
}

export interface Report {
  /** The judge's answer first. */
  answers: [Answer, ...Answer[]];
  explanation?: string | undefined;
  figure?: Figure | undefined;
  outsideOriginal?: boolean | undefined;
  download?: Download;
}

export interface ProblemWords {
  title: string;
  statement: string;
  source: string;
  originalLimits: string;
  /** A label for each key. */
  fields: Values;
}

export interface Problem {
  id: string;
  words: Translated<ProblemWords>;
  fields: Field[];
  sample: Values;
  /** `read` has each value as the core spelled it back, and lacks only optional ones. */
  report(read: Values, ask: Ask, language: Language): Report;
}

export function numbers<const Keys extends string[]>(
  read: Values,
  ...keys: Keys
): { [Index in keyof Keys]: bigint } {
  const values = keys.map((key) => BigInt(read[key] ?? 'missing'));
  return values as { [Index in keyof Keys]: bigint };
}

/** The start of a path of `length` items in all, as "3, 6, 2, …". */
export function listPath(path: Seat[], length: bigint): string {
  const shown = path.slice(0, path.some((seat) => seat.number > 999_999n) ? 5 : 48);
  const rest = shown.length < length ? ', …' : '';
  return shown.map((seat) => grouped(seat.number)).join(', ') + rest;
}
