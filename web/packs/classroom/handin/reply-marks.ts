// Replies are marked against exercises that are made again from the work and the name.

import { findProblem } from '../../../core/problem/catalogue.js';
import type { JudgeEngine } from '../../judge/engine.js';
import {
  type Exercise,
  type ExerciseSet,
  exercisesOf,
  mistakesIn,
} from '../../practice/exercise.js';
import { nameKey, type Work } from './submission.js';

export interface ReplyMark {
  exercise: Exercise;
  /** Empty if the exercise was left out. */
  reply: string;
  answer: string;
  /** The ids of the known mistakes that give this reply. */
  mistakes: string[];
}

export const isRight = ({ reply, answer }: ReplyMark): boolean => reply === answer;

/** The pupil's own exercises: the work's levels, with the numbers that the name picks. */
export function variantOf(engine: JudgeEngine, set: ExerciseSet, name: string): Exercise[] {
  return exercisesOf(engine, { ...set, seed: engine.variantSeed(set.seed, nameKey(name)) });
}

export function markReplies(
  engine: JudgeEngine,
  work: Work,
  name: string,
  replies: string[],
): ReplyMark[] {
  const set = {
    problems: work.problems.flatMap((id) => findProblem(id) ?? []),
    seed: BigInt(work.seed),
    count: BigInt(replies.length),
    levels: engine.readRange('levels', work.levels ?? ''),
  };
  return variantOf(engine, set, name).map((exercise, i) => {
    const { problem, input, done, next } = exercise;
    const reply = replies[i] ?? '';
    const answer = done.length > 0 ? String(next) : engine.solve(problem.id, input).trim();
    const mistakes = reply && reply !== answer ? mistakesIn(engine, exercise, reply) : [];
    return { exercise, reply, answer, mistakes };
  });
}

/** Out of 100. */
export function scoreOfReplies(marks: ReplyMark[]): number {
  return Math.round((100 * marks.filter(isRight).length) / marks.length);
}
