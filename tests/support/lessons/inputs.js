// Every small input of each problem, and some seeded larger and huge ones.
import fc from 'fast-check';
import { range } from '../lessons.js';

const settings = { seed: 20261231, numRuns: 60 };
const grid = (...axes) =>
  axes.reduce((rows, axis) => rows.flatMap((row) => axis.map((one) => [...row, one])), [[]]);
const sample = (arbitrary) => fc.sample(arbitrary, settings);
const between = (min, max) => fc.integer({ min, max });
const huge = fc.bigInt({ min: 10n ** 9n, max: 10n ** 18n });
const bitsOf = (n, mask) => mask.toString(2).padStart(n, '0');

export const inputs = {
  wheel: [
    ...range(1, 9).flatMap((n) => grid([n], range(0, n + 1), range(0, n - 1))),
    ...sample(fc.tuple(between(10, 26), between(0, 101), between(0, 9))),
    ...sample(fc.tuple(huge, huge, between(0, 99))).slice(0, 10),
  ].map(([n, k, s]) => ({ n, k, s })),
  cinema: [
    ...grid(range(1, 7), range(1, 7), range(0, 14)),
    [10, 15, 55],
    ...sample(fc.tuple(between(1, 31), between(1, 31), between(0, 101))),
    ...sample(fc.tuple(huge, huge, huge)).slice(0, 10),
  ].map(([a, b, t]) => ({ periods: `${a},${b}`, t })),
  sweets: [
    ...range(1, 6).flatMap((n) => grid([n], range(1, n + 1), range(0, 2 ** n - 1))),
    [12, 5, 0b010000000000],
    ...sample(
      between(7, 25).chain((n) =>
        fc.tuple(fc.constant(n), between(1, 101), between(0, 2 ** n - 1)),
      ),
    ),
  ]
    .map(([n, k, mask]) => ({ n, k, bits: bitsOf(n, mask) }))
    .concat(
      sample(huge)
        .slice(0, 5)
        .map((n) => ({ n, k: 7, liked: '4-6' })),
    ),
  josephus: [
    ...grid(range(1, 16), range(1, 17)),
    ...sample(fc.tuple(between(17, 50), between(1, 101))),
    ...sample(fc.tuple(huge, between(1, 9))).slice(0, 5),
  ].map(([n, k]) => ({ n, k })),
};
