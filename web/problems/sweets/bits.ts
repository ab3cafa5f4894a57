// One box takes the liked sweets as positions or as a string of 0 and 1.

import type { Twin } from '../../core/problem/problem.js';
import { longText } from '../../core/queries/long-text.js';
import { words } from './words.js';

/** Enough to tell any number from a string of 0 and 1. */
const startLength = 1000;

/** '000111' as '4-6', which still means the same when n changes. */
function positionsOf(text: string): string {
  const runs = [...text.trim().matchAll(/1+/g)];
  return runs
    .map(({ 0: run, index }) => (run.length > 1 ? `${index + 1}-${index + run.length}` : index + 1))
    .join(', ');
}

export const bits: Twin = {
  key: 'bits',
  kind: 'bits',
  isMeant(text, { n = '' }, ask) {
    const lastPosition = ask('readNumber', 'n', n.slice(0, startLength)).value ?? 2n ** 64n - 1n;
    return ask('sweetsLooksLikeBits', text.slice(0, startLength), lastPosition).value ?? false;
  },
  asInBox: (text) =>
    text.length <= longText && /^[01]*$/.test(text.trim()) ? positionsOf(text) : undefined,
  mend(text, { reason }, values, ask, language) {
    const say = words[language];
    const isBits = 'bits' in values;
    if (bits.isMeant(text, values, ask) !== isBits) {
      return { label: isBits ? say.useAsPosition : say.useAsBits, text };
    }
    const canKeep = reason === 'bits-length' && text.length <= longText;
    return canKeep ? { label: say.keepAsPositions, text: positionsOf(text) } : undefined;
  },
};
