// Following a Python program, and the report's links to the lessons.

import { expect, expectAccessible, test } from '../support/page/app.js';
import { expectRows, openFiles } from '../support/page/hand-in.js';
import { workbenchOn } from '../support/page/workbench.js';
import { links, withList } from '../support/posed.js';
import { programsIn } from '../support/programs.js';

test.describe.configure({ timeout: 240_000 });

const wrapsToHead = `n, k = map(int, input().split())
p = list(range(1, n + 1))
i = 0
while len(p) > 1:
    i += k - 1
    if i >= len(p):
        i = 0
    p.pop(i)
print(p[0])`;
// It gives up on the large tests, and ends on a count of 1. Each would take its whole time limit.
const queue = programsIn('simulations')
  .find(({ name }) => name.startsWith('A queue whose'))
  .code.replace('q = []', 'q = [] if n * k < 10**4 else exit()')
  .replace('c == k', 'c >= k');

function traceOn(page) {
  const bench = workbenchOn(page);
  const { part } = bench;
  return {
    ...bench,
    card: page.locator('.trace'),
    lit: part('trace').locator('[aria-current]'),
    variables: part('trace').locator('.variables'),
    captions: page.locator('.trace figcaption'),
    async follow(code, input) {
      await bench.write(code);
      if (input) await part('input').fill(input);
      await part('follow').first().dblclick();
      if (await part('open-editor').isVisible()) await part('open-editor').click();
      await page.locator('.trace:not(.old)').waitFor({ timeout: 100_000 });
    },
  };
}

test('it opens at the first difference, and steps by line and by turn', async ({ app, page }) => {
  await app.open('problem=josephus&mode=check');
  const { follow, write, part, card, lit, variables, captions } = traceOn(page);
  await follow(wrapsToHead, '7 3');
  await expect(part('difference')).toHaveText(
    'On turn 3, line 8 removes person 1 from “p”. The count takes person 2.',
  );
  await expect(part('difference')).toHaveAttribute('data-turn', '3');
  await expect(part('difference')).toHaveAttribute('data-line', '8');
  await expect(lit).toHaveText('p.pop(i)');
  await expect(variables.locator('.changed')).toHaveText('p = [2, 4, 5, 7]');
  await expect(captions).toHaveText([/“p”.*3, 6, 1\./, /true circle.*3, 6, 2\./]);
  await expectAccessible(page);

  await page.keyboard.press('ArrowLeft');
  await expect(lit).toHaveText('i = 0');
  await expect(captions).toHaveText([/3, 6\./, /3, 6\./]);
  await app.button('Previous turn').click();
  await app.button('Previous turn').click();
  await expect(variables).toContainText('p = [1, 2, 4, 5, 6, 7]');
  await page.keyboard.press('End');
  await expect(variables).toContainText('output: 7');
  await app.button('Show this turn').click();
  await expect(variables).toContainText('p = [2, 4, 5, 7]');

  await page.setViewportSize({ width: 360, height: 700 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await write('# <b>');
  await expect(card).toContainText('The code has changed');
  await expect(lit).toHaveText('p.pop(i)');

  await follow(wrapsToHead.replace('i = 0\n    p', 'i %= len(p)\n    p'));
  await expect(card).toContainText('The counting is right');
  await expect(part('difference')).toHaveCount(0);

  await follow('x = "<b>"\nwhile True:\n    y = 1');
  await expect(card).toContainText(/stops after 10\s?000 lines/);
  await expect(variables).toHaveText("x = '<b>'");
  await follow('x = 1\ny = x / 0');
  await expect(lit).toHaveText('y = x / 0');
  await expect(card).toContainText('ZeroDivisionError');
  await follow('if x\n');
  await expect(card).toContainText('line 1');
  await app.button('Close').click();
  await expect(card).toHaveCount(0);
});

test('a report has the difference as its cause, and follows with one press', async ({
  app,
  page,
}) => {
  await app.open('problem=josephus&mode=check&lang=en');
  const { open, check, part, report } = traceOn(page);
  await open();
  await check(queue, '0');
  const cause = part('cause').first();
  await expect(cause).toHaveAttribute('data-value', 'difference');
  await report.locator('[part=follow]').click();
  await expect(part('difference')).toHaveText(await cause.innerText());
});

test('a known mistake leads to its step of the lesson, and back', async ({ app, page }) => {
  await app.open('problem=wheel&mode=check');
  const { open, check, follow, part, captions } = traceOn(page);
  await open();
  const code = 'n, k, s = map(int, input().split())\nbolt = s + k\nbolt %= n\nprint(bolt)';
  await check(code, '0');
  await part('cause').getByRole('link').click();
  await expect(page.locator('.lesson')).toContainText('One move is k + 1 places');
  await page.goBack();
  await expect(part('score')).toBeVisible();

  await follow(code, '5 3 4');
  await page.locator('[name=mark]').selectOption('bolt');
  await expect(captions).toContainText('bolt holds no whole number here.');
  await app.button('Next turn').click();
  await expect(captions).toContainText('bolt = 7. Without whole laps, that is 2.');
  await app.button('Next turn').click();
  await expect(captions).toContainText('bolt = 2.');
});

test('in a task, the true circle is shown for a sample but not for any input', {
  tag: '@long',
}, async ({ app, page }) => {
  await app.open(`${links.order}&mode=check&view=task`);
  const { follow, part, card } = traceOn(page);
  const code = withList('i + k', '*order');
  await follow(code);
  await expect(part('difference')).toHaveAttribute('data-line', '5');
  await follow(`${code}\n`, '9 4');
  await expect(card).toContainText('The true circle is not shown');
  await expect(part('difference')).toHaveCount(0);
  await expect(part('trace')).toBeVisible();
});

test('the table of marks has the difference as a cause', { tag: '@long' }, async ({
  app,
  page,
}) => {
  await app.open('problem=josephus&mode=marks');
  await openFiles(page, { 'Anna.py': queue });
  await app.part('open-editor').click();
  await expectRows(app, ['Anna: 0']);
  await expect(page.getByText('The count takes the wrong one.')).toBeVisible({ timeout: 100_000 });
  await app.part('pupil').getByRole('button').click();
  await expect(app.part('cause').first()).toContainText(/^On turn \d, line 7 removes person/);
});
