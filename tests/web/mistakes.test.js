import { expect, test } from 'vitest';
import { startEngine } from '../../web/engine/engine.ts';
import { compileCore } from '../../web/engine/wasm.ts';
import { describeMistake } from '../../web/judge/mistakes.ts';
import { problems } from '../../web/problems/index.ts';

const engine = await startEngine(await compileCore());

test.each(problems.map(({ id }) => id))('each mistake that %s can report is worded', (problem) => {
  const own = engine[`${problem}Mistakes`]();
  const inPractice = engine
    .makeExercises(problem, 1n, 50n, { first: 1n, last: 8n })
    .flatMap(({ misses }) => Object.keys(misses));
  expect(own.length).toBeGreaterThan(0);
  for (const id of [...own, ...inPractice, ...engine.formMistakes()]) {
    expect(describeMistake(problem, id, 'en'), id).toMatch(/ .*\.$/);
    expect(describeMistake(problem, id, 'ru'), id).toMatch(/[а-я]/);
  }
});
