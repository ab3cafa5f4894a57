// The element has one `seed`, but new exercises in one problem must leave the others' exercises as they are.

import { inStorage } from '../host/storage.js';
import { problems } from '../problem/catalogue.js';
import type { Problem } from '../problem/problem.js';
import type { Keys } from './keys.js';

const storageKey = 'circlework-practice-seeds';

/** Each problem's seed, kept here too in case the browser has no storage. */
let unsaved: Record<string, string> = {};

/** Each problem's own seed. Undefined if a link has set the seed, which then holds for all of them. */
function remembered(keys: Keys): Record<string, string> | undefined {
  const seeds =
    inStorage('localStorage', (storage) => JSON.parse(storage.getItem(storageKey) ?? 'null')) ??
    unsaved;
  return seeds[keys.problem.id] === keys.practiceSet.seed ? seeds : undefined;
}

export function randomSeed(): string {
  return String(1000 + Math.floor(Math.random() * 1e8));
}

export function takeNewSeed(keys: Keys): void {
  const seed = randomSeed();
  const others =
    remembered(keys) ?? Object.fromEntries(problems.map(({ id }) => [id, keys.practiceSet.seed]));
  unsaved = { ...others, [keys.problem.id]: seed };
  inStorage('localStorage', (storage) => storage.setItem(storageKey, JSON.stringify(unsaved)));
  keys.set({ seed });
}

/** The seed to go with that problem's tab, or nothing if the open one stays. */
export function seedOnTab(keys: Keys, { id }: Problem): string | undefined {
  const seed = remembered(keys)?.[id];
  return seed === keys.practiceSet.seed ? undefined : seed;
}
