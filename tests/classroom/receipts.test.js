import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findReceipts } from '../../web/packs/classroom/handin/chat.ts';
import { csvLine } from '../../web/packs/classroom/handin/csv.ts';
import { contentsOf } from '../../web/packs/classroom/handin/files.ts';
import { writeReceipt } from '../../web/packs/classroom/handin/receipt.ts';
import { markReplies } from '../../web/packs/classroom/handin/reply-marks.ts';
import { isSamePupil, tidyName } from '../../web/packs/classroom/handin/submission.ts';
import { pupilsNames } from '../../web/packs/classroom/marks/file-names.ts';
import { startJudge } from '../../web/packs/judge/engine.ts';
import { zipOf } from '../support/archive.js';
import { storedReceipts } from '../support/receipts.js';

const engine = await startJudge();
const find = async (text) => (await findReceipts(engine, text)).map((one) => one.submission ?? one);
const work = {
  title: '7Б, 12 января',
  problems: ['wheel', 'cinema'],
  seed: '7',
  count: '4',
  levels: '1-5',
};
const stored = { name: 'Пётр Иванов', work, replies: ['8', '99', '0', ''] };
const { replies: receipt } = storedReceipts;
const wrapped = (width) => receipt.match(new RegExp(`.{1,${width}}`, 'g'));

test('receipts of version 1 open, and mean the tasks that they always meant', async () => {
  expect(await find(`${storedReceipts.replies} ${storedReceipts.program}`)).toEqual([
    stored,
    {
      name: 'Anna Lee',
      work: { title: 'Wheel', problems: ['wheel'], seed: '5' },
      writtenIn: 'python',
      code: 'n, k, s = map(int, input().split())\nprint((s + k + 1) % n)\n',
    },
  ]);
  const marks = markReplies(engine, work, stored.name, stored.replies);
  expect(marks.map(({ exercise, answer }) => [exercise.input, answer])).toEqual([
    ['12 6 6\n', '8'],
    ['11\n13\n24\n', '2'],
    ['5 3 1\n', '0'],
    ['26\n28\n60\n', '18'],
  ]);
});

test('case, spaces and ё do not change the variant, and another name does', () => {
  const inputsOf = (name) =>
    markReplies(engine, work, name, stored.replies).map(({ exercise }) => exercise.input);
  for (const name of [
    ' петр  иванов ',
    'ПЁТР\u00A0ИВАНОВ',
    'ПётрИванов\u200B',
    'Пётр Иванов'.normalize('NFD'),
  ])
    expect(inputsOf(name)).toEqual(inputsOf(stored.name));
  expect(inputsOf('Пётр Иванова')).not.toEqual(inputsOf(stored.name));
});

test('a name with its words in another order is the same pupil’s', () => {
  expect(isSamePupil('Пётр Иванов', 'иванов  петр')).toBe(true);
  expect(isSamePupil('Пётр Иванов', 'ПётрИванов')).toBe(true);
  expect(isSamePupil('Ученик 12', 'Ученик 21')).toBe(false);
});

test('any submission comes back as it was', async () => {
  const text = fc.string({ unit: 'binary', maxLength: 40 });
  const number = fc.bigInt(0n, 2n ** 64n - 1n).map(String);
  const solutions = fc.oneof(
    fc.record({
      replies: fc.array(fc.oneof(number, fc.constant('')), { minLength: 1, maxLength: 50 }),
    }),
    fc.record({
      writtenIn: fc.constantFrom('python', 'cpp'),
      code: text.map((code) => `#${code}`),
    }),
  );
  const property = fc.asyncProperty(
    text,
    text,
    number,
    solutions,
    async (name, title, seed, solution) => {
      const set = solution.replies && { count: String(solution.replies.length), levels: '2-8' };
      const submission = {
        name: tidyName(name),
        work: { title, problems: ['sweets'], seed, ...set },
        ...solution,
      };
      expect(await find(await writeReceipt(engine, submission))).toEqual([submission]);
    },
  );
  await fc.assert(property, { seed: 27, numRuns: 100 });
});

test('ten of the largest replies fit 400 characters, with a long name and title', async () => {
  const text = await writeReceipt(engine, {
    name: 'Константинопольская-Преображенская Александра Владимировна',
    work: {
      title: 'Контрольная работа № 12, 7Б класс, 12 января',
      problems: ['wheel', 'cinema', 'sweets', 'josephus'],
      seed: String(2n ** 64n - 1n),
      count: '10',
      levels: '8-8',
    },
    replies: Array(10).fill(String(2n ** 64n - 1n)),
  });
  expect(text.length).toBeLessThanOrEqual(400);
});

test.each(
  Object.entries({
    chatter: `Hi! Circlework is fun. Вот:${receipt}thanks`,
    'narrow lines': wrapped(3).join('\r\n'),
    quoting: `> > ${wrapped(30).join('\n> > ')}`,
    'quotation marks': `«${receipt}» `,
    'soft hyphens and spaces': wrapped(10).join('\u00AD\u200B '),
    'long dashes': receipt.replaceAll('-', '—'),
    'an HTML export': `<div>${wrapped(40).join('<br>&gt; ')}</div>`,
    'a JSON export': JSON.stringify({ text: wrapped(40).join('\n') }).replaceAll('/', '\\/'),
    'two messages': wrapped(50).join('\n\nPetr Ivanov, [12/01/2027 10:05 AM]\n'),
  }),
)('a receipt survives %s', async (_, text) => {
  expect(await find(text)).toEqual([stored]);
});

test('a receipt with any character lost or changed is damaged, and spoils no other', async () => {
  for (const [place, character] of [...receipt].entries()) {
    if (character === '-') continue;
    for (const instead of ['', character === 'A' ? 'B' : 'A']) {
      const damaged = receipt.slice(0, place) + instead + receipt.slice(place + 1);
      const found = await find(`${receipt}\nОля: ${damaged}\n${receipt}`);
      expect(found, damaged).toEqual([
        stored,
        expect.objectContaining({ damage: 'damaged', line: 2 }),
        stored,
      ]);
    }
  }
  expect(await find(receipt.slice(0, 45))).toMatchObject([{ name: 'Пётр Иванов' }]);
  expect(await find(receipt.replace('CWORK1', 'CWORK2'))).toMatchObject([{ damage: 'damaged' }]);
  expect(await find(receipt.replace('CWORK1', 'CWORK3'))).toMatchObject([{ damage: 'newer' }]);
});

test('a receipt for a set or a program that cannot be is damaged', async () => {
  for (const forged of [
    { ...stored, work: { ...work, levels: '1-9' } },
    { ...stored, work: { ...work, levels: '5-1' } },
    { ...stored, work: { ...work, problems: ['clock'] } },
    { ...stored, replies: [] },
    { ...stored, replies: [String(2n ** 65n)] },
    { name: 'a', work, writtenIn: 'python', code: 'print(1)' },
    {
      name: 'a',
      work: { ...work, problems: ['wheel'] },
      writtenIn: 'python',
      code: ' '.repeat(1e6),
    },
  ])
    expect(await find(await writeReceipt(engine, forged))).toMatchObject([{ damage: 'damaged' }]);
});

const contents = (path, bytes) =>
  contentsOf(engine, { path, size: bytes.length, read: async () => bytes });

/** Python's own library writes it, as an archiver on that system would: with a name that is not marked as UTF-8. */
function foreignZip(name, system, content) {
  const script = `import io, sys, zipfile
entry = zipfile.ZipInfo("X" * ${name.length} + ".py")
entry.create_system = ${system}
file = io.BytesIO()
with zipfile.ZipFile(file, "w") as archive: archive.writestr(entry, sys.stdin.buffer.read(), zipfile.ZIP_DEFLATED)
sys.stdout.buffer.write(file.getvalue())`;
  const zip = execFileSync('python3', ['-c', script], { input: content }).toString('latin1');
  return Buffer.from(zip.replaceAll('X'.repeat(name.length), name.toString('latin1')), 'latin1');
}

test.each([
  // In code page 866 these three bytes happen to be valid UTF-8 as well.
  ['Windows', Buffer.of(0xef, 0xad, 0xa0), 0, 'яна'],
  ['Linux', Buffer.from('Яна'), 3, 'Яна'],
  ['a Mac', Buffer.from('Майя'.normalize('NFD')), 3, 'Майя'],
])('the names in a ZIP from %s are read', async (_, name, system, read) => {
  expect(await contents('7.zip', foreignZip(name, system, 'print(1)'))).toMatchObject([
    { path: `7.zip/${read}.py`, program: { code: 'print(1)' } },
  ]);
});

test('another library reads our ZIP, with its script executable and no data descriptors', async () => {
  const input = await zipOf({ 'run.sh': '#!/bin/sh', 'тест.txt': '1\n'.repeat(1000) });
  const script = `import io, sys, zipfile
archive = zipfile.ZipFile(io.BytesIO(sys.stdin.buffer.read()))
for one in archive.infolist():
    print(one.filename, len(archive.read(one)), oct(one.external_attr >> 16 & 0o777), one.flag_bits & 8)`;
  expect(execFileSync('python3', ['-X', 'utf8', '-c', script], { input, encoding: 'utf8' })).toBe(
    'run.sh 9 0o755 0\nтест.txt 2000 0o644 0\n',
  );
});

test('files are read as Windows saves them', async () => {
  const codeIn = async (text) =>
    (await contents('a.py', Buffer.from(text, 'latin1')))[0].program.code;
  expect(await codeIn('print(1) # \xff')).toBe('print(1) # \uFFFD');
  expect(await codeIn('# -*- coding: cp1251 -*-\r\n\xff = 1')).toBe(
    '# -*- coding: cp1251 -*-\r\nя = 1',
  );
  expect(await contents('a.txt', Buffer.from(`\uFEFF${receipt}`, 'utf16le'))).toEqual([
    { path: 'a.txt', submission: stored, letters: expect.any(String) },
  ]);
});

test('a ZIP of too many files, or of ZIPs without end, is refused', async () => {
  const many = Object.fromEntries(Array.from({ length: 2001 }, (_, i) => [`${i}.py`, '']));
  expect(await contents('a.zip', await zipOf(many))).toEqual([
    { path: 'a.zip', trouble: 'tooLarge' },
  ]);
  const nested = async (depth) =>
    zipOf(depth ? { 'a.zip': await nested(depth - 1) } : { 'a.py': '1' });
  expect(await contents('a.zip', await nested(2))).toMatchObject([{ program: { code: '1' } }]);
  expect(await contents('a.zip', await nested(9))).toMatchObject([{ trouble: 'tooLarge' }]);
});

test.each([
  [
    ['7Б.zip/7Б/Иванов.py', '7Б.zip/7Б/Петрова А.С.cpp.txt'],
    ['Иванов', 'Петрова А.С'],
  ],
  [
    ['7Б.zip/Иванов/main.py', '7Б.zip/Петрова.zip/wheel.py'],
    ['Иванов', 'Петрова'],
  ],
  [
    ['Иванов.zip/wheel.py', 'Иванов.zip/cinema.py'],
    ['Иванов', 'Иванов'],
  ],
  [['main.py'], ['main']],
  [
    ['Аня (1).py', 'Оля.zip/ConsoleApplication1/ConsoleApplication1.cpp'],
    ['Аня', 'Оля'],
  ],
  [['7.zip/Орлова Майя_123_assignsubmission_file_/моя.py'], ['Орлова Майя']],
  [
    ['7.zip/main.py', '7.zip/b.py'],
    ['main.py', 'b'],
  ],
])('the programs %j are by %j', (paths, names) => {
  expect(pupilsNames(paths)).toEqual(names);
});

test('no cell of a table is a formula, whichever delimiter a spreadsheet expects', () => {
  const cells = ['=1+1', '\t@a', ' -2', 'a;+3', 'b,"=4', 'Иванов-Петров', 40];
  expect(csvLine(cells, ';')).toBe(`'=1+1;'@a;'-2;"a;'+3";"b,'""=4";Иванов-Петров;40\r\n`);
});
