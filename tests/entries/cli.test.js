import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { ProgressLine } from '../../web/entries/cli/progress-line.ts';

const { bin, version } = JSON.parse(readFileSync('package.json', 'utf8'));
const folder = mkdtempSync(join(tmpdir(), 'circlework-'));
afterAll(() => rmSync(folder, { recursive: true }));

function circlework(args, input = '', LC_ALL = 'C') {
  const options = { input, encoding: 'utf8', env: { ...process.env, LC_ALL } };
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [bin.circlework, ...args],
    options,
  );
  return { status, stdout, stderr };
}

test('solves standard input, with no progress in a pipe', () => {
  const expected = { status: 0, stdout: '702804160032956630\n', stderr: '' };
  expect(circlework(['solve', 'josephus'], '10^18 10^7')).toEqual(expected);
});

test('solves a file in Windows-1251', () => {
  const file = join(folder, 'ввод 1.txt');
  writeFileSync(file, Buffer.from('\xC2\xE2\xEE\xE4\r\n3\r\n7\r\n10\r\n', 'latin1'));
  expect(circlework(['solve', 'cinema', file]).stdout).toBe('2\n');
});

test('--help and --version', () => {
  expect(circlework(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
  expect(circlework(['solve', '--help']).stdout).toMatch(/^Usage: circlework solve/);
});

test.each([
  [1, ['solve', 'wheel'], '6 1 4', 'divisible by 2'],
  [2, ['solve', 'wheel'], '5 1', 's, line 1, column 4: a value is missing'],
  [2, ['solve', 'wheel', '--lang', 'ru'], '5 1', 'не хватает значения'],
  [2, ['solve', 'josephus'], '10^18 10^17', 'the limit is 10¹⁰'],
  [2, ['solve', 'bolts'], '', 'wheel, cinema, sweets, josephus'],
  [2, ['solve', 'wheel', join(folder, 'absent')], '', 'cannot read'],
  [2, ['solve', 'wheel', folder], '', 'cannot read'],
  [2, ['solve', 'wheel', 'a', 'b'], '', 'unexpected argument b'],
  [2, ['solve'], '', 'needs a problem'],
  [2, ['--fast'], '', '--fast'],
  [2, [], '', 'Usage'],
])('exits with %i for %j', (status, args, input, message) => {
  const result = circlework(args, input);
  expect(result).toEqual({ status, stdout: '', stderr: expect.stringContaining(message) });
  expect(result.stderr).not.toMatch(/\n\s+at /);
});

test('errors follow the locale', () => {
  expect(circlework(['solve', 'wheel'], '5 1', 'ru_RU.UTF-8').stderr).toContain('строка 1');
});

test('on a terminal, a long job shows a bar and then wipes it', () => {
  vi.useFakeTimers();
  const written = [];
  const line = new ProgressLine({ isTTY: true, write: (text) => written.push(text) });
  line.show(0.1);
  vi.advanceTimersByTime(1000);
  line.show(0.5);
  line.clear();
  vi.useRealTimers();
  expect(written).toEqual([
    expect.stringMatching(/^\r\[#{15}\.{15}\] 50%$/),
    `\r${' '.repeat(36)}\r`,
  ]);
});
