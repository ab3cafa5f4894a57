// The page's Python, loaded once in this process and not in a browser's worker.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { describe, expect, test } from 'vitest';
import { checkSolution } from '../../web/packs/check/judging/check-solution.ts';
import { Judge } from '../../web/packs/check/judging/judge.ts';
import { sourceOf } from '../../web/packs/check/judging/source-files.ts';
import { Interpreter } from '../../web/packs/check/runners/python/interpreter.ts';
import { Pace } from '../../web/packs/check/runners/workers/pace.ts';
import { engine } from '../support/brief-check.js';
import { everyFourth, sampled } from '../support/long-pass.js';
import { python, pythonRunner, startPyodide } from '../support/page-python.js';
import { pythonPrograms } from '../support/programs.js';

const rightPrograms = pythonPrograms.filter(({ results, isUnjudged }) => !results && !isUnjudged);

function check(problem, code) {
  const judge = new Judge(engine, problem, 1n);
  return checkSolution(judge, pythonRunner(code, judge.outputLimit), 60, () => {});
}

test.for(sampled(rightPrograms, everyFourth))(
  '$problem: $name gets full marks',
  async ({ problem, code }) => {
    expect(await check(problem, code)).toMatchObject({ isSettled: true, points: 100 });
  },
);

function runOnce(code, seconds = 60) {
  python.load(code);
  return python.run({ input: '', seconds, maxOutputBytes: 100 }, new Pace(() => {}));
}

test('no module of the library is compiled at the start, and a traceback still quotes it', () => {
  const listing = `import sys
origins = [getattr(module.__spec__, "origin", None) or "" for module in sys.modules.values()]
print(*{origin.rpartition(".")[2] for origin in origins if ".zip/" in origin})`;
  expect(runOnce(listing).output).toBe('pyc\n');
  expect(runOnce('import random\nrandom.choice([])').error).toMatch(
    /random\.py", line \d+, in choice\n +raise IndexError/,
  );
});

test.each([
  ['one file', 'f = open("a", "wb")\nwhile 1: f.write(bytes(2**24))'],
  ['many files', 'for i in range(99): open(str(i), "wb").write(bytes(2**24))'],
  ['appending', 'while 1: open("a", "ab").write(bytes(2**24))'],
  ['a seek', 'f = open("a", "wb")\nf.seek(2**30)\nf.write(b"x")\nf.close()'],
  ['truncate', 'open("a", "wb").truncate(2**30)'],
  [
    'deleted files that are open',
    'import os\nkept = []\nwhile 1:\n kept += [open("a", "wb")]\n kept[-1].write(bytes(2**24))\n os.remove("a")',
  ],
  ['the error stream', 'import os\nwhile 1: os.write(2, bytes(2**24))'],
  ['a pipe', 'import os\n_, end = os.pipe()\nwhile 1: os.write(end, bytes(2**24))'],
  ['a catch of everything', 'try:\n open("a", "wb").truncate(2**30)\nexcept BaseException:\n pass'],
])('%s cannot take more than the cap on files', (_, code) => {
  expect(runOnce(code).verdict).toBe('disk');
  expect(runOnce('import os\nprint(os.listdir())').output).toBe("['solution.py']\n");
});

test.each([
  ['written over', 'for _ in range(20): open("a", "wb").write(bytes(2**24))'],
  [
    'deleted',
    'import os\nfor i in range(20):\n open(str(i), "wb").write(bytes(2**24))\n os.remove(str(i))',
  ],
])('a file that is %s gives its room back', (_, code) => {
  expect(runOnce(code).verdict).toBe('ended');
});

describe('a loop over a huge range', () => {
  /** Each look at this clock takes a thousandth of the limit. Returns how many there were. */
  function looksAt(code) {
    let looks = 0;
    python.load(code);
    const order = { input: '', seconds: 1, maxOutputBytes: 100 };
    const { verdict, error } = python.run(order, { look: () => ++looks / 1000 });
    expect([verdict, error]).toEqual([
      'time',
      expect.stringContaining('Stopped here by the time limit'),
    ]);
    return looks;
  }

  test.each([
    'n = 10**18\ns = 0\nfor _ in range(n - 1): s = (s - 5) % n',
    'def main(n):\n for i in range(n, 0, -1):\n  for j in range(3): s = min(i, j)\nmain(10**9)',
  ])('is not waited for: %s', (code) => {
    expect(looksAt(code)).toBeLessThan(100);
  });

  test.each([
    ['is not so long', 'for i in range(10**9 - 1): pass'],
    ['has a long step', 'for i in range(0, 10**18, 10**10): pass'],
    ['has a break', 'for i in range(10**18):\n if i < 0: break'],
    ['has a return', 'def f():\n for i in range(10**18):\n  if i < 0: return\nf()'],
    ['may exit', 'for i in range(10**18):\n if i < 0: exit()'],
    ['may exit under another name', 'min = exit\nfor i in range(10**18):\n if i < 0: min()'],
    [
      'may end by an error that is caught',
      'try:\n for i in range(10**18): i // (i + 1)\nexcept: pass',
    ],
    ['has changed its bound', 'n = 10**8\nfor i in range(n): n = 10**18'],
    ['comes later', 'while 1: pass\nfor i in range(10**18): pass'],
  ])('gets all its time if it %s', (_, code) => {
    expect(looksAt(code)).toBeGreaterThan(1000);
  });
});

test.each([
  ['a comment', '# \xee\xf2\xe2\xe5\xf2', { isSettled: true, points: 100 }],
  ['a declared name', '# coding: cp1251\n\xff = 1', { isSettled: true, points: 100 }],
  ['an undeclared name', '\xff = 1', { isSettled: false, doubt: { reason: 'encoding' } }],
])('a file with %s in Windows-1251 gets its score or none', async (_, start, report) => {
  const text = `${start}\nn, k, s = map(int, input().split())\nprint((s + k + 1) % n)`;
  const { code } = sourceOf(engine, Buffer.from(text, 'latin1'), 'python');
  expect(await check('wheel', code)).toMatchObject(report);
});

test('collecting garbage after a run that was cut short does not touch Python', async () => {
  setFlagsFromString('--expose-gc');
  const pyodide = await startPyodide();
  const fatalErrors = [];
  pyodide._api.fatal_error = (error) => fatalErrors.push(String(error));
  const fresh = new Interpreter(pyodide);
  fresh.load('while True: print(1)');
  const order = { input: '', seconds: 60, maxOutputBytes: 100 };
  expect(fresh.run(order, { look: () => 0 }).verdict).toBe('flood');
  runInNewContext('gc')();
  await new Promise((resolve) => setTimeout(resolve, 100));
  expect(fatalErrors).toEqual([]);
});
