import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { zipOf } from '../support/archive.js';
import { tiny } from '../support/posed.js';
import { storedReceipts } from '../support/receipts.js';

const right = 'print(int(input()) + 1)\n';

/** Runs the command beside a folder, `class`, that holds these files. */
function grade(files, args, env = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'circlework-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [name, code] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, 'class', name)), { recursive: true });
    // %80 stands for that byte.
    const bytes = Buffer.from(join(cwd, 'class', name)).toString('latin1');
    writeFileSync(Buffer.from(unescape(bytes), 'latin1'), code);
  }
  const listing = () => readdirSync(join(cwd, 'class'), { recursive: true });
  const before = listing();
  const command = [resolve('dist/lib/cli.js'), 'grade', tiny, ...args];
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
      'c/venv/site.py': '',
      ['Зайцев.py'.normalize('NFD')]: right,
    },
    ['class', '--out', 'marks.csv', '--time-limit', '1'],
  );
  expect(read('marks.csv').split('\r\n')).toEqual([
    '\uFEFFfile,score,max,verdict,cause',
    'Зайцев.py,100,100,passed,',
    expect.stringMatching(/^a endless\.py,0,100,time limit exceeded,.+/),
    expect.stringMatching(/^b broken\.cpp,0,100,compile error,.*retrun/),
    'c/writes.py,100,100,passed,',
    expect.stringMatching(/^notes\.docx,,100,not marked,"Receipts cannot be read.*save it as text/),
    '',
  ]);
  expect(stderr).toMatch(/^\[1\/5] Зайцев\.py: 100\/100/);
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
      "a;'=3.pas",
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
  [['class', '--out', 'class/a.py', '--force'], 'would overwrite a program'],
])('grade %j is refused', (args, reason) => {
  const { status, stderr, read } = grade({ 'a.py': right }, args);
  expect([status, stderr, read('class/a.py')]).toEqual([2, expect.stringContaining(reason), right]);
});

test('an earlier table is overwritten only with --force', () => {
  const files = { 'a.py': right, 'marks.csv': 'corrected by hand' };
  const args = ['class/a.py', '--out', 'class/marks.csv'];
  const refused = grade(files, args);
  expect([refused.status, refused.read('class/marks.csv')]).toEqual([2, 'corrected by hand']);
  expect(refused.stderr).toContain('add --force');
  expect(grade(files, [...args, '--force']).read('class/marks.csv')).toContain('a.py,100');
});

test('every file gets a row: in a ZIP, with an odd name or ending, or with receipts', async () => {
  const cpp = '#include <cstdio>\nint main() { int m; scanf("%d", &m); printf("%d", m + 1); }';
  const { replies, program } = storedReceipts;
  const cut = `${replies.slice(0, 30)}AAAA`;
  const { stdout } = grade(
    {
      '%9F%AD%A0.py': right,
      'b.py.txt': right,
      'c.cc': cpp,
      'chat.txt': `Аня: ${replies}\n> ${replies}\n${program}\nБоря: ${cut}\n> ${program.slice(0, 50)}…`,
      'd.zip': await zipOf({ '../Оля/main.py': right, '__MACOSX/._main.py': 'x' }),
      'e.zip': 'not one',
    },
    ['class', '--semicolons'],
  );
  expect(stdout.split('\r\n').slice(1, -1)).toEqual([
    'Яна.py;100;100;passed;',
    'b.py.txt;100;100;passed;',
    'c.cc;100;100;passed;',
    'Пётр Иванов (7Б, 12 января, chat.txt);50;100;wrong answer;Wrong or left out: 2, 4.',
    'Anna Lee (Wheel, chat.txt);100;100;passed;',
    expect.stringMatching(
      /^chat\.txt;;100;not marked;The receipt on line 4 is damaged: “Боря: CWORK1/,
    ),
    'd.zip/../Оля/main.py;100;100;passed;',
    'e.zip;;100;not marked;This ZIP is empty or damaged.',
  ]);
});
