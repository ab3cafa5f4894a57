// A link's fragment. Unlike a query string, it keeps + for a plus, as in k=10^9+7.
import { longText } from '../tasks/long-text.js';

/** An element's attributes, which are also the keys of its link. */
export type State = [key: string, value: string][];

/** These mean the same whatever the input is. */
export const settingKeys = ['lang', 'theme', 'view', 'mode', 'seed', 'count', 'solutions'];

export function parseFragment(fragment: string): URLSearchParams {
  return new URLSearchParams(fragment.replace(/^#/, '').replaceAll('+', '%2B'));
}

export function stateOf(element: Element, keys: readonly string[]): State {
  return keys
    .filter((key) => element.hasAttribute(key))
    .map((key) => [key, element.getAttribute(key) ?? '']);
}

export function fitsLink(state: State): boolean {
  return state.every(([, value]) => value.length <= longText);
}

/** Half an input would open as another input, so one that does not fit is left out whole. */
export function linkable(state: State): State {
  if (fitsLink(state)) return state;
  const isKept = (key: string): boolean => key === 'problem' || settingKeys.includes(key);
  return state.map(([key, value]) => [key, isKept(key) ? value : '']);
}

export function formatFragment(state: State): string {
  const query = new URLSearchParams(linkable(state)).toString();
  return `#${query.replaceAll('+', '%20').replaceAll('%2B', '+').replaceAll('%2C', ',')}`;
}
