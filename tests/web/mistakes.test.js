import { expect, test } from 'vitest';
import { startEngine } from '../../web/core/engine/engine.ts';
import { compileCore } from '../../web/core/engine/wasm.ts';
import { problems } from '../../web/core/problem/catalogue.ts';

const engine = await startEngine(await compileCore());

test.each(problems.map(({ id }) => id))('each mistake that %s can report is worded', (problem) => {
  const { mistakes } = problems.find(({ id }) => id === problem);
  const own = engine[`${problem}Mistakes`]();
  const inPractice = engine
    .makeExercises(problem, 1n, 50n, { first: 1n, last: 8n })
    .flatMap(({ misses }) => Object.keys(misses));
  expect(own.length).toBeGreaterThan(0);
  for (const id of [...own, ...inPractice]) {
    expect(mistakes.en[id], id).toMatch(/ .*\.$/);
    expect(mistakes.ru[id], id).toMatch(/[а-я]/);
  }
});
