import { load } from 'circlework';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { errorOf } from '../support/errors.js';

const { ring, josephus, solve } = await load();
const max = 2n ** 64n - 1n;

test('published answers', () => {
  // Codeforces 659A
  expect(ring.at({ n: 6, start: 2, steps: [-5], moves: 1 })).toBe(3n);
  // The ring road of 109 km, a Russian school exercise
  expect(ring.at({ n: 109, first: 0, steps: [60], moves: 2 })).toBe(11n);
  expect(ring.at({ n: 109, first: 0, steps: [-1], moves: 1 })).toBe(108n);
  // acmp 777
  expect(ring.movesTo({ n: 12, start: 10, steps: [1], to: 12 })).toBe(2n);
  // Timus 1521
  expect(ring.order({ n: 5, steps: [3] })).toEqual(Uint32Array.of(3, 1, 5, 2, 4));
  // Codeforces 792B, whose counts are one less
  const rhyme = { n: 7, steps: [11, 5, 12, 5, 2] };
  expect([1, 2, 3, 4, 5].map((m) => ring.leaver({ ...rhyme, m }))).toEqual([4n, 2n, 5n, 6n, 1n]);
  // UVa 1394
  expect(ring.leaver({ n: 10000, steps: [10000], m: 10000 })).toBe(2019n);
});

test.each([
  [[-5n]],
  [-5],
  [['−5']],
  ['-5'],
  ['–5'],
  ['— 5'],
  ['‑5'],
  ['-0.5e1'],
  [['-1 001']],
  ['\uFEFF-5\r\n'],
])('the step %o is read as a negative one', (steps) =>
  expect(ring.at({ n: 6, start: 2, steps, moves: 1 })).toBe(3n),
);

test('steps go up to 2^64−1 in size', () => {
  for (const steps of [[-max], '-2^64+1', `−${max}`])
    expect(ring.at({ n: max - 1n, first: 0, steps, moves: max })).toBe(max - 2n);
});

test.each([
  [{ start: 7 }, 'out-of-range', 'start: 7 is too large: it must be from 1 to 6.'],
  [{ start: 0 }, 'out-of-range', 'start: 0 is too small: it must be from 1 to 6.'],
  [{ first: 0, start: 6 }, 'out-of-range', 'start: 6 is too large: it must be from 0 to 5.'],
  [{ first: 2 }, 'out-of-range', 'first: 2 is too large: it must be from 0 to 1.'],
  [{ n: 0 }, 'out-of-range', 'n: 0 is too small'],
  [{ m: 7 }, 'out-of-range', 'm: 7 is too large: it must be from 1 to 6.'],
  [{ steps: [3, 0] }, 'out-of-range', 'steps: a count cannot be 0. It must be from 1 to 2⁶⁴−1'],
  [{ steps: '-0' }, 'out-of-range', 'steps: a count cannot be 0'],
  [{ steps: [] }, 'syntax', 'steps: a value is missing'],
  [{ steps: undefined }, 'syntax', 'steps: a value is missing'],
  [{ steps: Array(1001).fill(1) }, 'too-large', 'at most 1000 items'],
  [{ steps: '1 '.repeat(1001) }, 'too-large', 'at most 1000 items'],
  [{ steps: [-max - 1n] }, 'out-of-range', '-18446744073709551616 is below the least'],
  [{ steps: '-2^64' }, 'out-of-range', '-2^64 is below the least'],
  [{ steps: [-1.5] }, 'syntax', '-1.5 is not a whole number'],
  [{ steps: [-1e18] }, 'out-of-range', 'Pass a bigint or a string'],
  [{ steps: '3-2' }, 'syntax', '“3-2” may be one number or two'],
  [{ steps: '3 – 2' }, 'syntax', 'may be one number or two'],
  [{ steps: '-1 000' }, 'syntax', 'looks like one number in pieces'],
  [{ steps: '-1,000' }, 'syntax', 'looks like one number in pieces'],
  [{ steps: '-' }, 'syntax', 'is not a number'],
  [
    { n: 10 ** 9, steps: [1, 2] },
    'too-large',
    'n: with counts that change, n may be at most 50000000',
  ],
  [{ n: max, steps: [-(10n ** 12n)], m: max }, 'too-large', 'With this n, a count up to'],
])('%o is refused', (change, code, message) => {
  const error = errorOf(() => ring.leaver({ n: 6, steps: [2], m: 1, ...change }));
  expect(error.code).toBe(code);
  expect(error.message).toContain(message);
});

test('a place may never be reached, or too late', () => {
  expect(ring.movesTo({ n: 12, steps: [9], to: 2 })).toBeNull();
  expect(ring.movesTo({ n: 12, steps: [0], to: 1 })).toBe(0n);
  const late = errorOf(() => ring.movesTo({ n: max, steps: [1, 0], to: max }));
  expect([late.code, late.field]).toEqual(['too-large', 'to']);
});

test.each([
  ['n=6 start=2 steps=-5 moves=1', '3'],
  ['moves = 1\r\nsteps = −5\r\nStart = 2\r\nN = 6\r\n', '3'],
  ['n=6, start=2, steps=–5, moves=1\nOutput\n3', '3'],
  ['n;start;steps;moves\n6;2;-5;1', '3'],
  ['n,steps,rule\n7,"3,-2",out', '6'],
  ['n=7 steps=3, -2 rule=OUT moves=4', '2'],
  ['rule=out n=41 steps=3', '31'],
  ['n=12 start=10 steps=1 to=12', '2'],
  ['n=12 steps=3 to=2', '-1'],
  ['n=12 steps=3 to=2 moves=0', '1'],
  ['Input\nn=5 steps=1 moves=1\nOutput\n2\nInput\nn=5 steps=2 rule=out\nOutput\n3', '2\n3'],
])('the text %j gives %j', (text, answer) => expect(solve('ring', text)).toBe(`${answer}\n`));

test.each([
  ['6 2 -5', 'input, line 1, column 1: “6” needs a label'],
  ['n=6 steps=1 move=3', '“move” is not a label here'],
  ['n=6 steps=1', 'moves: a value is missing'],
  ['n=6 moves=1', 'steps, line 1, column 12: a value is missing'],
  ['n=6 steps=1 rule=jump', 'rule, line 1, column 18: “jump” is not one of walk, out'],
  ['n=6 steps=1 moves=1 to=9', 'to, line 1, column 24: 9 is too large: it must be from 1 to 6'],
  ['n=6 steps=2,0 rule=out', 'steps, line 1, column 11: a count cannot be 0'],
  ['n=6 steps=2 rule=out moves=7', 'moves, line 1, column 28: 7 is too large'],
])('the text %j is refused', (text, message) => {
  expect(errorOf(() => solve('ring', text)).message).toContain(message);
});

/** With a list that is closed up after each turn. */
function countOut({ n, first, start, steps }, turns = n) {
  const left = Array.from({ length: n }, (_, i) => first + i);
  let next = start - first + (steps[0] < 0n ? 1 : 0);
  return Array.from({ length: turns }, (_, turn) => {
    const [step, size] = [steps[turn % steps.length], BigInt(left.length)];
    next = Number((((BigInt(next) + (step < 0n ? step : step - 1n)) % size) + size) % size);
    return left.splice(next, 1)[0];
  });
}

test('the order matches a plain list, over several batches and blocks', () => {
  const count = fc.oneof(fc.bigInt(-99n, 99n), fc.bigInt(-max, max)).filter((step) => step !== 0n);
  const small = fc.bigInt(-90n, 90n).filter((step) => step !== 0n);
  const course = fc.record({
    n: fc.integer({ min: 1, max: 6000 }),
    first: fc.integer({ min: 0, max: 1 }),
    place: fc.nat(),
    steps: fc.oneof(...[small, count].map((one) => fc.array(one, { minLength: 1, maxLength: 4 }))),
  });
  const matches = ({ place, ...rest }) => {
    const input = { ...rest, start: rest.first + (place % rest.n) };
    expect([...ring.order(input)]).toEqual(countOut(input));
  };
  fc.assert(fc.property(course, matches), { seed: 1, numRuns: 150 });
  // Past four million, the tree is searched in parts.
  for (const n of [200_000, 4_200_000]) {
    const input = { n, first: 0, start: 77, steps: [-(10n ** 18n), 3n, max] };
    const order = ring.order(input);
    expect([...order.subarray(0, 100)]).toEqual(countOut(input, 100));
    expect(
      order
        .slice()
        .sort()
        .every((place, i) => place === i),
    ).toBe(true);
    expect(ring.leaver({ ...input, m: n })).toBe(BigInt(order.at(-1)));
  }
});

test('one count is Josephus, even if it is listed twice', () => {
  const n = 10n ** 18n;
  const survivor = josephus.survivor({ n, k: 1000 });
  expect(ring.leaver({ n, steps: [1000, 1000], m: n })).toBe(survivor);
  expect(ring.leaver({ n, start: n, steps: [-1000], m: n })).toBe(n + 1n - survivor);
});
