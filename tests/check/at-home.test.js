// The scores that programs.spec.js expects are those of this machine's own tools.
import { describe, expect, test } from 'vitest';
import { judgeSource } from '../support/judge.js';
import { isLongPass } from '../support/long-pass.js';
import { allCppPrograms, pythonPrograms } from '../support/programs.js';

describe.runIf(isLongPass)('at home', () => {
  // cpp.test.js has those with a line.
  test.for(allCppPrograms.filter(({ line }) => !line))('$name', ({ problem, code, score }) => {
    expect(JSON.parse(judgeSource(problem, 'a.cpp', code, ['--json']).stdout).score).toBe(score);
  });

  test.for(pythonPrograms)('$name', ({ problem, code, results }) => {
    const env = { PYTHONUNBUFFERED: '' };
    const { stdout } = judgeSource(problem, 'a.py', code, ['--time-limit', '60'], env);
    const groups = [...stdout.matchAll(/^Group .*?\): (\d+\/\d+), (.*)/gm)];
    if (results) expect(groups.flatMap((row) => row.slice(1))).toEqual(results);
    else expect(stdout).toMatch(/score: 100\/100\n$/);
  });
});
