import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';

const problems = readdirSync('web/problems').filter((name) => !name.includes('.'));

/** With time to spare, so that a busy machine does not fail a right solution. */
function score(problem, ...command) {
  const args = ['dist/lib/cli.js', 'judge', problem, '--time-limit', '60', '--', ...command];
  return execFileSync(process.execPath, args, { encoding: 'utf8' }).trim().split('\n').at(-1);
}

test.each(problems)('the C++ solution that the page shows for %s gets full marks', (problem) => {
  mkdirSync('build/solutions', { recursive: true });
  const program = `build/solutions/${problem}`;
  const source = `web/problems/${problem}/solution.cpp`;
  execFileSync('g++', ['-O2', '-Wall', '-Werror', source, '-o', program]);
  expect(score(problem, program)).toBe('score: 100/100');
});

test.each(problems)('the Python solution that the page shows for %s gets full marks', (problem) => {
  expect(score(problem, 'python3', `web/problems/${problem}/solution.py`)).toBe('score: 100/100');
});
