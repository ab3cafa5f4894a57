// The page's Python, loaded once in this process and not in a browser's worker.
import { loadPyodide } from 'pyodide';
import { expect, test } from 'vitest';
import { checkSolution } from '../../web/packs/check/judging/check-solution.ts';
import { Judge } from '../../web/packs/check/judging/judge.ts';
import { Interpreter } from '../../web/packs/check/runners/python/interpreter.ts';
import { Pace } from '../../web/packs/check/runners/workers/pace.ts';
import { engine } from '../support/brief-check.js';
import { everyFourth, sampled } from '../support/long-pass.js';
import { pythonPrograms } from '../support/programs.js';

const python = new Interpreter(await loadPyodide({ jsglobals: {} }));
const rightPrograms = pythonPrograms.filter(({ results, isUnjudged }) => !results && !isUnjudged);

test.for(sampled(rightPrograms, everyFourth))(
  '$problem: $name gets full marks',
  async ({ problem, code }) => {
    const judge = new Judge(engine, problem, 1n);
    const { maxOutputBytes } = judge;
    python.load(code);
    const run = (input, seconds) =>
      python.run({ input, seconds, maxOutputBytes }, new Pace(() => {}));
    const report = await checkSolution(judge, { run }, 60, () => {});
    expect(report).toMatchObject({ isSettled: true, points: 100 });
  },
);
