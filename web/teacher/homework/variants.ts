import type { Language } from '../../i18n/language.js';
import { type Question, questionOf } from '../../judge/exercise.js';
import type { Problem } from '../../problems/problem.js';
import type { Ask } from '../../tasks/tasks.js';

/** Even a variant of one task has more forms than this, so the search below ends. */
export const maxVariants = 100n;

export interface Variant {
  seed: bigint;
  questions: Question[];
}

export interface Homework {
  problem: Problem;
  language: Language;
  variants: Variant[];
}

export interface Order {
  variants: bigint;
  count: bigint;
  seed: bigint;
}

/** Takes seed after seed, and passes over any that repeats an earlier variant. */
export function makeHomework(
  problem: Problem,
  order: Order,
  ask: Ask,
  language: Language,
): Homework {
  const variants = new Map<string, Variant>();
  for (
    let seed = order.seed;
    variants.size < order.variants;
    seed = BigInt.asUintN(64, seed + 1n)
  ) {
    const exercises = ask('makeExercises', problem.id, seed, order.count).value ?? [];
    const key = exercises.map(({ input, done }) => `${input}/${done}`).join();
    if (variants.has(key)) continue;
    const questions = exercises.map((exercise) => questionOf(problem, exercise, ask, language));
    variants.set(key, { seed, questions });
  }
  return { problem, language, variants: [...variants.values()] };
}
