// Files as editors and shells save them. All are decoded alike, and the reader's rules do the rest.
import { load } from 'circlework';
import { expect, test } from 'vitest';

const { solve } = await load();

const allBytes = Uint8Array.from({ length: 256 }, (_, byte) => byte);
const windows1251 = new TextDecoder('windows-1251').decode(allBytes);
const in1251 = (text) => Uint8Array.from(text, (character) => windows1251.indexOf(character));
const encodings = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\uFEFF${text}`),
  'UTF-16LE': (text) => Buffer.from(text, 'utf16le'),
  'UTF-16LE with a mark': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  'UTF-16BE': (text) => Buffer.from(text, 'utf16le').swap16(),
  'UTF-16BE with a mark': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
  'Windows-1251': in1251,
};
const headings = [
  '',
  'Input',
  'Ввод',
  'ВВОД:',
  'ввод',
  'Тест 12',
  'Пример №2\r\nВходные данные',
  'Входные данные\r\nСкопировать',
  'стандартный ввод;;',
  'Ввод input.txt',
];

test.each(Object.entries(encodings))('%s gives the same result, under any heading', (_, encode) => {
  for (const heading of headings) {
    expect(solve('cinema', encode(`${heading}\r\n3\r\n7\r\n10\r\n`)), heading).toBe('2\n');
  }
  expect(() => solve('wheel', encode('5\r\n1\r\n9'))).toThrow('s, line 3, column 1');
});

test.each(Object.entries(encodings))('%s: a sample with its output is read', (_, encode) => {
  const sample = 'Входные данные\r\n3\r\n7\r\n10\r\nВыходные данные\r\n2\r\n';
  expect(solve('cinema', encode(sample))).toBe('2\n');
});

test('an empty file and a ZIP are called so', () => {
  expect(() => solve('wheel', Buffer.from('\uFEFF\r\n'))).toThrow('is empty');
  expect(() => solve('wheel', Buffer.from('PK\x03\x04\x14\0'))).toThrow('ZIP archive');
});

test.each([
  ['5\u00A01 4', 'line 1, column 2'],
  ['1\u00A0000\u00A0000\u00A0000\u00A0001\n7\n1\n4', 'line 1, column 2'],
  ['7минут\n5\n1\n4', 'line 1, column 2'],
  ['Ввод: 5\n1\n4', 'line 1, column 1'],
  ['Ввод 5 1 4', 'line 1, column 1'],
  ['Ввод\n5 1 4 болта', 'line 2, column 7'],
  ['к=1\nn=5\ns=4', 'line 1, column 1'],
  ['к н с\n1 5 4', 'line 1, column 1'],
  ['пропуск;болты;секретка\n1;5;4', 'line 1, column 1'],
])('%j in Windows-1251 is refused, with the way out', (text, place) => {
  expect(() => solve('wheel', in1251(text))).toThrow(
    new RegExp(`${place}: .*save the file as UTF-8`),
  );
});

test('a file over the limit is refused, though its text is shorter', () => {
  const file = Buffer.from(`\uFEFF5 1 4${' '.repeat(16 << 20)}`, 'utf16le');
  expect(() => solve('wheel', file)).toThrow('32 MiB');
});
