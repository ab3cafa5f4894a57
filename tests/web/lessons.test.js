// Whatever the numbers, a lesson says what the plain simulation shows.
import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { costs as cinemaCosts } from '../../web/problems/cinema/claims.ts';
import { findProblem } from '../../web/problems/index.ts';
import { countOut, lessonOf, range, tighten, waitFor } from '../support/lessons.js';

const settings = { seed: 20261231, numRuns: 60 };
const grid = (...axes) =>
  axes.reduce((rows, axis) => rows.flatMap((row) => axis.map((one) => [...row, one])), [[]]);
const sample = (arbitrary) => fc.sample(arbitrary, settings);
const between = (min, max) => fc.integer({ min, max });
const huge = fc.bigInt({ min: 10n ** 9n, max: 10n ** 18n });
const bitsOf = (n, mask) => mask.toString(2).padStart(n, '0');

const inputs = {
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

const plain = (text) => text.replaceAll('\u202F', '');
const numbersIn = (text) => plain(text).match(/\d+/g)?.map(Number) ?? [];
const turnsOf = ({ play }) =>
  play.lastTurn > 150n ? [0n, play.lastTurn] : range(0, Number(play.lastTurn)).map(BigInt);
const captionsOf = (step) => turnsOf(step).map((turn) => step.play.figure({ turn }).sentence);
const lastCaption = ({ play }) => play.figure({ turn: play.lastTurn }).sentence;

/** Both sides of each equation that has only numbers, such as “(3 + 4) mod 5 = 2”. */
function equationsIn(text) {
  const number = String.raw`[(⌈]*\d+[)⌉]*`;
  const side = `${number}(?: (?:[+−·/%]|mod) ${number})*`;
  const equations = plain(text).matchAll(
    new RegExp(`(?<![\\w(⌈−]|(?:[+−·/%]|mod) |\\(\\d+, )(${side}) = (${side})(?![?\\d])`, 'g'),
  );
  const evaluated = (side) => {
    const [, top, bottom] = /⌈(.*) \/ (.*)⌉/.exec(side) ?? [];
    const code = side
      .replace(/⌈.*⌉/, `((${top} + ${bottom} − 1) / ${bottom})`)
      .replace(/\d+/g, '$&n')
      .replaceAll('−', '-')
      .replaceAll('·', '*')
      .replaceAll('mod', '%');
    return Function(`return ${code}`)();
  };
  return [...equations].map(([whole, left, right]) => ({
    whole,
    left: evaluated(left),
    right: evaluated(right),
  }));
}

test('the reader of equations finds a false one', () => {
  const found = equationsIn('So J(3) = (1 + 3) mod 3 = 2, and 1 + ⌈(7 − 2) / 4⌉ = 3; k + 1 = 4.');
  expect(found.map(({ left, right }) => [left, right])).toEqual([
    [1n, 2n],
    [3n, 3n],
  ]);
});

const givenOf = ({ values }) =>
  Object.fromEntries(Object.entries(values ?? {}).map(([key, value]) => [key, Number(value)]));
const answersOf = ({ predictions }) => predictions.map(({ answer }) => Number(answer));

function sweetsOf({ values: { n, k, bits, liked } }) {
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
const claims = {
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

const judgeText = {
  wheel: ({ values: { n, k, s } }) => `${n} ${k} ${s}\n`,
  cinema: ({ values: { periods, t } }) => `${periods.replace(',', '\n')}\n${t}\n`,
  josephus: ({ values: { n, k } }) => `${n} ${k}\n`,
  sweets(step) {
    const { n, k, isLiked } = sweetsOf(step);
    return `1\n${n} ${k}\n${range(1, n)
      .map((item) => Number(isLiked(item)))
      .join('')}\n`;
  },
};

describe.each(Object.keys(inputs))('%s', (id) => {
  /** Many inputs share a step, such as one on the lesson's own numbers. */
  function distinctSteps(language) {
    const steps = inputs[id].flatMap((input) => lessonOf(id, input, { language }));
    return [
      ...new Map(steps.map((step) => [JSON.stringify([step.number, step.values]), step])).values(),
    ];
  }
  const steps = distinctSteps('en');

  test('each claim is what the simulation shows', () => {
    const checked = new Set();
    for (const step of steps.filter(({ number }) => number in claims[id])) {
      claims[id][step.number](step, givenOf(step), step.values.periods?.split(',').map(Number));
      checked.add(step.number);
    }
    expect(checked).toEqual(new Set(Object.keys(claims[id])));
  });

  test.each(['en', 'ru'])('in %s every equation holds, and no sentence has a hole', (language) => {
    let count = 0;
    for (const step of language === 'en' ? steps : distinctSteps(language)) {
      const text = [...step.words, ...captionsOf(step), ...(step.working ?? [])].join('\n');
      expect(text).not.toMatch(/undefined|NaN|: \.|\[object/);
      const equations = equationsIn(text);
      expect(equations.filter(({ left, right }) => left !== right)).toEqual([]);
      count += equations.length;
    }
    expect(count).toBeGreaterThan(1000);
  });

  test.each(Object.keys(findProblem(id).lesson.scores))(
    'the lines and variables shown for %s are Python’s',
    (name) => {
      const traced = steps.filter(({ trace }) => trace?.program === name);
      const command = ['tests/support/trace.py', `web/problems/${id}/solutions/${name}.py`];
      const options = { input: JSON.stringify(traced.map(judgeText[id])), maxBuffer: 1 << 28 };
      const runs = JSON.parse(execFileSync('python3', command, options));
      expect(runs.length).toBeGreaterThan(10);
      traced.forEach(({ trace, play }, i) => {
        const shown = JSON.parse(
          JSON.stringify(trace.lines, (_, value) =>
            typeof value === 'bigint' ? Number(value) : value,
          ),
        );
        const lit = new Set(shown.map(({ comment }) => comment));
        const run = runs[i].lines.filter(({ comment }) => lit.has(comment));
        expect(run).toMatchObject(shown.map(({ comment, variables }) => ({ comment, variables })));
        expect(`${shown.at(-1).prints}\n`).toBe(runs[i].output);
        expect(Number(play.lastTurn) + 1).toBe(shown.length);
      });
    },
  );

  test('it always starts by hand, with a prediction and a program, before the harder part', () => {
    const outline = (input) =>
      lessonOf(id, input).map(({ number, isHard }) => `${number}${isHard ? '*' : ''}`);
    for (const input of inputs[id].filter((_, i) => i % 5 === 0)) {
      const easy = lessonOf(id, input).filter(({ isHard }) => !isHard);
      expect(Number(easy[0].values.n ?? 0)).toBeLessThanOrEqual(12);
      expect(easy[1].predictions.length).toBeGreaterThan(0);
      expect(easy.some(({ trace }) => trace)).toBe(true);
      expect(outline(input)).toEqual(outline({}));
    }
  });

  test('while an answer is hidden, no step is about that input', () => {
    const { givesAway, lesson } = findProblem(id);
    const own = lessonOf(id, lesson.standIns[0]).concat(lessonOf(id, lesson.standIns[1]));
    for (const input of [...inputs[id], ...own.flatMap(({ values }) => values ?? [])]) {
      const hidden = Object.fromEntries(
        Object.entries(input).map(([key, value]) => [key, `${value}`]),
      );
      const shown = lessonOf(id, input, { isHidden: true }).flatMap(
        ({ values, alsoAnswers = [] }) => [values ?? [], alsoAnswers].flat(),
      );
      expect(
        shown.filter((values) => givesAway(values, hidden)),
        JSON.stringify(hidden),
      ).toEqual([]);
    }
  });
});

test('the longest wait is as long as its chart says', () => {
  const [{ size, steps }] = cinemaCosts;
  expect(waitFor([Number(size), Number(size)], 1)).toBe(Number(steps));
});

test('the pointer of a wound-up timeline stands on its minute', () => {
  const { play } = lessonOf('cinema', { periods: '10,15', t: 55 }).find(
    ({ number }) => number === '2',
  );
  const { shapes } = play.figure({ turn: 20n }).scene({ width: 600, height: 500 }, 1);
  const tip = Number(/^M([\d.]+)/.exec(shapes.at(-1).path)[1]);
  expect(tip).toBeCloseTo(shapes.findLast(({ text }) => text === '20').at.x, 1);
});

test('on a phone, every number of a long game’s rows can be read', () => {
  for (const step of lessonOf('sweets', { n: 16, k: 9, liked: '2-3,7,9-16' }).filter(({ number }) =>
    '456'.includes(number),
  )) {
    for (const turn of turnsOf(step)) {
      const labels = step.play
        .figure({ turn })
        .scene({ width: 340, height: 272 }, 1)
        .shapes.filter(({ text }) => text);
      expect(Math.min(...labels.map(({ size }) => size))).toBeGreaterThan(11);
    }
  }
});
