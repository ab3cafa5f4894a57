// What a problem gives Learn, in its lesson/index.ts.
import type { Language, Translated } from '../../core/i18n/language.js';
import type { Play } from '../../core/problem/play.js';
import type { Working } from '../../core/problem/problem.js';
import type { Values } from '../../core/problem/values.js';
import type { Ask } from '../../core/queries/queries.js';

/** A line of a program that has just run, and what the variables hold after it. */
export interface TracedLine {
  /** The line is the one under this comment, from 0. A program has the same comments in each dialect. */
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
  /** The items that a prediction is one of, if it is an item. */
  items?: Play['ring'];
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
  /** Why the solution works, in two sentences. */
  summary: Translated<{ idea: string }>;
  workingOf: Working;
  words: Translated<LessonWords>;
  /** What each program in solutions/ scores, in every dialect. The plainest is first. */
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
