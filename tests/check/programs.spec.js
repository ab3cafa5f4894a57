// The page gives a program what a real compiler gives it. at-home.test.js asks those.

import { expect, expectValue } from '../support/page/app.js';
import { test } from '../support/page/loaded.js';
import { allCppPrograms, misjudgedPrograms, pythonPrograms } from '../support/programs.js';

test.describe.configure({ timeout: 300_000 });

/** Another problem loads the runtime again. */
const byProblem = (programs) => programs.toSorted((a, b) => b.problem.localeCompare(a.problem));

async function expectNoScore({ report, score }) {
  await expect(report).toContainText(/could not be judged here.*ZIP/s);
  await expect(score).toHaveCount(0);
}

test.describe('C++', { tag: '@long' }, () => {
  test.describe.configure({ mode: 'default' });
  for (const [i, program] of byProblem(allCppPrograms).entries()) {
    const { name, problem, code, score, unjudged, unset, cause, says, line } = {
      ...program,
      ...program.unset,
    };
    test(`${i + 1}, ${problem}: ${name}`, async ({ openEditor }) => {
      const bench = await openEditor('cpp', problem);
      const { page, report, part } = bench;
      await bench.check(code);
      if (unset) {
        await expect(report).toContainText(/could not be judged here.*before it is set/s);
        await expect(bench.score).toHaveCount(0);
      } else if (unjudged) {
        await expectNoScore(bench);
        await expect(report).toContainText(unjudged);
      } else {
        await expectValue(bench.score, String(score));
      }
      if (cause) await expectValue(part('cause').first(), cause);
      if (says) await expect(report).toContainText(new RegExp(says));
      if (!line) return;
      await expect(part('cause').first()).toHaveAttribute('data-line', String(line));
      await expect(page.locator('.blamed')).toHaveText(code.split('\n')[line - 1]);
    });
  }
});

test.describe('Python', { tag: '@long' }, () => {
  test.describe.configure({ mode: 'default' });
  for (const { name, problem, code, results, says, isUnjudged } of byProblem(pythonPrograms)) {
    test(`${problem}: ${name}`, async ({ openEditor }) => {
      const bench = await openEditor('python', problem);
      await bench.check(code);
      if (isUnjudged) await expectNoScore(bench);
      else if (results) await expect(bench.report.locator('td')).toHaveText(results);
      else await expectValue(bench.score, '100');
      if (says) await expect(bench.report).toContainText(says);
    });
  }
});

for (const { name, language, problem, code, score } of misjudgedPrograms) {
  test(name, { tag: '@long' }, async ({ openEditor }) => {
    const bench = await openEditor(language, problem);
    await bench.check(code);
    if (score === null) await expect(bench.score).toHaveCount(0);
    else await expectValue(bench.score, String(score));
  });
}
