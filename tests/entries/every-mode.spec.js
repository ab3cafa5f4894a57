// Rules of the page that hold in the packs too.
import { sampled } from '../support/long-pass.js';
import { expect, expectAccessible, test } from '../support/page/app.js';

const inputs = ['', 'problem=cinema', 'problem=sweets&n=10^18&k=3&liked=4-6', 'problem=josephus'];

for (const [i, fragment] of [...inputs, 'n=6&k=1&s=x', 'n=6&k=1&s=0&turn=x'].entries()) {
  test(`axe finds nothing in #${fragment}, with every panel open`, async ({ app, page }) => {
    await app.open(`${fragment}&${i % 2 ? 'theme=dark' : 'lang=ru'}`);
    await expect(app.field('n').or(app.field('t'))).toBeVisible();
    await app.teach(['show', 'set', 'print'][i % 3]);
    await app.button(/^(Statement|Условие)$/).click();
    await expectAccessible(page);
    await app.more();
    for (const table of await app.button(/^(Table of answers|Таблица ответов)/).all())
      await table.click();
    await expectAccessible(page);
  });
}

for (const fragment of [
  'problem=cinema&periods=3,7,9&offsets=1&t=x',
  'problem=cinema&periods=3,x,9&t=1&view=figure',
  'problem=cinema&mode=practice',
  'problem=sweets&mode=practice',
  'problem=sweets&n=6&k=1&liked=01-3',
  'problem=sweets&n=6&k=1&bits=012',
  'problem=sweets&n=6&k=1&bits=000111&liked=2',
  'problem=sweets&mode=learn&step=8',
]) {
  test(`no key is shown in Russian: #${fragment}`, async ({ app, page }) => {
    await app.open(`${fragment}&lang=ru`);
    await expect(page.locator('#panel p').first()).toBeVisible();
    await expect(page.locator('.app')).not.toContainText(/periods|offsets|liked|bits/);
  });
}

for (const input of [
  'problem=wheel&n=10^18&k=10^9%2B6&s=123456&start=54321',
  'problem=wheel&n=10^18&k=99999&s=123456',
  'problem=cinema&periods=123456,10^9&offsets=12345,0&t=10^18',
  'problem=sweets&n=10^18&k=12345&liked=123456-10^6',
  'problem=josephus&n=10^18&k=12345&m=123456&person=654321',
]) {
  test(`no text has a special space in its numbers: ${input}`, async ({ app, page }) => {
    const text = () => page.locator('.app').textContent();
    for (const lang of sampled(['en', 'ru'], (one) => one === 'ru')) {
      await app.open(`${input}&lang=${lang}&count=2`, `?${lang}`);
      await expect(app.current).toBeVisible();
      await expect(page.getByRole('progressbar')).toHaveCount(0);
      let seen = '';
      for (const name of [/^(Statement|Условие)$/, /^(More|Ещё)$/, /^(Table|Таблица)/]) {
        await app.button(name).click();
        seen += await text();
      }
      await page.locator('.modes button').nth(1).click();
      for (const step of await app.stepNumbers()) {
        await app.step(step);
        seen += await text();
      }
      await page.locator('.modes button').nth(2).click();
      const giveUp = /^(Show the solution|Показать решение)/;
      for (const name of [
        giveUp,
        /^(Next task|Следующее)/,
        giveUp,
        /^(Start again|Начать заново)/,
      ]) {
        await page.getByRole('button', { name }).click();
        seen += await text();
      }
      expect(seen.match(/.{0,30}\d[\u202F\u00A0\u2009]\d/g)).toBeNull();
    }
  });
}
