// What a pupil hands in. It is plain data, with numbers in digits, so that it can be stored as it is.

import type { SetKeys } from '../../../core/keys/link.js';
import type { Source } from '../../check/judging/runner.js';

/** What the teacher has set. A programming task has one problem, and its seed picks the tests. */
export interface Work extends Partial<SetKeys> {
  title: string;
  problems: string[];
  seed: string;
}

/** An empty reply is a task that was left out. */
type Solution = { replies: string[] } | Source;

export type Submission = { name: string; work: Work } & Solution;

export const maxNameLength = 60;
export const maxTitleLength = 80;

/** Without what cannot be seen, and with single spaces. */
export function tidyName(typed: string): string {
  return typed.normalize().replace(/\s+/g, ' ').replace(/\p{C}/gu, '').trim();
}

/** The same for every way to type one name. It picks the variant, so no release may change it. */
export function nameKey(name: string): string {
  return tidyName(name).toLowerCase().replaceAll('ё', 'е').replaceAll(' ', '');
}

/** Also if the words are in another order, though that gives another variant. */
export function isSamePupil(one: string, other: string): boolean {
  const sorted = (name: string): string => name.split(' ').map(nameKey).sort().join('');
  return nameKey(one) === nameKey(other) || sorted(one) === sorted(other);
}

export function workKey({ title, problems, seed, count, levels }: Work): string {
  return JSON.stringify([title, problems, seed, count, levels]);
}

/**
 * A pupil can edit a link to get easier tasks under the same title. So a work stands out if another of
 * its title and kind was handed in at least as often. `all` has the work of each submission.
 */
export function standsOut(work: Work, all: Work[]): boolean {
  const keys = all
    .filter(({ title, count }) => title === work.title && !count === !work.count)
    .map(workKey);
  const timesOf = (key: string): number => keys.filter((one) => one === key).length;
  const own = workKey(work);
  return (
    !!work.title && [...new Set(keys)].some((key) => key !== own && timesOf(key) >= timesOf(own))
  );
}
