// One seeded task, as practice, the printed sheet and the Moodle file all put it.
import type { Exercise } from '../engine/engine.js';
import type { Language } from '../i18n/language.js';
import { type Given, givensOf, groupedList } from '../problems/givens.js';
import type { Analysis, Problem, Values } from '../problems/problem.js';
import { solveForm } from '../problems/solve-form.js';
import type { Ask } from '../tasks/tasks.js';

export type { Exercise };

export const defaultSeed = '1';
export const defaultCount = '8';

export function randomSeed(): string {
  return String(1000 + Math.floor(Math.random() * 1e8));
}

export interface Question {
  givens: Given[];
  text: string;
  answer: bigint;
  /** The turn to show with the question. */
  turn: bigint;
  analysis: Analysis;
  /** The input as the core read it. */
  read: Values;
}

export function questionOf(
  problem: Problem,
  { values, done, next }: Exercise,
  ask: Ask,
  language: Language,
): Question {
  const words = problem.words[language];
  const { analysis, input } = solveForm(problem, values, ask, language);
  const answer = done.length > 0 ? next : analysis?.answers[0].task.value;
  if (!analysis || answer == null) throw new Error('Every task is valid and quick to solve.');
  return {
    givens: givensOf(problem, input, language),
    text: (done.length > 0 && words.askNext?.(groupedList(done.join()))) || words.question,
    answer,
    turn: BigInt(done.length),
    analysis,
    read: input,
  };
}

export function mistakesIn(
  problem: Problem,
  exercise: Exercise,
  reply: bigint,
  ask: Ask,
): string[] {
  const { input, done, misses } = exercise;
  if (done.length === 0) return ask('matchMistakes', problem.id, input, String(reply)).value ?? [];
  return Object.keys(misses).filter((id) => misses[id] === String(reply));
}
