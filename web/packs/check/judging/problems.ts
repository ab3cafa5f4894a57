// What a problem gives Check, in its judge.ts or its posing/index.ts.
import type { Look } from '../../../core/canvas/items.js';
import type { Language, Translated } from '../../../core/i18n/language.js';
import { byProblem } from '../../../core/problem/catalogue.js';
import type { Values } from '../../../core/problem/values.js';
import { baseOf, isPosed, keysOfId } from './posed.js';

/** A step of the problem's own lesson, or of another's. */
export type LessonStep = string | [problem: string, step: string];

interface Explaining {
  /** What each known mistake is and what is right instead, by its id in C++. */
  mistakes: Translated<Values>;
  /** What follows “inputs where”, by a condition's id in C++. */
  conditions: Translated<Values>;
  /** The names of the lists that lead to the answer of a failing input. */
  way: Translated<string[]>;
  /** Where a cause is explained, by its id. */
  lessonSteps: Readonly<Record<string, LessonStep>>;
  /** What a line removes from the circle, and how that is drawn, if it is not a person. */
  item?: Translated;
  look?: Look;
  /** The circles that a variable can be shown on, if the picture has no ring. */
  dials?(read: Values): { n: bigint; first: bigint }[];
}

export interface Judging extends Explaining {
  /** The rules without the question. */
  summary: Translated<{ rules: string }>;
}

/** For a problem that a teacher has posed, by the keys of its id. */
export interface Posing extends Omit<Explaining, 'way'> {
  way(keys: Values): Explaining['way'];
  /** `format` has a letter for each number that is read. */
  describe(
    keys: Values,
    format: string,
    language: Language,
  ): { rules: string; input: string; output: string };
}

const judgings = byProblem(
  import.meta.glob<Judging>('../../../problems/*/judge.ts', { eager: true, import: 'judging' }),
);

const posings = byProblem(
  import.meta.glob<Posing>('../../../problems/*/posing/index.ts', {
    eager: true,
    import: 'posing',
  }),
);

/** These three are for a problem whose tests could be made. */
export const judgingOf = (id: string): Judging => judgings.get(id) as Judging;

export const posingOf = (id: string): Posing => posings.get(baseOf(id)) as Posing;

export function explainingOf(id: string): Explaining {
  return isPosed(id) ? { ...posingOf(id), way: posingOf(id).way(keysOfId(id)) } : judgingOf(id);
}
