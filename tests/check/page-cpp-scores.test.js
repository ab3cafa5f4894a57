// Where the page's C++ cannot know a judge's score: a variable with no first value, and a close time.
import { describe, expect, test } from 'vitest';
import { checkSolution, scoreSolution } from '../../web/packs/check/judging/check-solution.ts';
import { describeReport } from '../../web/packs/check/judging/describe.ts';
import { Judge } from '../../web/packs/check/judging/judge.ts';
import { runOnce } from '../../web/packs/check/page/run-once.ts';
import { engine } from '../support/brief-check.js';
import { everyFourth, sampled } from '../support/long-pass.js';
import { runnerAsInPage } from '../support/page-cpp.js';

const judge = new Judge(engine, 'wheel', 1n);

/** The body starts on line 6. */
const program = (body, before = '') => `#include <bits/stdc++.h>
using namespace std; ${before}
int main() {
  long long n, k, s;
  cin >> n >> k >> s;
  ${body}
}`;
const right = 'cout << (s + k + 1) % n;';

async function score(code) {
  const { report } = await scoreSolution(judge, runnerAsInPage(code), 1);
  return { score: report.isSettled ? report.points : null, ...describeReport(report, 'en') };
}

async function run(code, seconds = 1) {
  const shown = [];
  const order = { input: '5 1 4', answer: '1', seconds };
  await runOnce(
    runnerAsInPage(code),
    order,
    () => {},
    (outcome) => shown.push(outcome),
  );
  return shown;
}

describe('a variable with no first value', () => {
  const unset = [
    [
      'a minimum',
      'long long best;\nif ((s + k + 1) % n < best) best = (s + k + 1) % n;\ncout << best;',
      'best',
    ],
    [
      'a sum',
      'int spare, другая; long long сумма;\nсумма += s + k + 1;\ncout << сумма % n;',
      'сумма',
    ],
    ['a maximum', 'long long best;\nbest = max(best, (s + k + 1) % n);\ncout << best;', 'best'],
    ['a flag', `bool isDone;\nif (!isDone) ${right}`, 'isDone'],
    ['a real', 'double part;\ncout << (s + k + 1 + (part != 0)) % n;', 'part'],
    ['an array', 'long long all[1000];\nall[n % 9] += s + k + 1;\ncout << all[n % 9] % n;', 'all'],
    [
      'an array of a variable length',
      'long long all[n % 9 + 1];\ncout << (all[0] + s + k + 1) % n;',
      'all',
    ],
    ['a member', 'pair<int, int> set; Two two;\nadd(two.b, s + k + 1);\ncout << two.b % n;', 'two'],
    ['a loop’s counter', 'for (long long i;\ni < 1; i++) s++;\ncout << (s + k) % n;', 'i'],
    [
      'new',
      'string text = "a"; auto all = new long long[n % 9 + 99];\ncout << (all[70] + s + k + 1) % n;',
      '',
    ],
    ['malloc', 'auto all = (long long*)malloc(800);\ncout << (all[70] + s + k + 1) % n;', ''],
    [
      'the large tests alone',
      'long long more;\nif (n < 1e6) more = 0;\ncout << (s + k + 1 + more) % n;',
      'more',
    ],
  ];
  const helpers =
    'struct Two { long long a, b; }; void add(long long& to, long long x) { to += x; }';

  test.for(sampled(unset, everyFourth))(
    '%s gets no score, and its line',
    async ([, body, name]) => {
      const what = name ? `the variable ${name} is declared` : 'memory is taken';
      expect(await score(program(body, helpers))).toMatchObject({
        score: null,
        doubt: expect.stringContaining('before it is set'),
        causes: [{ id: 'unset-value', line: 6, text: expect.stringContaining(`Line 6: ${what}`) }],
      });
    },
  );

  const harmless = [
    [
      'set on every path that is taken',
      'long long bolt;\nfor (int i = 0; i < 3; i++) if (i == n % 3) bolt = s + k + 1;\ncout << bolt % n;',
    ],
    ['never printed', `int count; count++; int all[50000]; cerr << all[n % 9] + count; ${right}`],
    [
      'in a catch',
      `try { throw 1; } catch (int) { long all[20]; all[n % 20] = 0; s += all[n % 20] + *new int(); } ${right}`,
    ],
    ['a large array in many calls', `for (int i = 0; i < 30000; i++) s += zero(i); ${right}`],
  ];
  const zero =
    '[[gnu::noinline]] int zero(int i) { volatile char all[1 << 20]; all[i] = 0; return all[i]; }';

  test.for(sampled(harmless, (_, i) => i % 2 === 0))(
    'one that is %s costs nothing',
    async ([, body]) => {
      expect(await score(program(body, zero))).toMatchObject({ score: 100, causes: [] });
    },
  );

  test('one that a failed read has left does not take the score away', async () => {
    expect((await score(program(right).replace('long long', 'int'))).score).toBe(40);
  });

  test('Run never calls its answer right', async () => {
    expect(await run(program(unset[1][1]))).toMatchObject([
      {
        output: '1',
        verdict: 'unjudged',
        doubt: { reason: 'unset' },
        located: [{ en: { line: 6 } }],
      },
    ]);
  });
});

describe('counted time', () => {
  const limit = 0.01;
  /** A million turns are counted as 0.9 ms. */
  const spending = (turns) =>
    program(`for (volatile long i = 0; i < ${turns}; i = i + 1) {} ${right}`);
  async function causesOf(turns) {
    const report = await checkSolution(
      judge,
      runnerAsInPage(spending(turns)),
      limit,
      () => {},
      'brief',
    );
    return [report.points, ...describeReport(report, 'en').causes.map(({ text }) => text)];
  }

  test('a program that is a little over it is told that it was close', async () => {
    expect(await causesOf('(n > 100000) * 15000000')).toEqual([
      40,
      expect.stringContaining('it was close'),
    ]);
    const [, last] = await run(spending(15_000_000), limit);
    expect(last.located[0].ru.text).toMatch(/близка.*до 2,7 раза/);
  });

  test.each([
    ['far over it', '(n > 100000) * 50000000'],
    [
      'close on one test of a group, and hopeless on the next',
      '(n == k ? 15000 : k) * (n > 1000 ? 1000 : 0) + (k > 1e9) * 1e9',
    ],
  ])('one that is %s is not', async (_, turns) => {
    expect((await causesOf(turns))[1]).toMatch(/^The program (is too slow|runs out of time)/);
  });
});
