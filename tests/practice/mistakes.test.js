import { expect, test } from 'vitest';
import { problemsWith } from '../../web/core/problem/catalogue.ts';
import { startJudge } from '../../web/packs/judge/engine.ts';
import { practiceOf } from '../../web/packs/practice/problems.ts';

const engine = await startJudge();

test.each(problemsWith('practice').map(({ id }) => id))(
  'each mistake that %s can report is worded',
  (problem) => {
    const { mistakes } = practiceOf({ id: problem });
    const own = engine[`${problem}Mistakes`]();
    const inPractice = engine
      .makeExercises(problem, 1n, 50n, { first: 1n, last: 8n })
      .flatMap(({ misses }) => Object.keys(misses));
    expect(own.length).toBeGreaterThan(0);
    for (const id of [...own, ...inPractice]) {
      expect(mistakes.en[id], id).toMatch(/ .*\.$/);
      expect(mistakes.ru[id], id).toMatch(/[а-я]/);
    }
  },
);
