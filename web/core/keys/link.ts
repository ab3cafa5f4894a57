// A link's fragment. Unlike a query string, it keeps + for a plus, as in k=10^9+7.
import { longText } from '../queries/long-text.js';

export type Entries = [key: string, value: string][];

/** With a problem's own keys, these make a teacher's problem of it. The story is no part of its tests. */
export const termKeys = ['reads', 'asks', 'bounds'];

/** These mean the same whatever the input is. */
export const settingKeys = [
  'lang',
  'theme',
  'view',
  'mode',
  'step',
  'answer',
  'seed',
  'count',
  'levels',
  'problems',
  'handin',
  'solutions',
  'editor',
  ...termKeys,
  'story',
];

/** The keys that name a set of exercises, each with what it is when left out. */
export const defaultSet = { seed: '1', count: '8', levels: '1-8' };
export type SetKeys = typeof defaultSet;

export function parseFragment(fragment: string): URLSearchParams {
  return new URLSearchParams(fragment.replace(/^#/, '').replaceAll('+', '%2B'));
}

export function fitsLink(entries: Entries): boolean {
  return entries.every(([, value]) => value.length <= longText);
}

/** Half an input would open as another input, so one that does not fit is left out whole. */
export function linkable(entries: Entries): Entries {
  if (fitsLink(entries)) return entries;
  const isKept = (key: string): boolean => key === 'problem' || settingKeys.includes(key);
  return entries.map(([key, value]) => [key, isKept(key) ? value : '']);
}

export function formatFragment(entries: Entries): string {
  const query = new URLSearchParams(linkable(entries)).toString();
  return `#${query.replaceAll('+', '%20').replaceAll('%2B', '+').replaceAll('%2C', ',').replaceAll('%3A', ':')}`;
}
