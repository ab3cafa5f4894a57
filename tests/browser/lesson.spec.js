import { expect, expectAccessible, expectValue, test } from './app.js';

for (const [fragment, line] of [
  ['n=12&k=16&s=9', 'First bolt: (9 + 5) mod 12 = 2'],
  ['problem=cinema&periods=3,7&offsets=0,4&t=10', '(10 − 4) mod 7 = 6; (7 − 6) mod 7 = 1'],
  ['problem=sweets&n=41&k=3&liked=32', 'the last liked sweet goes on turn 28'],
  ['problem=sweets&n=900&k=4&liked=41', '(41 − 1) / 4 + 1 = 11'],
  ['problem=josephus&n=41&k=2', '41 = 32 + 9; 2 · 9 + 1 = 19'],
  ['problem=josephus', 'J(41) = (J(40) + 3) mod 41 = 30'],
]) {
  test(`the working of #${fragment} has its numbers`, async ({ app, page }) => {
    await app.open(fragment);
    await app.unfold('why');
    await expect(page.locator('.working')).toContainText(line);
  });
}

for (const [fragment, text] of [
  [
    'problem=wheel',
    /3 ≤ n ≤ 10¹⁸, k ≤ 10¹⁸.*20 points for n, k ≤ 1000; 20 points for n, k ≤ 10⁵; 60 points/s,
  ],
  ['problem=cinema&lang=ru', /длины ≤ 2·10⁹, t ≤ 2·10¹⁸.*60 баллов за a, b, t ≤ 2·10⁹; 40 баллов/s],
  ['problem=sweets', /at most 5000 sweets.*all or nothing/s],
]) {
  test(`the limits and the points of #${fragment} are the core's`, async ({ app, page }) => {
    await app.open(fragment);
    await app.unfold('why');
    await expect(page.locator('[data-fold=why]')).toContainText(text);
  });
}

test('every example opens, and what was typed can be restored', async ({ app, page }) => {
  const answers = {
    wheel: ['5', undefined, '0', '100000000000000010'],
    cinema: ['0', '3', '1', '998244352'],
    sweets: ['0', '1', '11', '555555555555555557'],
    josephus: ['7', '1', '4', '618618709399940089'],
  };
  await app.open();
  await app.unfold('examples');
  for (const [problem, expected] of Object.entries(answers)) {
    await app.open(`problem=${problem}`);
    for (const [i, answer] of expected.entries()) {
      await page.locator('.example').nth(i).click();
      if (answer) await expectValue(app.answer, answer);
      else await expect(app.alert).toContainText('no answer');
    }
  }
  await app.button('Restore the earlier values').click();
  await expectValue(app.answer, '31');
});

test('the answer is copied as plain digits, and solutions can be hidden', async ({ app, page }) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open('n=10^18&k=10^9+6&s=0');
  await app.button('Copy: First bolt').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('1000000007');
  await app.unfold('solutions');
  await expect(page.locator('pre')).toHaveCount(2);
  await app.open('solutions=hidden');
  await expect(page.locator('pre')).toHaveCount(0);
});

test('Russian nouns agree with huge numbers', async ({ app }) => {
  for (const [k, noun] of [
    ['10^18+1', /001 болт /],
    ['10^18+11', /011 болтов/],
    ['10^18+22', /022 болта/],
  ]) {
    await app.open(`n=2^64-59&k=${k}&s=0&lang=ru`);
    await expect(app.current).toContainText(noun);
  }
});

const inputs = ['', 'problem=cinema', 'problem=sweets&n=10^18&k=3&liked=4-6', 'problem=josephus'];

test.describe('on a laptop', () => {
  test.use({ viewport: { width: 1366, height: 650 } });
  test('the inputs, the circle, the answer and the player fit', async ({ app, page }) => {
    for (const fragment of inputs) {
      await app.open(`${fragment}&lang=ru`);
      for (const part of ['fields', 'answer', 'player']) {
        await expect(page.locator(`[part=${part}]`)).toBeInViewport({ ratio: 1 });
      }
    }
  });
});

for (const [i, fragment] of [...inputs, 'n=6&k=1&s=x', 'n=6&k=1&s=0&turn=x'].entries()) {
  test(`axe finds nothing in #${fragment}, with every panel open`, async ({ app, page }) => {
    await app.open(`${fragment}&${i % 2 ? 'theme=dark' : 'lang=ru'}`);
    await expect(app.field('n').or(app.field('t'))).toBeVisible();
    for (const summary of await page.locator('[data-fold] > summary').all()) await summary.click();
    await expectAccessible(page);
  });
}

test('axe finds nothing in a figure, or in work that waits', async ({ app, page }) => {
  for (const fragment of ['view=figure', 'problem=josephus&n=9e9&k=2^64-1']) {
    await app.open(fragment);
    await expect(page.locator('canvas')).toBeVisible();
    await expectAccessible(page);
  }
});
