import { expect, expectValue, test } from '../support/page/app.js';

/** How many pixels of the canvas have exactly a colour of the theme. */
function pixelsOf(page, colour) {
  return page.locator('canvas').evaluate((canvas, name) => {
    const hex = getComputedStyle(canvas).getPropertyValue(`--${name}`).trim();
    const bytes = Uint8Array.from([...hex.match(/\w\w/g), 'ff'], (pair) =>
      Number.parseInt(pair, 16),
    );
    const [wanted] = new Uint32Array(bytes.buffer);
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).filter((pixel) => pixel === wanted).length;
  }, colour);
}

test('each tab opens on its sample and draws it', async ({ app, page }) => {
  await app.open();
  for (const [tab, answer, colour] of [
    ['Wheel', '1', 'alert'],
    ['Cinema', '2', 'good'],
    ['Sweets', '4', 'liked'],
    ['Josephus', '31', 'good'],
  ]) {
    await page.getByRole('tab', { name: tab }).click();
    await expectValue(app.answer, answer);
    expect(await pixelsOf(page, colour)).toBeGreaterThan(30);
  }
});

test('fields answer as you type, and a tab keeps what was typed', async ({ app, page }) => {
  await app.open();
  await app.field('n').fill('10^18');
  await app.field('k').fill('');
  await app.field('k').pressSequentially('10^9+6');
  await expectValue(app.answer, '1000000011');
  await expect(page.getByText('Read as 1000000006')).toBeVisible();
  await page.getByRole('tab', { name: 'Wheel' }).press('ArrowLeft');
  await expect(page.getByRole('tab', { name: 'Ring' })).toBeFocused();
  await expectValue(app.answer, '9');
  await page.keyboard.press('Home');
  await expect(app.field('k')).toHaveValue('10^9+6');
});

test('a wrong field says why, in either language, and keeps the text', async ({ app, page }) => {
  await app.open();
  await app.field('s').fill('<b>4');
  await expect(app.field('s')).toHaveAccessibleDescription(/“<b>4” is not a number/);
  await expect(app.answer).toHaveCount(0);
  await app.field('s').fill('5');
  await expect(app.alert).toHaveText('s: 5 is too large: it must be from 0 to 4.');
  await app.button('Русский').click();
  await expect(app.alert).toHaveText('s: 5 — слишком много: нужно от 0 до 4.');
  await expect(app.field('s')).toHaveValue('5');
  await expect(page.locator('html')).toHaveAttribute('lang', 'ru');
});

test('a wheel without an answer is explained and drawn', async ({ app, page }) => {
  await app.open('n=6&k=1&s=4');
  await expect(app.alert).toContainText('only 3 of the 6 bolts');
  await expect(page.getByRole('img')).toHaveAccessibleName(/Order: 0, 2, 4.*1 — loose/);
  await expect(page.getByText('returns to bolt 0, so 3 bolts are never reached')).toBeVisible();
});

test('values outside the original limits are solved and said to be', async ({ app, page }) => {
  await app.open('problem=cinema&periods=3,7,5&t=10');
  await expectValue(app.answer, '0');
  await expectValue(app.question('nextTogether'), '105');
  await expect(page.getByText('outside the limits')).toBeVisible();
  await app.example(4);
  await expect(page.getByText('outside the limits')).toHaveCount(0);
  await app.button('Restore the earlier values').click();
  await expect(app.field('periods')).toHaveValue('3,7,5');
});

test('a wrong further question leaves the other answers', async ({ app }) => {
  await app.open('problem=josephus&m=42&person=3');
  await expect(app.field('m')).toHaveAccessibleDescription(/from 1 to 41/);
  await expectValue(app.answer, '31');
  await expectValue(app.question('turnOf'), '1');
});

test.describe('in a Russian browser on a dark phone', () => {
  test.use({ locale: 'ru-RU', colorScheme: 'dark', viewport: { width: 360, height: 700 } });

  test('the page follows the browser and fits the screen', async ({ app, page }) => {
    await app.open('problem=josephus&n=2^64-1&k=3&m=10^19&person=10^19');
    await expect(page.getByRole('tab', { name: 'Считалка' })).toBeVisible();
    await expect(page.locator('circle-work')).toHaveCSS('color-scheme', 'dark');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

test.describe('360 pixels wide', () => {
  test.use({ viewport: { width: 360, height: 750 } });

  test('10^18 is read back on one line', async ({ app, page }) => {
    await app.open('problem=josephus&n=10^18&k=3');
    const gaps = page.locator('#n-remarks .gap');
    await expect(gaps).toHaveCount(6);
    const lines = await gaps.first().evaluate((gap) => {
      const number = new Range();
      number.setStartAfter(gap);
      number.setEndAfter(gap.parentNode.lastChild);
      return new Set([...number.getClientRects()].map(({ top }) => top)).size;
    });
    expect(lines).toBe(1);
  });

  test('long Russian labels keep to their own hall', async ({ app, page }) => {
    await page.addInitScript(() => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      window.widths = {};
      CanvasRenderingContext2D.prototype.fillText = function (text, ...at) {
        if (/^(Зал|ждать)/.test(text))
          window.widths[text] = this.measureText(text).width / this.canvas.clientWidth;
        fillText.call(this, text, ...at);
      };
    });
    await app.open('problem=cinema&periods=1999999999,2000000000&t=10^18&lang=ru');
    const shares = () => page.evaluate(() => Object.values(window.widths));
    await expect.poll(shares).toHaveLength(4);
    expect(Math.max(...(await shares()))).toBeLessThan(0.49);
  });
});
