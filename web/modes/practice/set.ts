// The set of tasks that the element's keys name.
import type { Failure } from '../../i18n/failure.js';
import { keysOfSet, readSet, type TaskSet } from '../../judge/exercise.js';
import type { Keys } from '../../keys/keys.js';
import { findProblem } from '../../problems/index.js';
import type { Problem } from '../../problems/problem.js';
import type { Ask } from '../../tasks/tasks.js';

export function problemsOf(keys: Keys): Problem[] {
  return keys.problemIds.flatMap((id) => findProblem(id) ?? []);
}

export function openSet(keys: Keys, ask: Ask): TaskSet | Failure {
  return readSet(problemsOf(keys), keys.practiceSet, ask);
}

/** What one sitting's progress through the set is stored under. */
export function progressName(set: TaskSet, sitting: string): string {
  const { seed, count, levels } = keysOfSet(set);
  return (
    [...set.problems.map(({ id }) => id), seed, count, levels].join() + (sitting && ` ${sitting}`)
  );
}
