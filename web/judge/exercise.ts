// One seeded task, as practice, the printed sheet and the Moodle file all put it.
import type { Exercise } from '../engine/engine.js';
import type { Failure } from '../i18n/failure.js';
import type { Language } from '../i18n/language.js';
import { type Given, givensOf, groupedList } from '../problems/givens.js';
import type { Analysis, Problem } from '../problems/problem.js';
import { solveForm } from '../problems/solve-form.js';
import type { Values } from '../problems/values.js';
import type { Ask } from '../tasks/tasks.js';

export type { Exercise };

/** The keys that name a set of tasks, each with what it is when left out. */
export const defaultSet = { seed: '1', count: '8', levels: '1-8' };
export type SetKeys = typeof defaultSet;

export interface TaskSet {
  seed: bigint;
  count: bigint;
  levels: { first: bigint; last: bigint };
  exercises: Exercise[];
}

/** The tasks that these keys name, or the failure of the first key that is wrong. */
export function readSet(problem: Problem, typed: SetKeys, ask: Ask): TaskSet | Failure {
  const readings = [
    ask('readNumber', 'seed', typed.seed),
    ask('readNumber', 'count', typed.count),
    ask('readRange', 'levels', typed.levels),
  ] as const;
  const [{ value: seed }, { value: count }, { value: levels }] = readings;
  if (seed === undefined || count === undefined || !levels)
    return readings.find(({ failure }) => failure)?.failure as Failure;
  const { value: exercises, failure } = ask('makeExercises', problem.id, seed, count, levels);
  return exercises ? { seed, count, levels, exercises } : (failure as Failure);
}

/** The same keys in plain digits, however they were typed. */
export function keysOfSet({ seed, count, levels: { first, last } }: TaskSet): SetKeys {
  return { seed: `${seed}`, count: `${count}`, levels: `${first}-${last}` };
}

export function randomSeed(): string {
  return String(1000 + Math.floor(Math.random() * 1e8));
}

export interface Question {
  givens: Given[];
  text: string;
  hint: string;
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
    hint: (done.length > 0 && words.hintNext) || words.hint,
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
