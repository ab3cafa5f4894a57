// The set of exercises that the element's keys name.
import type { Failure } from '../../core/i18n/failure.js';
import type { Keys } from '../../core/keys/keys.js';
import type { Ask } from '../../core/queries/queries.js';
import { type ExerciseSet, keysOfSet, readSet } from './exercise.js';

export function openSet(keys: Keys, ask: Ask): ExerciseSet | Failure {
  return readSet(keys.problems, keys.practiceSet, ask);
}

/** What one sitting's progress through the set is stored under. */
export function progressName(set: ExerciseSet, sitting: string): string {
  const { seed, count, levels } = keysOfSet(set);
  return (
    [...set.problems.map(({ id }) => id), seed, count, levels].join() + (sitting && ` ${sitting}`)
  );
}
