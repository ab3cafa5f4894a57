import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { loadWatched } from '../support/watched-load.js';

test.each([1, 3, 100, 120, 1000, 1e9])(
  'order with k = %i takes at most 10 bytes an item',
  async (k) => {
    const { josephus, heapBytes } = await loadWatched();
    const n = 2_000_000;
    expect(josephus.order({ n, k }).byteLength + heapBytes()).toBeLessThanOrEqual(10 * n);
  },
);

test('single answers take no memory that grows with n', async () => {
  const { josephus, sweets, heapBytes } = await loadWatched();
  const before = heapBytes();
  for (const game of [
    { n: 2n ** 64n - 1n, k: 1000 },
    { n: 10 ** 7, k: 10n ** 18n },
  ]) {
    josephus.turnOf({ ...game, person: josephus.survivor(game) });
    sweets.eaten({ ...game, liked: '5-1000, 10^6' });
  }
  expect(heapBytes()).toBe(before);
});

test('running out of memory is a clear error, and the module works on', () => {
  const script = `
    const { josephus, solve } = await (await import('circlework')).load();
    const calls = [() => josephus.order({ n: 5e7, k: 3 }), () => solve('wheel', ' '.repeat(3e7))];
    for (const call of calls) {
      try { call(); } catch (error) { console.log(error.code, error.message.slice(0, 33)); }
    }
    console.log(josephus.order({ n: 7, k: 3 }).join());`;
  const args = ['--wasm-max-mem-pages=200', '--input-type=module', '-e', script];
  expect(execFileSync(process.execPath, args, { encoding: 'utf8' })).toBe(
    `${'too-large input: there is not enough memory\n'.repeat(2)}3,6,2,7,5,1,4\n`,
  );
});
