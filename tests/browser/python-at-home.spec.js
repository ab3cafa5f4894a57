// The same programs in the page and under this machine's Python.
import { readFileSync } from 'node:fs';
import { judgeSource } from '../support/judge.js';
import { expect, test } from './app.js';
import { read, right, workbenchOn } from './workbench.js';

const recursion = (limit) => `import sys
sys.setrecursionlimit(${limit})
def last(n, k):
    return 1 if n == 1 else (last(n - 1, k) + k - 1) % n + 1
print(last(*map(int, input().split())))`;

const programs = [
  ...JSON.parse(readFileSync('tests/programs/right.json', 'utf8')).map((one) => ({
    ...one,
    isRight: true,
  })),
  { problem: 'wheel', name: 'an exit status', code: `${right}\nexit(3)` },
  { problem: 'wheel', name: 'a list of n', code: `${right}\nif n > 10**17: list(range(n))` },
  {
    problem: 'wheel',
    name: 'output left in the buffer',
    code: `import os\n${read}print((s + k + 1) % n if n < 10**6 else 0)\nif n > 1000: os._exit(0)`,
  },
  {
    problem: 'wheel',
    name: 'an exception in a thread',
    code: `import threading\n${read}threading.Thread(target=lambda: print((s + k + 1) % n, *[][k:k // k])).start()`,
  },
  { problem: 'josephus', name: 'a recursion limit that is one too low', code: recursion('10**6') },
];

test.describe.configure({ timeout: 600_000 });

for (const problem of new Set(programs.map((program) => program.problem))) {
  test(`${problem}: each test has the same verdict as at home`, async ({ app, page }) => {
    await app.open(`mode=check&problem=${problem}`);
    const { open, check, report, score } = workbenchOn(page);
    await open();
    for (const { name, code, isRight, isUnjudged } of programs.filter(
      (one) => one.problem === problem,
    )) {
      await test.step(name, async () => {
        const env = { PYTHONUNBUFFERED: '' };
        const { stdout } = judgeSource(problem, 'a.py', code, ['--time-limit', '60'], env);
        expect(stdout.endsWith('score: 100/100\n')).toBe(!!isRight);
        await check(code);
        if (isUnjudged) {
          await expect(report).toContainText(/could not be judged here.*ZIP/s);
          await expect(score).toHaveCount(0);
          return;
        }
        const atHome = [...stdout.matchAll(/^Group .*?\): (\d+\/\d+), (.*)/gm)];
        await expect(report.locator('td')).toHaveText(atHome.flatMap((row) => row.slice(1)));
      });
    }
  });
}
