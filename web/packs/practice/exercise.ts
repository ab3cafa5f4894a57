// One seeded exercise, as practice, the printed sheet and the Moodle file all put it.
import type { Exercise as CoreExercise, Engine } from '../../core/engine/engine.js';
import { refusal } from '../../core/engine/errors.js';
import type { Failure } from '../../core/i18n/failure.js';
import type { Language } from '../../core/i18n/language.js';
import { type Given, givensOf, groupedList } from '../../core/problem/givens.js';
import type { Analysis, Problem } from '../../core/problem/problem.js';
import { solveForm } from '../../core/problem/solve-form.js';
import type { Values } from '../../core/problem/values.js';
import type { Ask } from '../../core/queries/queries.js';

export interface Exercise extends CoreExercise {
  problem: Problem;
}

/** The keys that name a set of exercises, each with what it is when left out. */
export const defaultSet = { seed: '1', count: '8', levels: '1-8' };
export type SetKeys = typeof defaultSet;

export interface ExerciseSet {
  /** The exercises take these in turn. */
  problems: Problem[];
  seed: bigint;
  count: bigint;
  levels: { first: bigint; last: bigint };
}

/** The set that these keys name, or the failure of the first key that is wrong. */
export function readSet(problems: Problem[], typed: SetKeys, ask: Ask): ExerciseSet | Failure {
  const readings = [
    ask('readNumber', 'seed', typed.seed),
    ask('readNumber', 'count', typed.count),
    ask('readRange', 'levels', typed.levels),
  ] as const;
  const [{ value: seed }, { value: count }, { value: levels, failure }] = readings;
  if (failure?.code === 'syntax') return refusal('syntax', 'not-levels', 'levels');
  if (seed === undefined || count === undefined || !levels)
    return readings.find((reading) => reading.failure)?.failure as Failure;
  const [first] = problems;
  if (!first) return refusal('syntax', 'no-problem', 'problems');
  return (
    ask('makeExercises', first.id, seed, count, levels).failure ?? { problems, seed, count, levels }
  );
}

/** Exercise i is that of its problem's own set, so a set of one problem is no special case. */
export function exercisesOf(
  engine: Engine,
  { problems, seed, count, levels }: ExerciseSet,
): Exercise[] {
  const sets = problems
    .slice(0, Number(count))
    .map((problem) =>
      engine.makeExercises(problem.id, seed, count, levels).map((one) => ({ ...one, problem })),
    );
  return Array.from({ length: Number(count) }, (_, i) => sets[i % sets.length]?.[i] as Exercise);
}

/** The same keys in plain digits, however they were typed. */
export function keysOfSet({ seed, count, levels: { first, last } }: ExerciseSet): SetKeys {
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
  { problem, values, done, next }: Exercise,
  ask: Ask,
  language: Language,
): Question {
  const words = problem.words[language];
  const { analysis, input } = solveForm(problem, values, ask, language);
  const answer = done.length > 0 ? next : analysis?.answers[0].query.value;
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

/** The ids of the known mistakes that give this wrong reply. */
export function mistakesIn(engine: Engine, exercise: Exercise, reply: string): string[] {
  const { problem, input, done, misses } = exercise;
  if (done.length > 0) return Object.keys(misses).filter((id) => misses[id] === reply);
  try {
    return engine.matchMistakes(problem.id, input, reply);
  } catch {
    return []; // it would take too long to tell
  }
}
