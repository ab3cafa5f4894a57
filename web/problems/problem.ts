import type { Colour, Scene, Shape } from '../canvas/scene.js';
import type { Failure, OwnWording } from '../i18n/failure.js';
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
  task: Task<bigint | null>;
  /** For null, a sentence in place of the label and the value. */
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
  /**
   * 'future' leaves out whatever tells what happens after this turn. 'answer' also leaves out
   * whatever says that the play is decided, and keeps the answer from shaping it.
   */
  hides?: 'future' | 'answer' | undefined;
  /** Whether a reply ends on this turn. Only here may its caption say how it compares with the answer. */
  isGuessed?: boolean;
  /** Whether a pupil will count on it, on paper. It then has no count of its own. */
  isForPencil?: boolean;
}

export type Blank = Pick<Figure, 'scene' | 'legend'>;

/** An input played turn by turn. */
export interface Play {
  /** Unknown while the answer that it depends on is. */
  lastTurn: bigint | undefined;
  /** Where the play ends while the answer is hidden. It can be drawn, and says nothing of the answer. */
  horizon?: bigint;
  /** The items' numbers, if there are numbered items. */
  ring?: { first: bigint; n: bigint };
  figure(viewpoint: Viewpoint): Figure | undefined;
  /** Where there is no ring: something to count on with a pencil, if the input is small enough. */
  blank?(): Blank | undefined;
  /** The reply that a click stands for, if that is not the item itself. */
  guessAt?(item: bigint): bigint | undefined;
  /** What a click on an item or a minute changes in the input. */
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
  /** The judge's answer, and then those to the further questions. */
  answers: [Answer, ...Answer[]];
  play: Play | undefined;
  /** The solution with the user's own numbers, a line for each step. */
  working: string[];
  outsideOriginal?: boolean | undefined;
  download?: Download;
  editor?(): EditRow[];
}

export interface ProblemWords extends OwnWording {
  title: string;
  /** What the page opens with. {n} is a letter in its colour, and {n:words} are words in it. */
  sentence: string;
  /** In its place, for an input that its letters cannot describe. */
  widerSentence?: string;
  /** A task in full is these two. Practice may ask something else under the same rules. */
  rules: string;
  question: string;
  /** As a judge would print it. The story is in paragraphs, and the remark follows the source. */
  statement: { name: string; story: string[]; input: string; output: string; remark?: string };
  source: string;
  /** {name} is one of the limits that the problem declares in C++. */
  originalLimits: string;
  /** Why the solution works, in two sentences. */
  idea: string;
  /** Where to look after a wrong reply. It does not give the rule away. */
  hint: string;
  /** What an empty box suggests. */
  hints?: Values;
  /** A box's label, written like `sentence`, where that is not its letter and then its name. */
  labels?: Values;
  /** The names of the lists that lead to the answer of a failing input. */
  way: string[];
  /** What one turn is, as the label of its box. */
  turn: string;
  /** What a click in the picture does. */
  click: string;
  /** Asks for the item after those that are done. */
  askNext?(done: string): string;
  hintNext?: string;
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

/** A line of a program that has just run, and what the variables hold after it. */
export interface TracedLine {
  /** The line is the one under this comment, from 0. A program has the same comments in each language. */
  comment: number;
  variables: Readonly<Record<string, bigint | string | bigint[]>>;
  prints?: bigint | undefined;
}

/** One point of an explanation. */
export interface Step {
  /** As links have it, so it never changes. A step that is put in after 2 is 2.1. */
  number: string;
  words: [title: string, text: string];
  /** Missing if it is about no one input. */
  values?: Values;
  /** Further inputs whose answers it tells. */
  alsoAnswers?: Values[];
  /** Played from turn 0 when the step is reached, unless it has one of the two below. */
  play: Play | undefined;
  hasFormula?: boolean;
  /** What the pupil is asked on each turn but the last, about the next. */
  predictions?: { question: string; answer: bigint }[];
  /** One of the lesson's programs, a line for each turn. */
  trace?: { program: string; lines: TracedLine[] };
}

export interface ProgramWords {
  title: string;
  /** How it works and what it costs. */
  about: string;
  /** In place of its own comments, in their order. */
  comments?: string[];
}

export interface LessonWords {
  /** The result in letters, line by line. */
  formula: string[];
  programs: Readonly<Record<string, ProgramWords>>;
}

export interface Lesson {
  words: Translated<LessonWords>;
  /** What each program in solutions/ scores, in every language. The plainest is first. */
  scores: Readonly<Record<string, number>>;
  /** Whether this input can be counted by hand, and whether the harder steps can draw it. */
  isCountable(read: Values, ask: Ask): boolean;
  suits(read: Values, ask: Ask): boolean;
  /** Countable inputs, as the core spells them. No hidden answer is given away by both. */
  standIns: [Values, Values];
  easySteps(read: Values, ask: Ask, language: Language): Step[];
  /** All but the last, which is the same for every problem: the result and the programs. */
  hardSteps(read: Values, ask: Ask, language: Language): Step[];
}

/** The further values and the turn that show a wrong answer to be wrong. */
export interface Replay {
  values?: Values;
  turn: bigint;
  /** Whether that turn's caption could give the answer away. */
  isSilent?: boolean;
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
  lesson: Lesson;
  /** `read` has each value as the core spelled it back, and lacks only optional ones. */
  analyse(read: Values, ask: Ask, language: Language): Analysis;
  /** Whether playing and explaining `shown` could tell the answer for `hidden`. Both are as read. */
  givesAway(shown: Values, hidden: Values): boolean;
  /** Nothing if the reply cannot be played. Null is the reply that there is no solution. */
  replay(reply: bigint | null, read: Values, ask: Ask): Replay | undefined;
}

/** Twins included. */
export function fieldsOf(problem: Problem): Field[] {
  return problem.fields.flatMap((field) => (field.twin ? [field, field.twin] : [field]));
}

export function areSame(a: Values, b: Values): boolean {
  return Object.keys({ ...a, ...b }).every((key) => a[key] === b[key]);
}

export function asValues(given: Readonly<Record<string, bigint>>): Values {
  return Object.fromEntries(Object.entries(given).map(([key, value]) => [key, String(value)]));
}

export function numbers<const Keys extends string[]>(
  read: Values,
  ...keys: Keys
): { [Index in keyof Keys]: bigint } {
  const values = keys.map((key) => BigInt(read[key] ?? 'missing'));
  return values as { [Index in keyof Keys]: bigint };
}
