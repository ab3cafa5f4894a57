import { load } from 'circlework';
import fc from 'fast-check';
import { expect, test } from 'vitest';

fc.configureGlobal({ seed: 1533, numRuns: 200 });

const { solve, wheel, cinema, sweets, josephus } = await load();

/** Drawn by bit length, so that small and huge values both occur. */
const whole = (min, bits = 64) =>
  fc.integer({ min: 1, max: bits }).chain((length) => fc.bigInt(min, 2n ** BigInt(length) - 1n));
const check = (...args) => fc.assert(fc.property(...args));

function simulate(n, k, firstLeavesFirst = false) {
  const circle = Array.from({ length: n }, (_, i) => i + 1);
  const order = firstLeavesFirst ? [circle.shift()] : [];
  for (let at = 0; circle.length > 0; ) {
    at = Number((BigInt(at) + k - 1n) % BigInt(circle.length));
    order.push(...circle.splice(at, 1));
  }
  return order;
}

test('wheel: moves agree with BigInt arithmetic', () => {
  check(whole(1n), whole(0n), whole(0n), whole(0n), (n, k, from, moves) => {
    const start = from % n;
    const bolt = wheel.boltAt({ n, k, start, moves });
    expect(bolt).toBe((start + moves * (k + 1n)) % n);
    const fewest = wheel.movesTo({ n, k, start, bolt });
    expect(fewest).toBeLessThanOrEqual(moves % n);
    expect(wheel.boltAt({ n, k, start, moves: fewest })).toBe(bolt);
  });
});

test('cinema: a planted common start is found', () => {
  const halls = fc.array(whole(1n), { minLength: 1, maxLength: 6 });
  check(halls, whole(0n), whole(0n), (periods, planted, before) => {
    const offsets = periods.map((period) => planted % period);
    const t = before % (planted + 1n);
    const minute = cinema.nextTogether({ periods, offsets, t });
    expect(t <= minute && minute <= planted).toBe(true);
    expect(periods.map((period) => minute % period)).toEqual(offsets);
    expect(cinema.wait({ periods, offsets, t })).toBeLessThanOrEqual(minute - t);
  });
});

test('josephus: all four questions match a simulation', () => {
  check(fc.integer({ min: 1, max: 3000 }), whole(1n), fc.nat(), (n, k, pick) => {
    const order = simulate(n, k);
    const m = (pick % n) + 1;
    expect(josephus.order({ n, k }).join()).toBe(order.join());
    expect(josephus.survivor({ n, k })).toBe(BigInt(order.at(-1)));
    expect(josephus.nth({ n, k, m })).toBe(BigInt(order[m - 1]));
    expect(josephus.turnOf({ n, k, person: order[m - 1] })).toBe(BigInt(m));
  });
});

test('sweets: bits, positions and judge text match a simulation', () => {
  const likes = fc.array(fc.constantFrom(0, 0, 0, 1), {
    minLength: 1,
    maxLength: 300,
    size: 'max',
  });
  check(likes, whole(1n), (flags, k) => {
    const n = flags.length;
    const eaten = BigInt(simulate(n, k, true).findLastIndex((sweet) => flags[sweet - 1]) + 1);
    const liked = flags.flatMap((flag, i) => (flag ? [i + 1] : []));
    expect(sweets.eaten({ n, k, bits: flags.join('') })).toBe(eaten);
    expect(sweets.eaten({ n, k, liked })).toBe(eaten);
    expect(solve('sweets', `n=${n} k=${k} liked=${liked}`)).toBe(`${eaten}\n`);
  });
});

test('sweets: for huge n, the answer is the latest turn among the liked', () => {
  check(whole(0n, 63), whole(1n, 8), whole(0n), (extra, k, place) => {
    const n = extra + 10n;
    const first = 2n + (place % (n - 5n));
    const turns = [0n, 1n, 2n].map((i) =>
      josephus.turnOf({ n: n - 1n, k, person: first + i - 1n }),
    );
    const [latest] = turns.sort((a, b) => Number(b - a));
    expect(sweets.eaten({ n, k, liked: [[first, first + 2n]] })).toBe(latest + 1n);
  });
});

test('reader: every spelling of a number gives that number', () => {
  const grouped = (mark) => (x) => x.toLocaleString('en').replaceAll(',', mark);
  const spellings = fc.constantFrom(
    ...[',', ' ', '\u00A0', '\u202F', '_', "'"].map(grouped),
    (x) => `${String(x)[0]}.${String(x).slice(1)}0e${String(x).length - 1}`,
    (x) => `${x / 10n ** 9n}·10⁹ + ${x % 10n ** 9n}`,
    (x) => `2**{64}-${2n ** 64n - x}`,
  );
  check(whole(0n), spellings, (x, spell) => {
    expect(cinema.wait({ periods: [1], offsets: [spell(x)], t: 0 })).toBe(x);
  });
});

test('reader: any text gives an answer or one of the four codes', () => {
  const scraps = fc.constantFrom(...'0123 ,\n^-=nks.e', '\uD800', '\0', 'liked=');
  check(
    fc.constantFrom('wheel', 'cinema', 'sweets'),
    fc.string({ unit: scraps }),
    (problem, text) => {
      let outcome;
      try {
        outcome = solve(problem, text);
      } catch (error) {
        outcome = error.code;
      }
      expect(outcome).toMatch(/^((\d+\n)+|syntax|out-of-range|no-solution|too-large)$/);
    },
  );
});
