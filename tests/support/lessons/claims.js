import { expect } from 'vitest';
import { countOut, range, tighten, waitFor } from '../lessons.js';
import { captionsOf, lastCaption, numbersIn, plain } from './reading.js';

export const givenOf = ({ values }) =>
  Object.fromEntries(Object.entries(values ?? {}).map(([key, value]) => [key, Number(value)]));
const answersOf = ({ predictions }) => predictions.map(({ answer }) => Number(answer));

export function sweetsOf({ values: { n, k, bits, liked } }) {
  const listed = liked
    ?.split(',')
    .flatMap((one) => range(...[one.split('-')[0], one.split('-').at(-1)].map(Number)));
  const isLiked = (item) => (bits ? bits[item - 1] === '1' : listed.includes(item));
  const all = countOut(Number(n), Number(k), true);
  return {
    n: Number(n),
    k: Number(k),
    all,
    isLiked,
    eaten: all.slice(0, all.findLastIndex(({ item }) => isLiked(item)) + 1),
  };
}

/** By step: what it claims, against the simulation. */
export const claims = {
  wheel: {
    1: (step, { n, k }) => expect(numbersIn(lastCaption(step)).at(-1)).toBe(tighten(n, k, 0)[1]),
    1.1: (step, { n, k }) => expect(answersOf(step)).toEqual(tighten(n, k, 0).slice(1)),
    2: (step, { n, k }) =>
      expect(step.words[1]).toContain(`really bolt ${tighten(n, k, n - 1)[1]}:`),
    2.1: (step, { n, k, s }) =>
      expect(tighten(n, k, numbersIn(lastCaption(step))[0])[n - 1]).toBe(s),
    3: (step, { n, k, s }) => expect(tighten(n, k, numbersIn(lastCaption(step))[1])[n - 1]).toBe(s),
    4(step, { n, k }) {
      const divisor = Number(/multiples of (\d+)/.exec(step.words[1])[1]);
      expect(divisor).toBeGreaterThan(1);
      expect(tighten(n, k, 0).sort((a, b) => a - b)).toEqual(
        range(0, n - 1).filter((bolt) => bolt % divisor === 0),
      );
    },
    5: (step, { n, k, s }) =>
      expect(tighten(n, k, numbersIn(lastCaption(step)).at(-1))[n - 1]).toBe(s),
    6: (step, { k, s }) =>
      expect(plain(step.words[1]).replace('−', '-')).toContain(`into ${(s + k + 1) | 0}.`),
  },
  cinema: {
    1.1: (step, { t }, periods) =>
      expect(answersOf(step)).toEqual(periods.map((period) => t + waitFor([period], t))),
    4: (step, { t }, periods) => expect(Number(step.play.lastTurn)).toBe(waitFor(periods, t)),
    5: (_, { t }, periods) => expect(waitFor(periods, t)).toBe(0),
    6(step, { t }, periods) {
      const [, wait, hall] = numbersIn(lastCaption(step));
      const period = periods[hall - 1];
      expect([wait, wait]).toEqual([waitFor(periods, t), waitFor([period], t)]);
      expect(-t % period).toBeLessThan(0);
      expect(step.play.figure({ turn: 0n }).facts).toEqual([
        `Python: −${t} % ${period} = ${wait}`,
        `C++: −${t} % ${period} = −${t % period}`,
      ]);
    },
    7: ({ values: { t } }, _, periods) => {
      for (const period of periods.map(BigInt))
        expect(BigInt(Number(t)) % period).not.toBe(BigInt(t) % period);
    },
  },
  sweets: {
    1(step) {
      const eaten = captionsOf(step).map((caption) => Number(/eats sweet (\d+)/.exec(caption)[1]));
      expect(eaten).toEqual(sweetsOf(step).eaten.map(({ item }) => item));
    },
    1.1: (step) =>
      expect(answersOf(step)).toEqual(
        sweetsOf(step)
          .eaten.slice(1)
          .map(({ item }) => item),
      ),
    2(step) {
      const { all, eaten } = sweetsOf(step);
      const moves = eaten.flatMap(({ item }, turn) =>
        all.slice(turn).filter((later) => later.item > item),
      );
      expect(numbersIn(lastCaption(step))).toEqual([moves.length]);
    },
    3(step, { n, k }) {
      const people = captionsOf(step)
        .slice(1)
        .map((caption) => numbersIn(caption)[1]);
      expect(people).toEqual(
        countOut(n - 1, k)
          .slice(0, people.length)
          .map(({ item }) => item),
      );
    },
    4(step, { k }) {
      const { all, eaten } = sweetsOf(step);
      captionsOf(step).forEach((caption, lap) => {
        const rowOf = (number) =>
          all
            .filter((one) => one.lap >= number)
            .map(({ item }) => item)
            .sort((a, b) => a - b);
        const [row, taken] = [rowOf(lap), eaten.filter((one) => one.lap === lap)];
        const said = numbersIn(caption);
        expect([...said.slice(0, 3), said.at(-1)]).toEqual([
          lap + 1,
          taken.length,
          row.length,
          row.indexOf(taken[0].item),
        ]);
        const before = all.findLast((one) => one.lap === lap - 1)?.item;
        if (lap > 0)
          expect(said.slice(3, 7)).toEqual([
            k,
            1,
            row.filter((item) => item > before).length,
            row.length,
          ]);
      });
    },
    6(step) {
      const { eaten } = sweetsOf(step);
      const now = eaten.filter(({ lap }) => lap === eaten.at(-1).lap).length;
      expect(numbersIn(step.words[1]).slice(1)).toEqual([eaten.length - now, now]);
      expect(numbersIn(lastCaption(step)).at(-1)).toBe(eaten.length);
    },
    7: (step, { n, k }) => expect(numbersIn(step.words[1]).at(-1)).toBeLessThan(k * Math.log(n)),
  },
  josephus: {
    1: (step, { n, k }) => expect(step.words[1]).toContain(`person ${countOut(n, k)[0].item}.`),
    1.1: (step, { n, k }) =>
      expect(answersOf(step)).toEqual(
        countOut(n, k)
          .slice(1, -1)
          .map(({ item }) => item),
      ),
    2(step, { n, k }) {
      const [first, ...rest] = countOut(n, k).map(({ item }) => item - 1);
      expect(step.words[1]).toContain(`Seat ${first} is emptied`);
      const names = step.play
        .figure({ turn: 1n })
        .facts.at(-1)
        .split(';')
        .map((item) => numbersIn(item)[0]);
      expect(rest.map((seat) => names[seat])).toEqual(
        countOut(n - 1, k).map(({ item }) => item - 1),
      );
      expect(rest.map((seat) => (names[seat] + k) % n)).toEqual(rest);
    },
    4(step, { n }) {
      const [, power] = /As \d+ = (\d+)/.exec(step.words[1]);
      expect(Math.log2(power) % 1).toBe(0);
      expect(numbersIn(lastCaption(step))).toEqual([Number(power), countOut(n, 2).at(-1).item]);
    },
    5(step, { n }) {
      const bits = lastCaption(step)
        .split(' → ')
        .map((one) => Number.parseInt(one, 2));
      expect(bits).toEqual([n, countOut(n, 2).at(-1).item]);
    },
    6(step, { n, k }) {
      const taken = countOut(n, k)
        .filter(({ lap }) => lap === 0)
        .map(({ item }) => item);
      expect(taken).toEqual(range(1, n).filter((item) => item % k === 0));
      expect(step.words[1]).toContain(`= ${taken.length} of them`);
    },
    7(step, { n, k }) {
      const gone = countOut(n, k).slice(0, -1);
      const [, , laps, , hugeLaps] = numbersIn(step.words[1]);
      expect(laps).toBe(gone.at(-1).lap + 1);
      expect(laps).toBeLessThanOrEqual(k * Math.log(n));
      expect(hugeLaps).toBeLessThanOrEqual(k * Math.log(1e18));
      expect(gone.filter(({ lap }) => lap < k).length).toBeGreaterThan(n / 2);
    },
  },
};
