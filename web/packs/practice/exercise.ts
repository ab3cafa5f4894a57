// One seeded exercise, as practice, the printed sheet and the Moodle file all put it.

import { CircleworkError, refusal } from '../../core/engine/errors.js';
import type { Failure } from '../../core/i18n/failure.js';
import type { Language } from '../../core/i18n/language.js';
import type { SetKeys } from '../../core/keys/link.js';
import { has } from '../../core/problem/catalogue.js';
import { type Given, givensOf, groupedList } from '../../core/problem/givens.js';
import type { Analysis, Problem } from '../../core/problem/problem.js';
import { solveForm } from '../../core/problem/solve-form.js';
import type { Values } from '../../core/problem/values.js';
import type { Ask } from '../../core/queries/queries.js';
import type { Exercise as CoreExercise, JudgeEngine } from '../judge/engine.js';
import { judgeEngine } from '../judge/engine.js';
import { practiceOf } from './problems.js';

export interface Exercise extends CoreExercise {
  problem: Problem;
}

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
  if (problems.length === 0) return refusal('syntax', 'no-problem', 'problems');
  const unpractised = problems.find((problem) => !has(problem, 'practice'));
  if (unpractised) return refusal('syntax', 'not-practised', 'problems', { text: unpractised.id });
  const set = { problems, seed, count, levels };
  try {
    judgeEngine.requireSet(count, levels);
    return set;
  } catch (error) {
    if (error instanceof CircleworkError) return error;
    throw error;
  }
}

/** Exercise i is that of its problem's own set, so a set of one problem is no special case. */
export function exercisesOf(
  engine: JudgeEngine,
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

export interface Question {
  givens: Given[];
  text: string;
  hint: string;
  answer: bigint;
  /** The turn to show with the question. */
  turn: bigint;
  analysis: Analysis;
  working: string[];
  /** The input as the core read it. */
  read: Values;
}

export function questionOf(
  { problem, values, done, next }: Exercise,
  ask: Ask,
  language: Language,
): Question {
  const hints = practiceOf(problem).hints[language];
  const { analysis, input } = solveForm(problem, values, ask, language);
  const answer = done.length > 0 ? next : analysis?.answers[0].query.value;
  if (!analysis || answer == null) throw new Error('Every task is valid and quick to solve.');
  return {
    givens: givensOf(problem, input, language),
    text:
      (done.length > 0 && hints.askNext?.(groupedList(done.join()))) ||
      problem.words[language].question,
    hint: (done.length > 0 && hints.hintNext) || hints.hint,
    answer,
    turn: BigInt(done.length),
    analysis,
    working: practiceOf(problem).workingOf(input, ask, language),
    read: input,
  };
}

/** The ids of the known mistakes that give this wrong reply. */
export function mistakesIn(engine: JudgeEngine, exercise: Exercise, reply: string): string[] {
  const { problem, input, done, misses } = exercise;
  if (done.length > 0) return Object.keys(misses).filter((id) => misses[id] === reply);
  try {
    return engine.matchMistakes(problem.id, input, reply);
  } catch {
    return []; // it would take too long to tell
  }
}
