// Replies are marked against exercises that are made again from the work and the name.

import { findProblem } from '../../../core/problem/catalogue.js';
import type { JudgeEngine } from '../../judge/engine.js';
import {
  type Exercise,
  type ExerciseSet,
  exercisesOf,
  mistakesIn,
} from '../../practice/exercise.js';
import { nameKey, type Submission, type Work } from './submission.js';

export interface ReplyMark {
  exercise: Exercise;
  /** Empty if the exercise was left out. */
  reply: string;
  answer: string;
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
    return { exercise, reply, answer };
  });
}

/** Empty for a program, which has to be run. */
export function repliesOf(engine: JudgeEngine, submission: Submission): ReplyMark[] {
  if ('code' in submission) return [];
  return markReplies(engine, submission.work, submission.name, submission.replies);
}

/** The ids of the known mistakes that give this reply. */
export function mistakesOf(engine: JudgeEngine, mark: ReplyMark): string[] {
  return mark.reply && !isRight(mark) ? mistakesIn(engine, mark.exercise, mark.reply) : [];
}

/** A character for each exercise: 1 if it is right, 0 if it is wrong, and - if it was left out. */
export function outcomesOf(marks: ReplyMark[]): string {
  return marks.map((mark) => (mark.reply ? Number(isRight(mark)) : '-')).join('');
}

/** The exercises, from 0, that were answered wrongly or left out. */
export function missedIn(outcomes: string): number[] {
  return [...outcomes].flatMap((outcome, i) => (outcome === '1' ? [] : [i]));
}

/** Out of 100. */
export function scoreOfOutcomes(outcomes: string): number {
  return Math.round((100 * (outcomes.length - missedIn(outcomes).length)) / outcomes.length);
}
