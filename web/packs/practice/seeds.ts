// The element has one `seed`, but new exercises in one problem must leave the others' exercises as they are.

import type { Keys } from '../../core/keys/keys.js';
import { problems } from '../../core/problem/catalogue.js';
import type { Context } from '../../core/widgets/context.js';
import { fromLocalStorage } from '../store/migration.js';
import { Shelf } from '../store/shelf.js';

/** Each problem's own seed. If the open problem's is another, a link has set the seed for all of them. */
export const seeds = new Shelf<string>(
  'seeds',
  1,
  fromLocalStorage('circlework-practice-seeds', (_, text) => Object.entries(JSON.parse(text))),
);

export function randomSeed(): string {
  return String(1000 + Math.floor(Math.random() * 1e8));
}

export function takeNewSeed(keys: Keys): void {
  const [seed, old] = [randomSeed(), keys.practiceSet.seed];
  const changed = seeds.get(keys.problem.id) === old ? [keys.problem] : problems;
  const open = keys.problem;
  void seeds.changeAll(changed.map((one) => [one.id, () => (one === open ? seed : old)]));
  keys.set({ seed });
}

/** After a change of tab, gives the open problem its own seed. */
export function followTab({ keys, inputs }: Context): void {
  const left = inputs.seedCameFrom;
  inputs.seedCameFrom = undefined;
  const { seed } = keys.practiceSet;
  if (!left || left.seed !== keys.get('seed') || seeds.get(left.problem.id) !== seed) return;
  const own = seeds.get(keys.problem.id);
  if (own !== seed) keys.set({ seed: own });
}
