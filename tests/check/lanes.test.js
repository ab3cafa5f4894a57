import { expect, test } from 'vitest';
import { lanesFor } from '../../web/packs/check/runners/lanes.ts';

const gigabyte = 2 ** 30;

test.each([
  ['the cores', 2, 16, 2],
  ['half the memory', 16, 4, 4],
  ['4 GB', 64, 256, 8],
  ['the need for one', 4, 0.5, 1],
])('programs that run side by side are limited by %s', (_, cores, gigabytes, lanes) => {
  expect(lanesFor(cores, gigabytes * gigabyte, gigabyte / 2)).toBe(lanes);
});
