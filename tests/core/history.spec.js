import { expect, expectValue, test } from '../support/page/app.js';

const entries = (page) => page.evaluate(() => history.length);

test('Back and Forward step through edits and problems', async ({ app, page }) => {
  await app.open();
  await expectValue(app.answer, '1');
  const before = await entries(page);
  await app.field('n').pressSequentially('1000000');
  const n = await app.field('n').inputValue();
  await app.field('s').fill('0');
  await page.getByRole('tab', { name: 'Cinema' }).click();
  await expectValue(app.answer, '2');
  expect(await entries(page)).toBe(before + 3);

  await page.goBack();
  await expect(app.field('s')).toHaveValue('0');
  await page.goBack();
  await expect(app.field('s')).toHaveValue('4');
  await expect(app.field('n')).toHaveValue(n);
  await page.goBack();
  await expect(app.field('n')).toHaveValue('5');
  await page.goForward();
  await expect(app.field('n')).toHaveValue(n);
  expect(await entries(page)).toBe(before + 3);
});

test('an edit after Back does not overwrite the step that it starts from', async ({
  app,
  page,
}) => {
  await app.open('n=7&k=1&s=0');
  await app.field('n').fill('9');
  await page.goBack();
  await expect(app.field('n')).toHaveValue('7');
  await app.field('n').fill('11');
  await page.goBack();
  await expect(app.field('n')).toHaveValue('7');
});

test('a stream of turns is one write and no step', async ({ app, page }) => {
  await app.open('problem=josephus&n=500&k=3');
  await expect(app.answer).toBeVisible();
  const before = await entries(page);
  await page.locator('circle-work').evaluate(async (element) => {
    window.writes = 0;
    navigation.addEventListener('currententrychange', () => writes++);
    for (let turn = 1; turn <= 200; turn++) {
      element.setAttribute('turn', turn);
      await Promise.resolve();
    }
  });
  await expect(page).toHaveURL(/turn=200/);
  expect(await page.evaluate(() => writes)).toBe(1);
  expect(await entries(page)).toBe(before);
});

test('an edited fragment wins over an edit that was not yet written', async ({ app, page }) => {
  await app.open();
  await expectValue(app.answer, '1');
  await page.locator('circle-work').evaluate(async (element) => {
    element.setAttribute('lang', 'ru');
    await Promise.resolve();
    location.hash = 'problem=josephus&n=7&k=3';
  });
  await expectValue(app.answer, '4');
  await page.waitForTimeout(500); // longer than the page waits before it writes
  await expect(page).toHaveURL(/#problem=josephus&n=7&k=3$/);
});
