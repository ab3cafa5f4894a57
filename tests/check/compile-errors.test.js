// Beginners' errors, as the real compilers word them.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { describeCompileError } from '../../web/packs/check/runners/compile-errors.ts';
import { compileAsInPage } from '../support/page-cpp.js';

const cwd = mkdtempSync(join(tmpdir(), 'circlework-'));
afterAll(() => rmSync(cwd, { recursive: true }));

function printedBy(tool, args, name, code) {
  writeFileSync(join(cwd, name), code);
  const env = { ...process.env, LC_ALL: 'C.UTF-8' };
  const { stdout, stderr } = spawnSync(tool, [...args, name], { cwd, env, encoding: 'utf8' });
  return stdout + stderr;
}

function expectSaid(errors, code, line, says) {
  const { en, ru } = describeCompileError(errors, code);
  expect(en.text).toContain(says);
  expect([line].flat()).toContain(en.line);
  expect(ru.text).toMatch(/^Программа не компилируется\..*[а-я]{4}/);
}

const cpp = (body, second = 'using namespace std;') =>
  `#include <iostream>\n${second}\nint main() {\n  int n = 0;\n  ${body}\n}`;

describe.each([
  ['g++', (code) => printedBy('g++', ['-Wall'], 'solution.cpp', code)],
  ['the page’s Clang', (code) => compileAsInPage(code).errors],
])('%s', (_, errorsOf) => {
  test.each([
    ['cin reads with >>', cpp('cin << n;'), 5],
    ['cout prints with <<', cpp('cout >> n;'), 5],
    ['endl is for printing', cpp('cin >> n >> endl;'), 5],
    ['a “;” is missing', cpp('cin >> n\n  cout << n;'), 5],
    ['a “;” is missing', cpp('int k = 1\n  cout << k;'), [5, 6]],
    ['cin needs std:: before it', cpp('cin >> n;', ''), 5],
    ['vector needs the line #include <vector>', cpp('vector<int> all(n);'), 5],
    ['write signed main()', cpp('', '#define int long long'), 3],
    ['declared as int main()', 'void main() {}', 1],
    ['no function main', 'int mian() { return 0; }', undefined],
    ['the name cuot is misspelt', cpp('if (n = 1) cuot << n;'), 5],
    ['the name i is misspelt, or is not declared', cpp('for (int i = 0; i < n;) {} n = i;'), 5],
    ['сin has a Russian letter', cpp('сin >> n;'), 5],
    ['scanf_s is only in Visual Studio', cpp('scanf_s("%d", &n);'), 5],
    ['Delete this line', cpp('', '#include "stdafx.h"'), 2],
    ['curly quote', cpp('cout << “a”;'), 5],
    ['two values of one type', cpp('n = min(n, 1LL);'), 5],
    ['only of integers', cpp('n = 1.0 * n % 2;'), 5],
    ['this else has no if', cpp('if (n) n++; n--;\n  else n++;'), 6],
    ['To compare, write “==”', cpp('if (n % 2 = 0) n++;'), 5],
    ['the name n is declared twice', cpp('long long n;'), 5],
    ['a “{” has no “}”', cpp('if (n) {'), 6],
  ])('%s', (says, code, line) => expectSaid(errorsOf(code), code, line, says));
});

const pascal = (body) => `var n: integer;\nbegin\n  ${body}\nend.`;

test.skipIf(spawnSync('fpc', ['-iV']).error).each([
  ['no “;” may stand before else', 'if n > 1 then n := 1; else n := 2'],
  ['write “:=”', 'n = 1;'],
  ['a “;” is missing', 'n := 1 n := 2'],
  ['write div', 'n := n / 2'],
  ['its own brackets', 'if n > 1 and n < 3 then n := 1'],
  ['uses math', 'n := min(n, 1)'],
  ['the name k is misspelt', 'k := 1'],
])('Free Pascal: %s', (says, body) => {
  const code = pascal(body);
  expectSaid(printedBy('fpc', ['-l-', '-v0', '-ve'], 'solution.pas', code), code, 3, says);
});
