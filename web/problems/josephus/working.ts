import { grouped } from '../../core/i18n/language.js';
import type { Working } from '../../core/problem/problem.js';
import { numbers } from '../../core/problem/values.js';

const en = {
  everySecond: 'For k = 2, take the largest power of two out of n, double the rest and add 1:',
};

const ru: typeof en = {
  everySecond: 'При k = 2 вычтите из n наибольшую степень двойки, удвойте остаток и прибавьте 1:',
};

/** How many sizes of circle the working spells out before it skips to n. */
const workedSizes = 5n;

function shortcutOf(n: bigint, survivor: bigint): string {
  const [whole, power, rest] = [n, n - survivor / 2n, survivor / 2n].map(grouped);
  return `${whole} = ${power} + ${rest}; 2 · ${rest} + 1 = ${grouped(survivor)}`;
}

export const workingOf: Working = (read, ask, language) => {
  const [n, k] = numbers(read, 'n', 'k');
  const survivor = ask('josephusSurvivor', n, k).value;
  if (survivor === undefined) return [];
  const seat = (size: bigint): string =>
    grouped((ask('josephusSurvivor', size, k).value ?? 1n) - 1n);
  const step = (size: bigint, before: string): string =>
    `J(${grouped(size)}) = (${before} + ${grouped(k)}) mod ${grouped(size)} = ${seat(size)}`;
  const lines = ['J(1) = 0'];
  for (let size = 2n; size <= n && size <= workedSizes; size++) {
    lines.push(step(size, seat(size - 1n)));
  }
  // J(n − 1) costs as much as the answer, so it is named and not found.
  if (n > workedSizes) lines.push('…', step(n, `J(${grouped(n - 1n)})`));
  lines.push(`${seat(n)} + 1 = ${grouped(survivor)}`);
  return k === 2n ? [...lines, { en, ru }[language].everySecond, shortcutOf(n, survivor)] : lines;
};
