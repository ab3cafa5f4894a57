import type { Language } from '../../../../core/i18n/language.js';
import type { Problem } from '../../../../core/problem/problem.js';
import type { Context } from '../../../../core/widgets/context.js';
import { judgeEngine } from '../../../judge/engine.js';
import {
  type ExerciseSet,
  exercisesOf,
  type Question,
  questionOf,
} from '../../../practice/exercise.js';
import { type PaperFigure, paperFigure } from './figure.js';

export const maxVariants = 100n;
/** So many seeds in a row that repeat a variant mean that the levels have no other. */
const maxRepeats = 1000;

export interface Order {
  variants: number;
  /** That of the first variant. */
  set: ExerciseSet;
  language: Language;
}

export interface Printed extends Question {
  problem: Problem;
  /** Both from 1. */
  number: number;
  variant: number;
  figure: PaperFigure | undefined;
}

export interface Variant {
  seed: bigint;
  answers: bigint[];
  /** Each exercise as the format wrote it. Encoding them all at the end would freeze the page. */
  texts: BlobPart[];
}

export interface Format {
  fileName: string;
  exercise(exercise: Printed, language: Language): string;
  file(variants: Variant[], order: Order): Blob;
}

/**
 * Takes seed after seed, and passes over any that repeats an earlier variant. It gives fewer than
 * were ordered if there are no more. `goesOn` gets the share done; once it says no, nothing is given.
 */
export async function makeVariants(
  { set, language, variants: wanted }: Order,
  format: Format,
  { askNow }: Context,
  goesOn: (share: number) => Promise<boolean>,
): Promise<Variant[] | undefined> {
  const variants = new Map<string, Variant>();
  const count = Number(set.count);
  for (let i = 0n, repeats = 0; variants.size < wanted && repeats < maxRepeats; i++, repeats++) {
    if (!(await goesOn(variants.size / wanted))) return undefined;
    const seed = BigInt.asUintN(64, set.seed + i);
    const exercises = exercisesOf(judgeEngine, { ...set, seed });
    const key = exercises.map(({ input, done }) => `${input}/${done}`).join();
    if (variants.has(key)) continue;
    const made: Variant = { seed, answers: [], texts: [] };
    for (const [i, exercise] of exercises.entries()) {
      if (!(await goesOn((variants.size + i / count) / wanted))) return undefined;
      const question = questionOf(exercise, askNow, language);
      const place = { problem: exercise.problem, number: i + 1, variant: variants.size + 1 };
      made.answers.push(question.answer);
      const text = format.exercise(
        { ...question, ...place, figure: paperFigure(question) },
        language,
      );
      made.texts.push(new TextEncoder().encode(text));
    }
    variants.set(key, made);
    repeats = 0;
  }
  return [...variants.values()];
}
