// The same programs in the page and under this machine's g++.
import { cppPrograms, outsidePrograms } from '../support/cpp-programs.js';
import { judgeSource } from '../support/judge.js';
import { expect, expectValue, test } from './app.js';
import { workbenchOn } from './workbench.js';

test.describe.configure({ timeout: 900_000 });

const programs = [
  ...cppPrograms,
  ...outsidePrograms('cpp').map((one) =>
    one.score === null ? { ...one, score: 0, unjudged: 'Clang' } : one,
  ),
];
/** Each test loads the compiler once, and none should run long after the rest. */
const perTest = 16;

async function compare(page, { problem, code, score, unjudged, cause, says, line }) {
  const { check, report, part } = workbenchOn(page);
  const atHome = JSON.parse(judgeSource(problem, 'a.cpp', code, ['--json']).stdout);
  expect.soft(atHome.score, 'under g++').toBe(score);
  await check(code);
  if (unjudged) {
    await expect(report).toContainText(/could not be judged here.*ZIP/s);
    await expect(report).toContainText(unjudged);
    await expect(part('score')).toHaveCount(0);
  } else {
    await expectValue(part('score'), String(atHome.score));
  }
  if (cause) await expectValue(part('cause').first(), cause);
  if (says) await expect(report).toContainText(new RegExp(says));
  if (!line) return;
  await expect(part('cause').first()).toHaveAttribute('data-line', String(line));
  await expect(page.locator('.blamed')).toHaveText(code.split('\n')[line - 1]);
}

for (const problem of new Set(programs.map((one) => one.problem))) {
  const all = programs.filter((one) => one.problem === problem);
  for (let first = 0; first < all.length; first += perTest) {
    test(`${problem}, from ${first + 1}: C++ gets the score that g++ gives, or none`, async ({
      app,
      page,
    }) => {
      await app.open(`mode=check&editor=cpp&problem=${problem}`);
      await workbenchOn(page).open();
      for (const one of all.slice(first, first + perTest))
        await test.step(one.name, () => compare(page, one));
    });
  }
}
