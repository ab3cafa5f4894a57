import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const right = 'n, k, s = map(int, input().split())\nprint((s + k + 1) % n)\n';

/** Runs the command beside a folder, `class`, that holds these files. */
function grade(files, args, env = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'circlework-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [name, code] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, 'class', name)), { recursive: true });
    writeFileSync(join(cwd, 'class', name), code);
  }
  const listing = () => readdirSync(join(cwd, 'class'), { recursive: true });
  const before = listing();
  const command = [resolve('dist/lib/cli.js'), 'grade', 'wheel', ...args];
  const options = { cwd, encoding: 'utf8', env: { ...process.env, LC_ALL: 'C', ...env } };
  const result = spawnSync(process.execPath, command, options);
  expect(listing()).toEqual(before);
  return { ...result, read: (name) => readFileSync(join(cwd, name), 'utf8') };
}

test('a class is marked, whatever its programs do', () => {
  const { status, stderr, read } = grade(
    {
      'a endless.py': 'while True: pass',
      'b broken.cpp': 'int main() { retrun 0; }',
      'c/writes.py': `open('left.txt', 'w')\n${right}`,
      'c/._writes.py': '\0',
      'notes.docx': '',
      ['Зайцев.py'.normalize('NFD')]: right,
    },
    ['class', '--out', 'marks.csv', '--time-limit', '2'],
  );
  expect(read('marks.csv').split('\r\n')).toEqual([
    '\uFEFFfile,score,max,verdict,cause',
    'Зайцев.py,100,100,passed,',
    expect.stringMatching(/^a endless\.py,0,100,time limit exceeded,.+/),
    expect.stringMatching(/^b broken\.cpp,0,100,compile error,.*retrun/),
    'c/writes.py,100,100,passed,',
    '',
  ]);
  expect(stderr).toMatch(/left out: class\/notes\.docx\n\[1\/4] Зайцев\.py: 100\/100/);
  expect(status).toBe(1);
});

test('a name never becomes a formula, and a missing compiler is no mark', () => {
  const names = ['=1+1.pas', '+1.pas', '-1.pas', '@a.pas', ' =2.pas', 'a;=3.pas', 'b "c", d.pas'];
  const files = Object.fromEntries(names.map((name) => [name, 'begin end.']));
  const { stdout } = grade(files, ['class'], { PATH: '/none' });
  const rows = stdout.split('\r\n').slice(1, -1);
  expect(rows.map((row) => row.split(',,100,not marked,')[0]).sort()).toEqual(
    [
      "'=1+1.pas",
      "'+1.pas",
      "'-1.pas",
      "'@a.pas",
      "'=2.pas",
      `"a;'=3.pas"`,
      '"b ""c"", d.pas"',
    ].sort(),
  );
  expect(rows[0]).toContain('fpc is not installed');
});

test('full marks for all is status 0, and semicolons suit a Russian Excel', () => {
  const { status, stdout } = grade({ 'a.py': right }, [
    'class/a.py',
    '--semicolons',
    '--lang',
    'ru',
    '--time-limit',
    '60',
  ]);
  expect([status, stdout]).toEqual([
    0,
    '\uFEFFfile;score;max;verdict;cause\r\nclass/a.py;100;100;пройдено;\r\n',
  ]);
});

test.each([
  [['nowhere'], 'no such file or folder'],
  [[], 'needs a file or a folder'],
  [['class', '--out', 'class/a.py'], 'would overwrite a program'],
])('grade %j is refused', (args, reason) => {
  const { status, stderr, read } = grade({ 'a.py': right }, args);
  expect([status, stderr, read('class/a.py')]).toEqual([2, expect.stringContaining(reason), right]);
});
