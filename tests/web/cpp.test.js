import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { describeCompileErrors } from '../../web/runners/checked/fault-words.ts';
import { widened } from '../../web/runners/cpp/widening.ts';
import { cppPrograms } from '../support/cpp-programs.js';
import { judgeSource } from '../support/judge.js';

const hasClang = spawnSync('clang++', ['--version']).status === 0;
const isLongRun = Boolean(process.env.CIRCLEWORK_SLOW);

// As on a machine that has only g++.
const folder = mkdtempSync(join(tmpdir(), 'circlework-'));
writeFileSync(join(folder, 'clang++'), '#!/bin/sh\nexit 1\n', { mode: 0o755 });
const gccOnly = { PATH: `${folder}${delimiter}${process.env.PATH}` };
afterAll(() => rmSync(folder, { recursive: true }));

describe.each([
  ['g++', gccOnly, (one) => !one.isNarrowing && (isLongRun || one.line)],
  ['Clang', {}, (one) => hasClang && (one.isNarrowing || (isLongRun && one.line))],
])('on the command line, with the checks of %s', (_, env, isChosen) => {
  test.each(cppPrograms.filter(isChosen))(
    '$name',
    ({ problem, code, score, cause, line, says }) => {
      const report = JSON.parse(judgeSource(problem, 'a.cpp', code, ['--json'], env).stdout);
      expect(report.score).toBe(score);
      if (!cause) return;
      expect(report.causes[0]).toMatchObject({ id: cause, ...(line && { line }) });
      if (says) expect(report.causes[0].text).toMatch(new RegExp(says));
    },
  );
});

test.each([
  ['long a; long int b; unsigned long c;', 'long long a; long long int b; unsigned long long c;'],
  [
    "std::size_t a = 1ul + 2L + 0xFFl + 1'000LU;",
    "std::uint64_t a = 1uLL + 2LL + 0xFFLL + 1'000ULL;",
  ],
  [
    'atol(a) + stoul(b) + __builtin_clzl(LONG_MAX)',
    'atoll(a) + stoull(b) + __builtin_clzll(LLONG_MAX)',
  ],
  ['char c = \'"\'; long a; // "', 'char c = \'"\'; long long a; // "'],
  ["/* 😀 */ long a = 1'0, b = 2'0; long c;", "/* 😀 */ long long a = 1'0, b = 2'0; long long c;"],
  ['#define L long\nlong a;', '#define L long long\nlong long a;'],
  [
    'a[b.size() - 1].find(f(")"))',
    'a[b.size()->*circlework::wide - 1].find(f(")"))->*circlework::wide',
  ],
  ['vector<pair<int, int>>::size_type i;', 'uint64_t i;'],
  ['int size() { return 1; } Sets(int n) : size(n), count(0) {} m.find(1)->second;'],
  ['long long a; long unsigned long b; long double c; double long d;'],
  ['#define long long long\nlong a;'],
  ['1.0L + 1e9L + 1e-9L + 1LL + 1ull + x1l + prolong'],
  ['puts("long %ld"); /* long */ R"(long ")"; // size_t'],
])('long has 64 bits in %s', (code, expected = code) => {
  expect(widened(code)).toBe(expected);
});

test.each([
  ["use of undeclared identifier 'сin'", 'сin has a Russian letter'],
  ["use of undeclared identifier 'scanf_s'", 'scanf_s is only in Visual Studio'],
  ["'stdafx.h' file not found", 'Delete this line'],
  ['unexpected character <U+201C>', 'curly quote'],
  ["no matching function for call to 'min'", 'two values of one type'],
])('%s is explained', (message, hint) => {
  expect(describeCompileErrors([{ line: 1, message }])[0].en.text).toContain(hint);
});
