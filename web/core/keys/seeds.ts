// The element has one `seed`, but new exercises in one problem must leave the others' exercises as they are.

import { randomSeed } from '../../packs/practice/exercise.js';
import { problemIds } from '../../problems/ids.js';
import { inStorage } from '../host/storage.js';
import type { Problem } from '../problem/problem.js';
import type { Keys } from './keys.js';

const storageKey = 'circlework-practice-seeds';

/** By problem. The only copy where storage is refused. */
let unsaved: Record<string, string> = {};

/** Nothing if the open seed is not the one remembered: then a link has set it, for every tab. */
function remembered(keys: Keys): Record<string, string> | undefined {
  const seeds =
    inStorage('localStorage', (storage) => JSON.parse(storage.getItem(storageKey) ?? 'null')) ??
    unsaved;
  return seeds[keys.problem.id] === keys.practiceSet.seed ? seeds : undefined;
}

export function takeNewSeed(keys: Keys): void {
  const seed = randomSeed();
  const others =
    remembered(keys) ?? Object.fromEntries(problemIds.map((id) => [id, keys.practiceSet.seed]));
  unsaved = { ...others, [keys.problem.id]: seed };
  inStorage('localStorage', (storage) => storage.setItem(storageKey, JSON.stringify(unsaved)));
  keys.set({ seed });
}

/** The seed to go with that problem's tab, or nothing if the open one stays. */
export function seedOnTab(keys: Keys, { id }: Problem): string | undefined {
  const seed = remembered(keys)?.[id];
  return seed === keys.practiceSet.seed ? undefined : seed;
}
