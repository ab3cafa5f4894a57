// What a problem gives Check, in its judge.ts.
import type { Translated } from '../../../core/i18n/language.js';
import { byProblem } from '../../../core/problem/catalogue.js';
import type { Values } from '../../../core/problem/values.js';

export interface Judging {
  /** The rules without the question. */
  summary: Translated<{ rules: string }>;
  /** What each known mistake is and what is right instead, by its id in C++. */
  mistakes: Translated<Values>;
  /** What follows “inputs where”, by a condition's id in C++. */
  conditions: Translated<Values>;
  /** The names of the lists that lead to the answer of a failing input. */
  way: Translated<string[]>;
}

const judgings = byProblem(
  import.meta.glob<Judging>('../../../problems/*/judge.ts', { eager: true, import: 'judging' }),
);

/** For a problem whose tests could be made. */
export const judgingOf = (id: string): Judging => judgings.get(id) as Judging;
