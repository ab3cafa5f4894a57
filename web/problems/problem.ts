import type { Scene, Shape } from '../canvas/scene.js';
import type { Failure } from '../i18n/failure.js';
import type { Language, Translated } from '../i18n/language.js';
import type { Task } from '../tasks/task.js';
import type { Ask } from '../tasks/tasks.js';

/** Text by link key. */
export type Values = Readonly<Record<string, string>>;

export interface Field {
  key: string;
  kind: 'number' | 'numbers' | 'ranges' | 'bits';
  /** Left empty, 'optional' has no value and 'empty-list' is a list of nothing. */
  whenEmpty?: 'optional' | 'empty-list';
  /** A further question, which is not part of the input. */
  isQuestion?: boolean;
  twin?: Twin;
}

/** A field's box under another key, for text in another notation. */
export interface Twin extends Field {
  /** Asked when the box is edited. The choice is then in the key, so no other edit alters it. */
  isMeant(text: string, values: Values, ask: Ask): boolean;
  /** What to put in the box in place of text that was refused. */
  mend(
    text: string,
    failure: Failure,
    values: Values,
    ask: Ask,
    language: Language,
  ): Offer | undefined;
}

export interface Offer {
  label: string;
  text: string;
}

export interface Answer {
  /** The key of the answer in `data-question`. */
  id: string;
  label: string;
  task: Task<bigint | null>;
  /** What to say for null. */
  none?: string;
}

export interface LegendEntry {
  /** Drawn about the point (12, 12). */
  icon: Shape[];
  text: string;
}

/** One turn, as a picture and in words. */
export interface Figure {
  scene: Scene;
  legend: LegendEntry[];
  sentence: string;
  /** What else the picture shows, for those who cannot see it. */
  facts: string[];
  /** The item handled on this turn. */
  current?: bigint | undefined;
  hasMagnifier?: boolean;
  /** What the picture still waits for. */
  pending?: Task | undefined;
  note?: string | undefined;
}

export interface Viewpoint {
  turn: bigint;
  /** The item under the magnifier, if not the current one. */
  place?: bigint | undefined;
  /** Leaves out whatever tells what happens after this turn. */
  isPuzzle?: boolean;
}

/** An input played turn by turn. */
export interface Play {
  /** Unknown while the answer that it depends on is. */
  lastTurn: bigint | undefined;
  /** The items' numbers, if there are numbered items. */
  ring?: { first: bigint; n: bigint };
  figure(viewpoint: Viewpoint): Figure | undefined;
  /** What a click on an item changes in the input. */
  pick?(item: bigint, ask: Ask): Values | undefined;
}

export interface Download {
  label: string;
  fileName: string;
  /** Missing if the file would be too large; the label then says so. */
  make?: () => Task<Blob>;
}

/** A row of buttons that each change some values. */
export interface EditRow {
  title: string;
  edits: { text: string; label: string; values: Values | undefined; removesRow?: boolean }[];
}

export interface Analysis {
  /** The judge's answer first. */
  answers: [Answer, ...Answer[]];
  play: Play | undefined;
  /** The solution with the user's own numbers, a line for each step. */
  working: string[];
  outsideOriginal?: boolean | undefined;
  download?: Download;
  editor?: { title: string; rows(): EditRow[] };
}

export interface ProblemWords {
  title: string;
  /** The statement is these two. Practice may ask something else under the same rules. */
  rules: string;
  question: string;
  /** What the letters of a judge's input mean, where the statement does not say. */
  input?: string;
  source: string;
  /** {name} is one of the limits that the problem declares in C++. */
  originalLimits: string;
  idea: string;
  complexity: string;
  /** A label for each key. */
  fields: Values;
  hints?: Values;
  /** What one turn is, as the label of its box. */
  turn: string;
  /** What a click on an item does. */
  click?: string;
  /** Asks for the item after those that are done. */
  askNext?(done: string): string;
  examples: [values: Values, lesson: string][];
}

export interface Problem {
  id: string;
  words: Translated<ProblemWords>;
  /** What each known mistake is and what is right instead, by its id in C++. */
  mistakes: Translated<Values>;
  /** What follows “inputs where”, by a condition's id in C++. */
  conditions: Translated<Values>;
  /** Its judge text, as lines of the command line's help. */
  usage: string[];
  fields: Field[];
  sample: Values;
  /** Reference solutions, by the name of their language. */
  solutions: Record<string, string>;
  /** `read` has each value as the core spelled it back, and lacks only optional ones. */
  analyse(read: Values, ask: Ask, language: Language): Analysis;
  /** The further values and the turn that show a wrong answer to be wrong, if it can be played. */
  replay(reply: bigint, read: Values, ask: Ask): { values?: Values; turn: bigint } | undefined;
}

/** Twins included. */
export function fieldsOf(problem: Problem): Field[] {
  return problem.fields.flatMap((field) => (field.twin ? [field, field.twin] : [field]));
}

export function areSame(a: Values, b: Values): boolean {
  return Object.keys({ ...a, ...b }).every((key) => a[key] === b[key]);
}

export function numbers<const Keys extends string[]>(
  read: Values,
  ...keys: Keys
): { [Index in keyof Keys]: bigint } {
  const values = keys.map((key) => BigInt(read[key] ?? 'missing'));
  return values as { [Index in keyof Keys]: bigint };
}
