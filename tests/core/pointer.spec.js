import { sampled } from '../support/long-pass.js';
import { expect, expectValue, test } from '../support/page/app.js';

/** Presses one point of the screen, with no regard to what is there by then. */
async function press(page, control, times) {
  await control.hover();
  const { x, y, width, height } = await control.boundingBox();
  for (let i = 0; i < times; i++) await page.mouse.click(x + width / 2, y + height / 2);
  return y;
}

const viewports = [
  { width: 1280, height: 720 },
  { width: 1920, height: 1400 },
  { width: 390, height: 750 },
];

for (const viewport of sampled(viewports, ({ width }) => width < 1920)) {
  test.describe(`at ${viewport.width}×${viewport.height}`, () => {
    test.use({ viewport });

    for (const periods of ['3, 7', '3,7']) {
      test(`hall 2 of ${periods} gets every press`, async ({ app, page }) => {
        await app.open(`problem=cinema&periods=${periods}&t=10`);
        await app.more();
        await press(page, app.button('Hall 2: Later'), 3);
        await expect(app.field('offsets')).toHaveValue('0, 3');
        await press(page, app.button('Add a hall'), 6);
        await expect(app.field('offsets')).toHaveValue('0, 3, 0, 0, 0, 0, 0, 0');
        await app.button('Hall 1: Remove').dblclick();
        await expect(app.field('offsets')).toHaveValue('3, 0, 0, 0, 0, 0, 0');
      });
    }

    test('Copy stays under the pointer', async ({ app, page }) => {
      await app.open('lang=ru');
      await app.more();
      const copy = page.locator('.copy button');
      await copy.hover();
      const before = await copy.boundingBox();
      await copy.click();
      await expect(page.locator('.copy [role=status]')).not.toBeEmpty();
      expect(await copy.boundingBox()).toEqual(before);
    });

    test('a row of the table stays under the pointer', async ({ app, page }) => {
      await app.open('n=12&k=4&s=0');
      await app.more();
      await app.button('Table of answers').click();
      await app.button('k').click();
      for (const k of [1, 4, 2]) {
        const row = app.button(`k = ${k}`);
        await row.evaluate((one) => one.scrollIntoView({ block: 'center' }));
        await row.hover();
        const y = await press(page, row, 1);
        expect(Math.abs((await row.boundingBox()).y - y)).toBeLessThan(2);
      }
    });

    for (const [how, twice] of [
      ['a double click', (_, button) => button.dblclick()],
      ['a second press', (page, button) => press(page, button, 2)],
    ]) {
      test(`in Practice ${how} does no more than one`, async ({ app, page }) => {
        const verdict = page.locator('.verdict');
        await app.open('mode=practice&count=2');
        await app.field('reply').fill('999');
        await twice(page, app.button('Check'));
        await expect(verdict).toContainText('Try once more');
        await app.field('reply').fill('998');
        await twice(page, app.button('Check'));
        await expect(verdict).toContainText('The answer is');
        await twice(page, app.button('Next task'));
        await expect(page.getByText('Task 2 of 2')).toBeVisible();
        await expect(verdict).toHaveCount(0);
        await twice(page, app.button('Show the solution (no point)'));
        await expect(verdict).toContainText('Score: 0 of 2');
        await twice(page, app.button('New tasks'));
        await expect(page.getByText('Task 1 of 2')).toBeVisible();
        await expect(verdict).toHaveCount(0);
      });
    }
  });
}

test('a double click steps the player twice, and switches the language once', async ({ app }) => {
  await app.open('turn=0');
  await app.button('Step forward').dblclick();
  await expect(app.field('turn')).toHaveValue('2');
  await app.button('Русский').dblclick();
  await expect(app.button('English')).toBeVisible();
});

test('a number that is selected and copied is plain digits', async ({ app, page }) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open('n=10^18&k=10^9%2B6&s=7');
  await expectValue(app.answer, '1000000014');
  await app.answer.dblclick({ position: { x: 30, y: 15 } });
  await page.keyboard.press('ControlOrMeta+C');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('1000000014');
});
