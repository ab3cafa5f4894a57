import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { judgeSource } from '../support/judge.js';
import { firstOfEach, isLongPass, sampled } from '../support/long-pass.js';
import { cppPrograms } from '../support/programs.js';

const hasClang = spawnSync('clang++', ['--version']).status === 0;

// As on a machine that has only g++.
const folder = mkdtempSync(join(tmpdir(), 'circlework-'));
writeFileSync(join(folder, 'clang++'), '#!/bin/sh\nexit 1\n', { mode: 0o755 });
const gccOnly = { PATH: `${folder}${delimiter}${process.env.PATH}` };
afterAll(() => rmSync(folder, { recursive: true }));

describe.each([
  ['g++', gccOnly, (one) => !one.isNarrowing && one.line],
  ['Clang', {}, (one) => one.isNarrowing],
])('on the command line, with the checks of %s', (compiler, env, isChosen) => {
  const programs = sampled(
    cppPrograms.filter(isChosen).toReversed(),
    firstOfEach(({ cause }) => (['overflow', 'slip'].includes(cause) ? cause : 'other')),
  );
  test.for(programs)('$name', ({ problem, code, score, cause, line, says }, { skip }) => {
    if (compiler === 'Clang' && !(hasClang && isLongPass)) skip();
    const report = JSON.parse(judgeSource(problem, 'a.cpp', code, ['--json'], env).stdout);
    expect(report.score).toBe(score);
    if (!cause) return;
    expect(report.causes[0]).toMatchObject({ id: cause, ...(line && { line }) });
    if (says) expect(report.causes[0].text).toMatch(new RegExp(says));
  });
});
