import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { judgeSource } from '../support/judge.js';
import { tiny } from '../support/posed.js';

/** The limit is generous, so that a busy machine changes no verdict. */
function judge(name, code, problem = 'wheel') {
  const { status, stdout, stderr } = judgeSource(problem, name, code, [
    '--json',
    '--time-limit',
    '60',
  ]);
  expect(stderr).toBe('');
  const report = JSON.parse(stdout);
  expect(status).toBe(report.score === 100 ? 0 : 1);
  return report;
}

const lacks = (program) => spawnSync(program, ['-version']).error !== undefined;
const python = 'n, k, s = map(int, input().split())\nprint((s + k + 1) % n)\n';

test.each([
  ['random.py', `import random\nrandom.seed(1)\nopen('mark', 'x')\n${python}`],
  ['моё решение.PY', Buffer.from(`\uFEFF# ответ\r\n${python}`, 'utf16le')],
  ['1251.py', Buffer.from(`# \xEE\xF2\xE2\xE5\xF2\n${python}`, 'latin1')],
  [
    'stack.cpp',
    `#include <cstdio>
    int main() {
    #ifndef ONLINE_JUDGE
      freopen("input.txt", "r", stdin);
    #endif
      volatile char large[200 << 20];
      long long n, k, s, concept = large[0] = 1;
      scanf("%lld %lld %lld", &n, &k, &s);
      fprintf(fopen("/dev/stdout", "w"), "%lld", (s + k + concept) % n);
    }`,
  ],
])('%s gets full marks', (name, code) => {
  expect(judge(name, code)).toEqual({
    problem: 'wheel',
    seed: '1',
    score: 100,
    max: 100,
    causes: [],
    failure: null,
  });
});

test('a crash has its line and a failing input', () => {
  const { causes, failure } = judge('a.py', `${python}[][0]`);
  expect(causes).toEqual([{ id: 'crash', line: 3, text: expect.stringContaining('IndexError') }]);
  expect(failure).toEqual({ input: '3 0 0\n', output: '1\n', answer: '1\n' });
});

test.skipIf(lacks('fpc'))('Pascal is compiled, and a run-time error has its line', () => {
  const body = 'var n, k, s: int64;\nbegin\n  read(n, k, s);\n  writeln((s + k + 1) mod n)\nend.';
  expect(judge('a b.pas', `program wheel;\n${body}`).score).toBe(100);
  const dividing = 'var m: int64;\nbegin\n  read(m);\n  writeln(7 mod (m * m - m))\nend.';
  const { causes } = judge('a.pas', dividing, tiny);
  expect(causes).toContainEqual({ id: 'crash', line: 4, text: expect.stringContaining('by zero') });
});

test.skipIf(lacks('fpc'))('a “;” after do has its line', () => {
  const loop = 'for i := 0 to m do;\n    s := s + 1;';
  const code = `var m, s, i: int64;\nbegin\n  read(m); s := 0;\n  ${loop}\n  writeln(s)\nend.`;
  expect(judge('a.pas', code, tiny).causes).toContainEqual(
    expect.objectContaining({ id: 'slip', line: 4 }),
  );
});

test.skipIf(lacks('javac'))('Java is compiled whatever its class and its file are called', () => {
  const code = `package school; // public class Old
    class Helper { public class Inner {} }
    public class Wheel {
      static long deep(int d) { return d == 0 ? 1 : deep(d - 1); }
      public static void main(String[] args) {
        var in = new java.util.Scanner(System.in);
        System.out.println(in.nextLong() + deep(200000));
      }
    }`;
  expect(judge('solution (2).java', code, tiny).score).toBe(100);
});

test('a compile error is said plainly, with its line', () => {
  const code = 'int main() {\n  retrun 0;\n}';
  expect(judge('a.cpp', code).causes).toMatchObject([{ id: 'compile-error', line: 2 }]);
  const { status, stdout } = judgeSource('wheel', 'a.cpp', code);
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(/^The program does not compile.*retrun.*\nscore: 0\/100\n$/s),
  ]);
});

test('a missing compiler is no score', () => {
  const { status, stdout, stderr } = judgeSource('wheel', 'a.pas', 'begin end.', [], {
    PATH: '/none',
  });
  expect([status, stdout, stderr]).toEqual([
    2,
    '',
    expect.stringContaining('fpc is not installed'),
  ]);
});
