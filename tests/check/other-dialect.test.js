import { expect, test } from 'vitest';
import { otherDialectIn } from '../../web/packs/check/judging/other-dialect.ts';
import { extensions } from '../support/judge.js';
import { cppPrograms, programsIn, pythonPrograms } from '../support/programs.js';

const programs = [
  ...cppPrograms.map(({ code }) => ({ code, language: 'cpp' })),
  ...pythonPrograms.map(({ code }) => ({ code, language: 'python' })),
  ...['wrong', 'pupils', 'pupils-aside'].flatMap(programsIn),
];
const dialects = Object.keys(extensions);
const named = (code, own) => otherDialectIn(code, own)?.doubt.reason;

test('no program is taken for another language than its own', () => {
  for (const { code, language } of programs) {
    expect(dialects).toContain(language);
    expect(named(code, language), code).toBeUndefined();
    for (const own of dialects)
      expect([undefined, `in-${language}`], code).toContain(named(code, own));
  }
});

test('every program in C++, Pascal or Java is known in the Python editor', () => {
  for (const { code, language } of programs.filter(
    ({ code, language }) => language !== 'python' && !code.startsWith('// int'),
  ))
    expect(named(code, 'python'), code).toBe(`in-${language}`);
});

test.each([
  ['##\nvar (n, k, s) := ReadInteger3;\nPrint((s + k + 1) mod n)', 'in-pascal'],
  ['var n,k,s:int64;begin read(n,k,s);write((s+k+1) mod n) end.', 'in-pascal'],
  ['public class A { public static void main(String[] a) {} }', 'in-java'],
  ['#include<stdio.h>\nmain() { }', 'in-cpp'],
  ['"""\n#include <iostream>\n"""\nn = int(input())\nif n print(n)', undefined],
  ['begin = 1\nvar = 2\nprint(begin +', undefined],
  ['prnt 5', undefined],
])('%s', (code, reason) => {
  expect(named(code, 'python')).toBe(reason);
});
