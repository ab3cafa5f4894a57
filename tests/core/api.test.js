import { CircleworkError, load } from 'circlework';
import { describe, expect, test } from 'vitest';
import { errorOf } from '../support/errors.js';

const { solve, wheel, cinema, sweets, josephus } = await load();
const max = 2n ** 64n - 1n;

test('the samples', () => {
  expect(solve('wheel', '5 1 4')).toBe('1\n');
  expect(solve('cinema', '2\n4\n10^18')).toBe('0\n');
  expect(solve('sweets', '2\n6 4\n000111\n3 2\n000')).toBe('4\n0\n');
  expect(solve('josephus', Buffer.from('\uFEFFВвод\r\n41 3', 'utf16le'))).toBe('31\n');
  // CLRS, problem 14-2
  expect(josephus.order({ n: 7, k: 3 })).toEqual(Uint32Array.of(3, 6, 2, 7, 5, 1, 4));
  // Rosetta Code, "Josephus problem"
  const large = { n: 9876543210987654321n, k: 12031, m: 9876543210987654320n };
  expect(josephus.nth(large)).toBe(1946357796579138993n);
});

test('a number goes in as a bigint, a safe integer or text, and comes out as a bigint', () => {
  expect(wheel.start({ n: '2^64-1', k: 0, s: max - 2n })).toBe(max - 1n);
  expect(wheel.movesTo({ n: 6, k: 1, start: 0, bolt: 1 })).toBeNull();
  expect(cinema.wait({ periods: '3, 7', t: '1 000' })).toBe(1n);
  expect(cinema.nextTogether({ periods: ['2^64-1', max - 1n], t: 1 })).toBe(max * (max - 1n));
  expect(cinema.nextTogether({ periods: [2, 4], offsets: [1, 0], t: 0 })).toBeNull();
  for (const liked of ['4-6', [[4n, 6n]], [6, ['4', 5]], ['4-6']]) {
    expect(sweets.eaten({ n: 6, k: 4, liked })).toBe(4n);
  }
  expect(sweets.eaten({ n: 6, k: 4, liked: [] })).toBe(0n);
});

test('an order belongs to the caller', () => {
  const first = josephus.order({ n: 5, k: 2 });
  josephus.order({ n: 3e6, k: 3 }); // grows the heap
  expect([...first]).toEqual([2, 4, 1, 5, 3]);
  expect(first.buffer.byteLength).toBe(20);
});

test('the longest lists are solved', () => {
  const periods = Array.from({ length: 1000 }, (_, i) => max - BigInt(i));
  const minute = cinema.nextTogether({ periods, t: 1 });
  expect(minute > 10n ** 15000n && periods.every((period) => minute % period === 0n)).toBe(true);

  const n = 10 ** 6;
  const liked = Array.from({ length: 10 ** 5 }, (_, i) => 10 * i + 3);
  const turn = josephus.order({ n: n - 1, k: max }).findLastIndex((person) => person % 10 === 2);
  expect(sweets.eaten({ n, k: max, liked })).toBe(BigInt(turn + 2));
});

describe('errors', () => {
  const game = { n: 9, k: 2 };
  const huge = { n: 10n ** 18n, k: 10n ** 17n };
  test.each([
    ['out-of-range', 'k', () => wheel.start({ n: 5, k: max + 6n, s: 0 })],
    ['out-of-range', 'k', () => wheel.start({ n: 5, k: 10n ** 500n, s: 0 })],
    ['out-of-range', 'k', () => wheel.start({ n: 5, k: -1n, s: 0 })],
    ['out-of-range', 'k', () => wheel.start({ n: 5, k: 1e18, s: 0 })],
    ['out-of-range', 'k', () => wheel.start({ n: 5, k: Infinity, s: 0 })],
    ['syntax', 'k', () => wheel.start({ n: 5, k: 1.5, s: 0 })],
    ['syntax', 'k', () => wheel.start({ n: 5, k: Number.NaN, s: 0 })],
    ['syntax', 'k', () => wheel.start({ n: 5, k: '', s: 0 })],
    ['syntax', 'k', () => wheel.start({ n: 5, k: true, s: 0 })],
    ['syntax', 'n', () => wheel.start()],
    ['no-solution', 'k', () => wheel.start({ n: 6, k: 1, s: 0 })],
    ['out-of-range', 'bolt', () => wheel.movesTo({ n: 5, k: 1, start: 0, bolt: 5 })],
    ['syntax', 'periods', () => cinema.wait({ periods: [], t: 0 })],
    ['syntax', 'periods', () => cinema.wait({ periods: 3, t: 0 })],
    ['syntax', 'periods', () => cinema.wait({ periods: Array(2), t: 0 })],
    ['out-of-range', 'periods', () => cinema.wait({ periods: [3, 0], t: 0 })],
    ['too-large', 'periods', () => cinema.wait({ periods: Array(1001).fill(1), t: 0 })],
    ['syntax', 'offsets', () => cinema.wait({ periods: [3, 7], offsets: [1], t: 0 })],
    ['syntax', 'liked', () => sweets.eaten(game)],
    ['syntax', 'liked', () => sweets.eaten({ ...game, liked: [1], bits: '1' })],
    ['syntax', 'liked', () => sweets.eaten({ ...game, liked: [[1, 2, 3]] })],
    ['out-of-range', 'liked', () => sweets.eaten({ ...game, liked: ['9-4'] })],
    ['out-of-range', 'liked', () => sweets.eaten({ ...game, liked: [0] })],
    ['out-of-range', 'liked', () => sweets.eaten({ ...game, liked: [[6, 4]] })],
    ['syntax', 'liked', () => sweets.eaten({ ...game, liked: [[6]] })],
    ['out-of-range', 'liked', () => sweets.eaten({ ...game, liked: [[2, 10]] })],
    ['too-large', 'liked', () => sweets.eaten({ ...game, liked: Array(100_001).fill(1) })],
    ['syntax', 'bits', () => sweets.eaten({ ...game, bits: '101' })],
    ['too-large', 'k', () => sweets.eaten({ ...huge, liked: [123_456_789] })],
    ['too-large', 'k', () => josephus.survivor(huge)],
    ['too-large', 'k', () => josephus.turnOf({ ...huge, person: 123_456_789 })],
    ['too-large', 'n', () => josephus.order({ n: 50_000_001, k: 2 })],
    ['out-of-range', 'm', () => josephus.nth({ ...game, m: 0 })],
    ['out-of-range', 'person', () => josephus.turnOf({ ...game, person: 10 })],
    ['syntax', 'problem', () => solve('toString', '1')],
    ['syntax', 'input', () => solve('wheel', 514)],
    ['too-large', 'input', () => solve('wheel', `5 1 4${' '.repeat(32 << 20)}`)],
  ])('%s in %s (%#)', (code, field, call) => {
    const error = errorOf(call);
    expect(error).toBeInstanceOf(CircleworkError);
    expect(error).toMatchObject({ name: 'CircleworkError', code, field });
    expect(error.message).toMatch(new RegExp(`^${field}[:,] [^{}]{10,}$`));
  });

  test('a message names the field, the place and the cause', () => {
    expect(errorOf(() => solve('wheel', '5\n1 7')).message).toBe(
      's, line 2, column 3: 7 is too large: it must be from 0 to 4.',
    );
  });

  test('a refusal names the limit and what would work', () => {
    expect(errorOf(() => josephus.survivor(huge)).message).toMatch(/10¹⁰.*up to 10⁸ works/);
  });

  test('an input is not refused for a worst case that it is unlikely to meet', () => {
    const n = 10n ** 18n;
    const pitch = n / 1000n;
    const liked = Array.from({ length: 1000 }, (_, i) => [
      BigInt(i) * pitch + 1n,
      BigInt(i) * pitch + pitch / 2n,
    ]);
    let turn = n - 1n;
    while (josephus.nth({ n: n - 1n, k: 1e6, m: turn }) % pitch >= pitch / 2n) turn--;
    expect(sweets.eaten({ n, k: 1e6, liked })).toBe(turn + 1n);
    expect(solve('sweets', 'n=10^18 k=10^8 liked=1-4e17,5e17-1e18')).toBe(`${n}\n`);
  });

  test('the limit on work is for all tests of a text together', () => {
    const tests = 'n=10^18 k=10^8 liked=123456789\n'.repeat(100);
    expect(errorOf(() => solve('sweets', `100\n${tests}`))).toMatchObject({
      code: 'too-large',
      message: expect.stringMatching(/the 100 tests together.*give fewer at a time\.$/),
    });
    const oneHuge = '2\n3 2 010\nn=10^18 k=10^17 liked=123456789';
    expect(errorOf(() => solve('sweets', oneHuge)).message).toMatch(/test 2 could take/);
    const early = 'n=10^18 k=10^17 liked=10^17+1\n'.repeat(5000);
    expect(solve('sweets', `5000\n${early}`)).toBe('2\n'.repeat(5000));
  });

  test('the module works on after many errors', () => {
    for (let i = 0; i < 5000; i++) errorOf(() => solve('wheel', '5 1 2^x'));
    expect(solve('wheel', '5 1 4')).toBe('1\n');
  });
});
