// What a problem gives Practice, in its practice.ts.
import type { Translated } from '../../core/i18n/language.js';
import { byProblem } from '../../core/problem/catalogue.js';
import type { Problem, Working } from '../../core/problem/problem.js';
import type { Values } from '../../core/problem/values.js';

export interface Hints {
  /** Where to look after a wrong reply. It does not give the rule away. */
  hint: string;
  /** Where an exercise can ask for the item after those that are done: its question and its hint. */
  askNext?(done: string): string;
  hintNext?: string;
}

export interface Practice {
  /** The rules without the question, and why the solution works. */
  summary: Translated<{ rules: string; idea: string }>;
  workingOf: Working;
  hints: Translated<Hints>;
  /** What each known mistake is and what is right instead, by its id in C++. */
  mistakes: Translated<Values>;
}

const practices = byProblem(
  import.meta.glob<Practice>('../../problems/*/practice.ts', { eager: true, import: 'practice' }),
);

/** For a problem whose exercises could be made. */
export const practiceOf = ({ id }: Problem): Practice => practices.get(id) as Practice;
