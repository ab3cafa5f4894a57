// A link in place of a problem's name.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { judgeSource } from '../support/judge.js';
import { houseInCpp, links, rightHouse, rightOrderInCpp } from '../support/posed.js';
import { storedReceipts } from '../support/receipts.js';

const cwd = mkdtempSync(join(tmpdir(), 'circlework-'));
afterAll(() => rmSync(cwd, { recursive: true }));

const circlework = (...args) =>
  spawnSync(process.execPath, [resolve('dist/lib/cli.js'), ...args], {
    cwd,
    encoding: 'utf8',
    env: { ...process.env, LC_ALL: 'C' },
  });

test('judge takes a whole link, and names the ring’s own mistake', () => {
  const link = `https://example.org/circlework/#${links.house}&story=A%20house%20%26%20its%20doors&seed=9`;
  const { status, stdout } = judgeSource(link, 'a.cpp', houseInCpp('(a - 1 + b) % n + 1'), [
    '--json',
  ]);
  expect(status).toBe(1);
  const report = JSON.parse(stdout);
  expect(report).toMatchObject({
    problem: 'ring',
    seed: '9',
    score: 0,
    failure: { input: '2 1 -1\n', answer: '2\n' },
  });
  expect(report.causes[0].id).toBe('negative-remainder');
});

test('judge lets an order be long', () => {
  expect(judgeSource(links.order, 'a.cpp', rightOrderInCpp).stdout).toMatch(/score: 100\/100\n$/);
});

test('tests are the same for each spelling of a link, and may be written over', () => {
  const written = (link, ...options) => {
    expect(circlework('tests', link, '--out', 'set', ...options).status).toBe(0);
    return ['groups.txt', 'tests/20', 'tests/20.a'].map((path) =>
      readFileSync(join(cwd, 'set', path), 'utf8'),
    );
  };
  const first = written(links.road, '--seed', '3');
  expect(first[0]).toContain('−1000 ≤ k ≤ 1000, 0 ≤ m ≤ 1000');
  expect(written(`#${links.road.replaceAll(':', '%3A').replaceAll('&', '&amp;')}&seed=3`)).toEqual(
    first,
  );
  expect(written(`${links.road}&seed=3`, '--seed', '4')).not.toEqual(first);
});

test('grade marks files for the link, and a receipt for its own problem', () => {
  writeFileSync(join(cwd, 'boris.py'), rightHouse);
  writeFileSync(join(cwd, 'chat.txt'), storedReceipts.posed);
  const { stdout } = circlework('grade', links.house, 'boris.py', 'chat.txt');
  expect(stdout).toMatch(/boris\.py,100,100,passed.*Аня \(8А, chat\.txt\)",0,100,wrong answer/s);
});

test.each([
  ['ring', 'has no tests of its own'],
  ['https://example.org/#problem=ring', 'in quotes'],
  [
    links.house.replace('1..100', '100..1'),
    'bounds, n: the least value, 100, is above the most, 1.',
  ],
  [
    links.order.replace('10^5', '10^7'),
    'bounds, n: the whole order can be asked for with n up to 1000000.',
  ],
  [links.house.replace('&moves=1', ''), 'moves: give it a value'],
])('%s is refused', (link, message) => {
  expect(circlework('tests', link, '--out', 'none')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});
