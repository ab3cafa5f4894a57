// The page's toolchain, in an engine that has neither 64-bit memory nor a way to change stacks.
import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import {
  commonHeaders,
  Headers,
  namesByHeader,
} from '../../web/packs/check/runners/cpp/headers.ts';
import { engine } from '../support/brief-check.js';
import { everyFourth, sampled } from '../support/long-pass.js';
import { compileAsInPage } from '../support/page-cpp.js';
import { cppPrograms } from '../support/programs.js';

const program = (body) => `#include <cstdio>\n#include <cstring>\n#include <ctime>\n${body}`;
const runOf = (body, input = '', seconds = 1) => compileAsInPage(program(body)).run(input, seconds);

test('a program takes the same time on every run, and is stopped by its steps', async () => {
  const { run } = compileAsInPage(
    program(`int main() {
      long n; scanf("%ld", &n);
      for (volatile long i = 0; i < n; i = i + 1);
      printf("%ld", (long)clock());
    }`),
  );
  const [first, again, tenfold] = [
    await run('1000000'),
    await run('1000000'),
    await run('10000000'),
  ];
  expect(again.output).toBe(first.output);
  expect(tenfold.output / first.output).toBeCloseTo(10, 0);
  expect(await run('10000000', (0.5 * tenfold.output) / 1e6)).toMatchObject({ verdict: 'time' });
});

test.each([
  ['a loop', 'int main() { for (;;); }'],
  [
    'calls with no loop',
    'long f(int n) { return n < 2 ? n : f(n - 1) ^ f(n - 2) * f(n - 3); } int main() { return f(clock() + 90); }',
  ],
  ['copies', 'char all[1 << 24]; int main() { for (;;) memmove(all, all + 1, sizeof all - 1); }'],
  ['a catch of everything', 'int main() { for (;;) try { throw 1; } catch (...) {} }'],
])('%s cannot outlast the limit', async (_, body) => {
  expect(await runOf(body, '', 0.02)).toMatchObject({ verdict: 'time' });
});

test('a browser’s shallow stack is no fault of the program, even where it cannot throw', async () => {
  const body =
    'int f(int n) noexcept { return n ? (f(n - 1) + 3) % n + puts("") * 0 : 0; } int main() { return f(1000000); }';
  expect((await runOf(body)).doubt).toEqual({ reason: 'stack' });
});

test('a file that keeps growing meets the cap', async () => {
  const body =
    'char all[1 << 24]; int main() { FILE* f = fopen("a", "w"); for (;;) fwrite(all, 1, sizeof all, f); }';
  expect(await runOf(body)).toMatchObject({ verdict: 'disk' });
});

test.each([
  ['a crash', 'volatile int zero = 0; return 1 / zero + 7 % zero;', 'crashed'],
  ['a hang', 'for (;;);', 'time'],
  ['a full stack', 'volatile char all[clock() + (1L << 40)]; all[0] = 1;', 'crashed'],
])('what was printed before %s is kept', async (_, body, verdict) => {
  const ending = await runOf(`int main() { printf("one\\ntwo"); ${body} }`, '', 0.02);
  expect(ending).toMatchObject({ verdict, output: 'one\ntwo' });
});

test('what is never flushed is lost if the program ends well, as at a judge', async () => {
  const ending = await runOf('#include <cstdlib>\nint main() { puts("one"); _Exit(0); }');
  expect(ending).toMatchObject({ verdict: 'ended', output: '' });
});

test('both ends of a long error stream are kept', async () => {
  const { error } = await runOf(
    'int main() { for (int i = 0; i <= 99999; i++) fprintf(stderr, "%d\\n", i); }',
  );
  const [start, end] = error.split('\n…\n');
  const all = Array.from({ length: 100000 }, (_, i) => `${i}\n`).join('');
  expect([all.startsWith(start), all.endsWith(end), start.length, end.length > 1900]).toEqual([
    true,
    true,
    2000,
    true,
  ]);
});

test('empty files meet the cap too', async () => {
  const body =
    'int main() { char name[20]; for (int i = 0;; i++) sprintf(name, "%d", i), fclose(fopen(name, "w")); }';
  expect(await runOf(body)).toMatchObject({ verdict: 'disk' });
});

test.each([
  ['an array with a first value', 'int all[100000000] = {1};'],
  ['an array of structures with one', 'struct { long a, b; } all[10000000] = {{1, 2}};'],
  ['an array of zeros', 'char all[1000000000];'],
])('the compiler stops at its cap on memory for %s', (_, array) => {
  const { doubt } = compileAsInPage(
    program(`${array} int main() { puts((char*)(all + clock())); }`),
  );
  expect(doubt).toEqual({ reason: 'size', detail: '1024 MB' });
});

test('a message quotes the program as it was typed', () => {
  const { errors } = compileAsInPage('#include <iostream>\nint main() { return sqrt(4); }');
  expect(errors).toContain("undeclared identifier 'sqrt'");
  expect(errors).not.toMatch(/opening|_of_program/);
});

test.each(['gets', 'strlwr', 'strupr'])('%s is missing, as it is under g++', (name) => {
  const { errors } = compileAsInPage(program(`char line[9]; int main() { ${name}(line); }`));
  expect(errors).toContain(`undeclared identifier '${name}'`);
});

test.each(commonHeaders)('no name that g++ has in <%s> is hidden', (header) => {
  const opening = new Headers(`#include <${header}>`).opening(true).join('\n');
  const names = namesByHeader
    .flatMap(({ names }) => names)
    .filter((name) => `${opening}\n`.includes(`#undef ${name}\n`));
  // Each line compiles only if the name is free.
  const uses = names.map((name) => `int ${name}; int* at_${name} = &${name};`);
  const input = [`#include <${header}>`, 'using namespace std;', ...uses].join('\n');
  const { stderr } = spawnSync('g++', ['-std=gnu++20', '-w', '-fsyntax-only', '-xc++', '-'], {
    input,
    encoding: 'utf8',
  });
  expect([names.length > 0, stderr]).toEqual([true, '']);
});

// Deep recursion needs a browser's engine.
const rightPrograms = cppPrograms.filter(
  ({ name, score, unjudged }) => score === 100 && !unjudged && !/recursion|deep/.test(name),
);

test.for(sampled(rightPrograms, everyFourth))(
  '$problem: $name passes every test',
  async ({ problem, code }) => {
    const { run, errors } = compileAsInPage(code);
    expect(errors).toBeUndefined();
    const { inputs, seconds } = engine.makeSuite(problem, 1n);
    for (const input of inputs) {
      const ending = await run(input, seconds);
      expect(engine.judgeRun(problem, { ...ending, input, rearranged: '' }), input).toBe('passed');
    }
  },
);
