import type { Colour } from '../canvas/scene.js';
import type { Failure, OwnWording } from '../i18n/failure.js';
import type { Language, Translated } from '../i18n/language.js';
import type { Ask } from '../queries/queries.js';
import type { Query } from '../queries/query.js';
import type { Play } from './play.js';
import type { Values } from './values.js';

export interface Field {
  key: string;
  kind: 'number' | 'numbers' | 'signed-numbers' | 'ranges' | 'bits' | 'choice';
  /**
   * Left empty, 'optional' and 'default' have no value, and 'empty-list' is a list of nothing.
   * An optional value goes beyond the original problem, and leaves with an example's numbers.
   */
  whenEmpty?: 'optional' | 'default' | 'empty-list';
  /** Whether its box is behind “More”, as every optional one is. */
  isRare?: boolean;
  /** What a choice may be, the default first. */
  choices?: string[];
  /** A further question, which is not part of the input. */
  isQuestion?: boolean;
  twin?: Twin;
  /** A list of just so many numbers is shown as these letters, each with a box. */
  letters?: string[];
}

/** A field's box under another key, for text in another notation. */
export interface Twin extends Field {
  /** Asked when the box is edited. The choice is then in the key, so no other edit alters it. */
  isMeant(text: string, values: Values, ask: Ask): boolean;
  /** The same value in the box's own notation, if the text is one. */
  asInBox(text: string): string | undefined;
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
  query: Query<bigint | null>;
  /** For null, a sentence in place of the value, and of a further answer's label. */
  none?: string;
}

export interface Download {
  label: string;
  fileName: string;
  /** Missing if the file would be too large; the label then says so. */
  make?: () => Query<Blob>;
}

/** A row of buttons that each change some values. */
export interface EditRow {
  title: string;
  edits: { text: string; label: string; values: Values | undefined; removesRow?: boolean }[];
}

export interface Analysis {
  /** The judge's answer, and then those to the further questions. */
  answers: [Answer, ...Answer[]];
  play: Play | undefined;
  outsideOriginal?: boolean | undefined;
  download?: Download;
  editor?(): EditRow[];
}

/** The solution with the numbers of a valid input, a line for each step. Lessons and practice show it. */
export type Working = (read: Values, ask: Ask, language: Language) => string[];

export interface ProblemWords extends OwnWording {
  title: string;
  /** What the page opens with. {n} is a letter in its colour, and {n:words} are words in it. */
  sentence: string;
  /** In its place, for an input that its letters cannot describe. */
  widerSentence?: string;
  question: string;
  /** As a judge would print it. The story is in paragraphs, and the remark follows the source. */
  statement: { name: string; story: string[]; input: string; output: string; remark?: string };
  source: string;
  /** {name} is one of the limits that the problem declares in C++. */
  originalLimits?: string;
  /** What an empty box suggests. */
  hints?: Values;
  /** A box's label, written like `sentence`, where that is not its letter and then its name. */
  labels?: Values;
  /** A name for each of the fields' choices. */
  choices?: Values;
  /** What one turn is, as the label of its box. */
  turn: string;
  /** What a click in the picture does. */
  click: string;
  /** Where an input may have no solution: the guess that it has none, and its two verdicts. */
  noSolution?: { guess: string; right: string; wrong: string };
  /** What each example shows. */
  examples: string[];
}

export interface Example {
  values: Values;
  /** The turn that it is about, if not the last. */
  turn?: string;
  /** Whether it is about a further answer. */
  isFurther?: boolean;
}

/** The further values and the turn that show a wrong answer to be wrong. */
export interface Replay {
  values?: Values;
  turn: bigint;
  /** Whether that turn's caption could give the answer away. */
  isSilent?: boolean;
}

/** All that a problem needs to be solved and drawn. Each pack has the type of its optional part. */
export interface Problem {
  id: string;
  words: Translated<ProblemWords>;
  /** Its judge text, as lines of the command line's help. */
  usage: string[];
  fields: Field[];
  /** By key or letter: its colour in the sentence, on its box and in the picture. */
  colours: Readonly<Record<string, Colour>>;
  sample: Values;
  /** The statement's, as judge text. */
  samples: string[];
  /** The source's memory limit, if it has one. */
  megabytes?: number;
  examples: Example[];
  /** The letters that a table of answers may vary, the most telling first. */
  varies: [string, ...string[]];
  /** Whether the answer is an item of the ring, so that a click can be a guess. */
  answersWithItem: boolean;
  /** `read` has each value as the core spelled it back, and lacks only optional ones. */
  analyse(read: Values, ask: Ask, language: Language): Analysis;
  /** Whether playing and explaining `shown` could tell the answer for `hidden`. Both are as read. */
  givesAway(shown: Values, hidden: Values): boolean;
  /** How to play a reply, or undefined if it cannot be played. A reply of null means “no solution”. */
  replay(reply: bigint | null, read: Values, ask: Ask): Replay | undefined;
  /** Whether a teacher can set their own problems on it. Its folder then has posing/. */
  isPosable?: boolean;
  /** What it becomes where some values ask another question. The first that suits them is taken. */
  variants?: Variant[];
}

/** It has the same id, keys and examples as its problem. */
export interface Variant extends Problem {
  isFor(typed: Values): boolean;
}

export function variantOf(problem: Problem, typed: Values): Problem {
  return problem.variants?.find((variant) => variant.isFor(typed)) ?? problem;
}

export function mayBeEmpty({ whenEmpty }: Field): boolean {
  return whenEmpty === 'optional' || whenEmpty === 'default';
}

export function isBehindMore({ whenEmpty, isRare }: Field): boolean {
  return isRare ?? whenEmpty === 'optional';
}

/** Twins included. */
export function fieldsOf(problem: Problem): Field[] {
  return problem.fields.flatMap((field) => (field.twin ? [field, field.twin] : [field]));
}
