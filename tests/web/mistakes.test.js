import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { describeMistake } from '../../web/check/mistakes.ts';

const idsIn = (file) =>
  [...readFileSync(file, 'utf8').matchAll(/guesses\.add\("([^"]+)"/g)].map(([, id]) => id);
const problems = readdirSync('cpp/problems').filter((name) => !name.includes('.'));

test.each(problems)('each mistake that the core knows in %s is worded', (problem) => {
  const ids = [`cpp/problems/${problem}/mistakes.cpp`, 'cpp/judge/mistakes.cpp'].flatMap(idsIn);
  expect(ids.length).toBeGreaterThan(5);
  for (const id of ids) {
    expect(describeMistake(problem, id, 'en')).toMatch(/\.$/);
    expect(describeMistake(problem, id, 'ru')).toMatch(/[а-я]/);
  }
});
