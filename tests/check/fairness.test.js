// A source file on the command line and through the ZIP's run.sh.

import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { describeReport } from '../../web/packs/check/judging/describe.ts';
import { checkBriefly } from '../support/brief-check.js';
import { extensions } from '../support/judge.js';
import { isLongPass, sampled } from '../support/long-pass.js';
import { outsidePrograms } from '../support/programs.js';
import { reportIn, unpackKit } from '../support/zip.js';

const cli = resolve('dist/lib/cli.js');
const gcc = execFileSync('sh', ['-c', 'command -v g++'], { encoding: 'utf8' }).trim();
const lacks = (program) => spawnSync(program, ['-version']).error !== undefined;
const hasLibcxx =
  spawnSync('clang++', ['-stdlib=libc++', '-E', '-xc++', '-'], { input: '#include <any>' })
    .status === 0;

const in1251 = (text) =>
  Buffer.from(
    text.replace(/[А-я]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) - 0x350)),
    'latin1',
  );

/** A folder with the file, and with these scripts first on PATH. */
function placeWith(name, code, tools = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'circlework моя-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  writeFileSync(join(cwd, name), code);
  mkdirSync(join(cwd, 'bin'));
  for (const [tool, script] of Object.entries(tools))
    writeFileSync(join(cwd, 'bin', tool), `#!/bin/sh\n${script}`, { mode: 0o755 });
  const env = {
    ...process.env,
    LC_ALL: 'C.UTF-8',
    PATH: join(cwd, 'bin') + delimiter + process.env.PATH,
    PLACE: cwd,
  };
  return { cwd, env, encoding: 'utf8' };
}

const summaryOf = (report) => ({
  score: report.isSettled ? report.points : null,
  says: JSON.stringify([describeReport(report, 'en'), report.compilerErrors]),
});

/** Each gives the score, which is null for none, and all that is said about it. */
const ways = {
  'the command line'(problem, name, place) {
    const args = [cli, 'judge', problem, name];
    const { stdout, status } = spawnSync(process.execPath, args, place);
    const [, last] = /score: (\d+|none)\S*\n$/.exec(stdout);
    expect(status).toBe({ 100: 0, none: 2 }[last] ?? 1);
    return { score: last === 'none' ? null : Number(last), says: stdout };
  },
  'the ZIP'(problem, name, place, seconds) {
    unpackKit(problem, place.cwd);
    const script = join(place.cwd, 'run.sh');
    if (seconds)
      writeFileSync(script, readFileSync(script, 'utf8').replace(/(?<=limited )\d+/, seconds));
    expect(spawnSync('sh', ['run.sh', name], place).status).toBe(0);
    return summaryOf(reportIn(place.cwd));
  },
};

/** <cstdio> compiles several times as fast as <iostream>. */
const cpp = (body, before = '', header = 'cstdio') => `#include <${header}>
using namespace std;
${before}
int main() {
  long long n, k, s; scanf("%lld %lld %lld", &n, &k, &s);
  ${body}
  printf("%lld", (s + k + 1) % n);
}`;
const python = (body) => `n, k, s = map(int, input().split())\n${body}\nprint((s + k + 1) % n)\n`;
const pascal = (body) =>
  `var n, k, s: int64;\nbegin\n  read(n, k, s);\n  ${body}\n  writeln((s + k + 1) mod n)\nend.`;
const java = `package school;
public class Wheel {
  public static void main(String[] args) {
    var in = new java.util.Scanner(System.in);
    long n = in.nextLong(), k = in.nextLong(), s = in.nextLong();
    System.out.println((s + k + 1) % n);
  }
}`;

describe.each(Object.entries(ways))('%s', (way, judge) => {
  const onWheel = (name, code, tools) => judge('wheel', name, placeWith(name, code, tools));

  const rightPrograms = [
    ['online.cpp', cpp('\n#ifndef ONLINE_JUDGE\nfreopen("input.txt", "r", stdin);\n#endif')],
    ['one byte a letter.cpp', in1251(cpp(`char word[3] = "да"; if (word[1] != 'а') return 1;`))],
    ['utf-16.CPP', Buffer.from(`\uFEFF${cpp('// ответ')}`, 'utf16le')],
    ['short.cc', cpp('')],
    ['other.CXX', cpp('')],
    ['c++14.cpp', cpp('size = 1;', '#include <array>\nint size;')],
    ['declared.py', in1251(`# coding: cp1251\n${python('длина = len("да"); assert длина == 2')}`)],
    ['undeclared.py', in1251(python('длина = 1'))],
    [
      'thread.py',
      python('import threading\nthreading.stack_size(1 << 29)\nthreading.Thread().start()'),
    ],
    ['one byte a letter.pas', in1251(pascal("if length('да') <> 2 then halt(1);")), 'fpc'],
    ['моё.java', `\uFEFF${java}`, 'javac'],
    [
      '1251.java',
      in1251(
        java.replace(
          'long n',
          'String жив = "жив", нет = "нет"; if (жив == нет) return; // ответ\n long n',
        ),
      ),
      'javac',
    ],
    ['utf-16.java', Buffer.from(`\uFEFF// ответ\r\n${java}`, 'utf16le'), 'javac'],
    ['wrongly declared.py', in1251(`# coding: utf-8\n${python('assert "жив" != "нет"')}`)],
    [
      'declared utf-16.py',
      Buffer.from(`\uFEFF# coding: cp1251\r\n${python('длина = 1')}`, 'utf16le'),
    ],
  ];
  test('C++ with Russian names in Windows-1251, which g++ cannot read, gets no score', () => {
    expect(onWheel('names.cpp', in1251(cpp('int длина = 1;')))).toMatchObject({
      score: null,
      says: expect.stringContaining('Save it as UTF-8'),
    });
  });

  // Python and Java start slowly.
  test.for(sampled(rightPrograms, ([name]) => !/^(declared|thread)|java$/.test(name)))(
    '%s gets full marks',
    ([name, code, tool], { skip }) => {
      if (tool && lacks(tool)) skip();
      expect(onWheel(name, code)).toMatchObject({ score: 100 });
    },
  );

  test.each([
    [
      'memory',
      'a.py',
      python('if n > 10**5: kept = [bytearray(b"x") * 2**24 for _ in range(150)]'),
      40,
      /out of memory: test 21/,
    ],
    [
      'disk',
      'a.py',
      python('if n > 10**5: open("big", "wb").truncate(2**33)'),
      40,
      /disk limit exceeded: tests? 21/,
    ],
    [
      'disk, in many files',
      'a.py',
      python('for i in range(9 * (n > 10**5)): open(str(i), "wb").write(bytes(2**25))'),
      40,
      /disk limit exceeded: tests? 21/,
    ],
    [
      'sleep',
      'a.py',
      python('if n > 10**5: __import__("time").sleep(60)'),
      40,
      /time limit exceeded: test 21/,
    ],
    [
      'a loop',
      'a.cpp',
      cpp('for (volatile long long i = 0; i < n; i = i + 1);'),
      40,
      /time limit exceeded: test 21/,
    ],
    [
      'the compiler’s disk',
      'a.cpp',
      'long long all[1 << 30] = {1};\nint main() {}',
      0,
      /over 512 MB of disk/,
    ],
    [
      'the compiler’s memory',
      'a.cpp',
      '#include "/dev/zero"\nint main() {}',
      0,
      /over 1024 MB of memory/,
    ],
    ['an error of g++', 'a.cpp', 'int main() { retrun 0; }', 0, /does not compile.*retrun/s],
    [
      'a kill from outside',
      'a.py',
      python('import os\nos.kill(os.getpid(), 9)'),
      null,
      /Something else/,
    ],
  ])('%s', async (title, name, code, score, says) => {
    // Filling a cap can itself take a slow machine more than the problem's time.
    const seconds = /^(memory|disk)/.test(title) ? 30 : undefined;
    const result =
      way === 'the command line' && score === 40
        ? summaryOf(await checkBriefly('wheel', name, code, seconds))
        : judge('wheel', name, placeWith(name, code), seconds);
    expect(result).toEqual({ score, says: expect.stringMatching(says) });
  });

  test.skipIf(lacks('fpc')).each([
    [pascal('n := n +; // Println(n)'), /a judge may have another/],
    [pascal('Println(n);'), /looks like PascalABC\.NET/],
    ['begin\n  var n := ReadInt64;\n  Println(n);\nend.', /looks like PascalABC\.NET/],
    ['##\nvar (n, k, s) := ReadString.ToWords;', /looks like PascalABC\.NET/],
  ])('an error of Free Pascal gives no score: %s', (code, says) => {
    expect(onWheel('a.pas', code)).toEqual({ score: null, says: expect.stringMatching(says) });
  });

  test.each([
    ['a.py', cpp(''), /written in C\+\+.*ending \.cpp/],
    ['a.py', pascal(''), /written in Pascal.*\.pas file/],
    ['a.cpp', python(''), /written in Python.*ending \.py/],
  ])('%s in another language gets no score', (name, code, says) => {
    expect(onWheel(name, code)).toEqual({ score: null, says: expect.stringMatching(says) });
  });

  test('a g++ that calls C++20 "2a" will do', () => {
    const old =
      'case "$*" in *=gnu++20*) echo "g++: ' +
      `error: unrecognized command line option" >&2; exit 1 ;; esac; exec ${gcc} "$@"`;
    expect(
      onWheel('a.cpp', cpp('static_assert(__cplusplus > 201703);'), { 'g++': old }).score,
    ).toBe(100);
    expect(onWheel('a.cpp', 'int main() { retrun 0; }', { 'g++': old })).toEqual({
      score: 0,
      says: expect.stringContaining('retrun'),
    });
  });

  test.runIf(isLongPass && hasLibcxx)(
    'a Mac’s g++, which is Clang, gets <bits/stdc++.h> and gives no 0',
    () => {
      const mac = { 'g++': 'exec clang++ -stdlib=libc++ "$@"' };
      const gnu = cpp('assert(__gcd(n, k + 1) == 1 && __lg(n) > 0);', '', 'bits/stdc++.h');
      expect(onWheel('a.cpp', gnu, mac).score).toBe(100);
      expect(onWheel('a.cpp', cpp('int all[n % 9 + 1] = {0};'), mac).score).toBe(null);
    },
  );

  test('a compiler that is killed gives no score', () => {
    const killed =
      'case "$*" in *solution.cpp*) echo "g++: fatal error: ' +
      `Killed signal terminated program cc1plus" >&2; exit 1 ;; esac; exec ${gcc} "$@"`;
    expect(onWheel('a.cpp', cpp(''), { 'g++': killed }).score).toBe(null);
  });

  const outside = ['cpp', 'python', 'pascal']
    .flatMap(outsidePrograms)
    .filter(({ where }) => where && where !== 'page');
  test.for(outside)('$name', ({ problem, language, code, encoding, score }, { skip }) => {
    if (language === 'pascal' && lacks('fpc')) skip();
    const name = `a.${extensions[language]}`;
    expect(judge(problem, name, placeWith(name, encoding ? in1251(code) : code)).score).toBe(score);
  });
});

test('run.sh never times a program that has ended, even if a signal to its watcher is lost', () => {
  const place = placeWith('a.cpp', '');
  unpackKit('wheel', place.cwd);
  // A shell that has only just forked can lose it, which happens on a busy machine.
  spawnSync('sh', ['-c', "trap '' TERM; exec sh run.sh sh -c 'read n k s; echo 1'"], place);
  const statuses = readFileSync(join(place.cwd, 'results.txt'), 'utf8').match(/(?<=status )\w+/g);
  expect(new Set(statuses)).toEqual(new Set(['0']));
});

test.each([
  ['grade', process.execPath, [cli, 'grade', 'wheel', 'a.cpp', '--out', 'results.txt']],
  ['run.sh', 'sh', ['run.sh', 'a.cpp']],
])('Ctrl+C while %s compiles leaves no score', async (_, program, args) => {
  const slow = `case "$*" in *solution.cpp*) touch "$PLACE/started"; sleep 600 ;; esac; exec ${gcc} "$@"`;
  const place = placeWith('a.cpp', cpp(''), { 'g++': slow });
  unpackKit('wheel', place.cwd);
  const child = spawn(program, args, { ...place, detached: true });
  await expect.poll(() => existsSync(join(place.cwd, 'started')), { timeout: 60_000 }).toBe(true);
  // A terminal sends it to the whole group.
  process.kill(-child.pid, 'SIGINT');
  expect(await once(child, 'exit')).toEqual([130, null]);
  const results = join(place.cwd, 'results.txt');
  expect(existsSync(results) ? readFileSync(results, 'utf8') : '').not.toContain('a.cpp');
  expect(existsSync(results)).toBe(program !== 'sh');
});
