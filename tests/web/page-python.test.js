// The page's Python, loaded once in this process and not in a browser's worker.
import { loadPyodide } from 'pyodide';
import { expect, test } from 'vitest';
import { checkSolution } from '../../web/packs/check/judging/check-solution.ts';
import { Judge } from '../../web/packs/check/judging/judge.ts';
import { sourceOf } from '../../web/packs/check/judging/source-files.ts';
import { Interpreter } from '../../web/packs/check/runners/python/interpreter.ts';
import { Pace } from '../../web/packs/check/runners/workers/pace.ts';
import { engine } from '../support/brief-check.js';
import { everyFourth, sampled } from '../support/long-pass.js';
import { pythonPrograms } from '../support/programs.js';

const python = new Interpreter(await loadPyodide({ jsglobals: {} }));
const rightPrograms = pythonPrograms.filter(({ results, isUnjudged }) => !results && !isUnjudged);

function check(problem, code) {
  const judge = new Judge(engine, problem, 1n);
  const { maxOutputBytes } = judge;
  python.load(code);
  const run = (input, seconds) =>
    python.run({ input, seconds, maxOutputBytes }, new Pace(() => {}));
  return checkSolution(judge, { run }, 60, () => {});
}

test.for(sampled(rightPrograms, everyFourth))(
  '$problem: $name gets full marks',
  async ({ problem, code }) => {
    expect(await check(problem, code)).toMatchObject({ isSettled: true, points: 100 });
  },
);

test.each([
  ['a comment', '# \xee\xf2\xe2\xe5\xf2', { isSettled: true, points: 100 }],
  ['a declared name', '# coding: cp1251\n\xff = 1', { isSettled: true, points: 100 }],
  ['an undeclared name', '\xff = 1', { isSettled: false, doubt: { reason: 'encoding' } }],
])('a file with %s in Windows-1251 gets its score or none', async (_, start, report) => {
  const text = `${start}\nn, k, s = map(int, input().split())\nprint((s + k + 1) % n)`;
  const { code } = sourceOf(engine, Buffer.from(text, 'latin1'), 'python');
  expect(await check('wheel', code)).toMatchObject(report);
});
