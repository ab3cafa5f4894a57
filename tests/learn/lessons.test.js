// Whatever the numbers, a lesson says what the plain simulation shows.

import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { findProblem } from '../../web/core/problem/catalogue.ts';
import { judgingOf, posingOf } from '../../web/packs/check/judging/problems.ts';
import { lessonOf as givenLesson } from '../../web/packs/learn/problems.ts';
import { costs as cinemaCosts } from '../../web/problems/cinema/lesson/claims.ts';
import { claims, givenOf, sweetsOf } from '../support/lessons/claims.js';
import { inputs } from '../support/lessons/inputs.js';
import { captionsOf, equationsIn, turnsOf } from '../support/lessons/reading.js';
import { lessonOf, range, waitFor } from '../support/lessons.js';
import { sampled } from '../support/long-pass.js';

test('the reader of equations finds a false one', () => {
  const found = equationsIn('So J(3) = (1 + 3) mod 3 = 2, and 1 + ⌈(7 − 2) / 4⌉ = 3; k + 1 = 4.');
  expect(found.map(({ left, right }) => [left, right])).toEqual([
    [1n, 2n],
    [3n, 3n],
  ]);
});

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
  function distinctSteps(language, chosen = inputs[id]) {
    const steps = chosen.flatMap((input) => lessonOf(id, input, { language }));
    return [
      ...new Map(steps.map((step) => [JSON.stringify([step.number, step.values]), step])).values(),
    ];
  }
  const steps = distinctSteps('en');

  test('each known mistake links to a step that exists', () => {
    const { mistakes, lessonSteps } = judgingOf(id);
    expect(Object.keys(lessonSteps)).toEqual(expect.arrayContaining(Object.keys(mistakes.en)));
    for (const place of Object.values({ ...posingOf('ring').lessonSteps, ...lessonSteps })) {
      const [problem, step] = typeof place === 'string' ? [id, place] : place;
      expect(lessonOf(problem, inputs[problem][0]).map(({ number }) => number)).toContain(step);
    }
  });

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
    for (const step of distinctSteps(
      language,
      sampled(inputs[id], (_, i) => i % 3 === 0),
    )) {
      const text = [...step.words, ...captionsOf(step), ...(step.working ?? [])].join('\n');
      expect(text).not.toMatch(/undefined|NaN|: \.|\[object/);
      const equations = equationsIn(text);
      expect(equations.filter(({ left, right }) => left !== right)).toEqual([]);
      count += equations.length;
    }
    expect(count).toBeGreaterThan(300);
  });

  test.each(Object.keys(givenLesson({ id }).scores))(
    'the lines and variables shown for %s are Python’s',
    (name) => {
      const traced = steps.filter(({ trace }) => trace?.program === name);
      const command = ['tests/support/trace.py', `web/problems/${id}/lesson/solutions/${name}.py`];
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
    const { givesAway } = findProblem(id);
    const lesson = givenLesson({ id });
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
