// A title always gets the same set in this browser, so that a link which is made again is the same link.
import { judgeEngine } from '../../judge/engine.js';
import { randomSeed } from '../../practice/seeds.js';
import { Shelf } from '../../store/shelf.js';
import type { TypedSet } from './set-boxes.js';

/** One random number, so that nobody can tell a work's seed from its title. */
export const teachersSeed = new Shelf<string>('teachers-seed', 1);

/** What the teacher has changed in each set that was given a title, by `setName`. */
export const titledSets = new Shelf<Partial<TypedSet>>('titled-sets', 1);

const august = 7;

/** The usual title is a day and a month, so each school year has other seeds. */
function schoolYear(): number {
  const today = new Date();
  return today.getFullYear() - (today.getMonth() < august ? 1 : 0);
}

export function setName(problem: string, title: string): string {
  return `${schoolYear()} ${problem} ${title}`;
}

export function seedOfTitle(title: string): string {
  if (!teachersSeed.get('')) {
    const fresh = randomSeed();
    void teachersSeed.change('', (stored) => stored ?? fresh);
  }
  const own = BigInt(teachersSeed.get('') ?? 0);
  return String(1000n + (judgeEngine.variantSeed(own, `${schoolYear()} ${title}`) % 100_000_000n));
}
