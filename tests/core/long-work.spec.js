import { readFile } from 'node:fs/promises';
import { load } from 'circlework';
import { launchOptions } from '../support/chromium.js';
import { appOn, downloadFrom, expect, expectValue, test } from '../support/page/app.js';

/** Close to the limit, so it cannot end while a test looks at it. */
const longest = 'problem=josephus&n=1.5e10&k=2^64-1';
const expectWorkers = (page, count) => expect.poll(() => page.workers().length).toBe(count);

async function startLongest(app, page) {
  await app.open(longest);
  await app.button('Compute').click();
  await expect(page.getByRole('progressbar')).toHaveAttribute('value', /^0\.\d/);
}

test('a link does not start very long work unasked', async ({ app, page }) => {
  await app.open(`${longest}&m=1`);
  await expect(page.getByText('9·10⁹ steps')).toBeVisible();
  await expect(app.question('nth')).toBeVisible();
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  expect(page.workers()).toEqual([]);
});

test('long work shows progress, leaves the page usable, and can be cancelled', async ({
  app,
  page,
}) => {
  await startLongest(app, page);
  await app.button('Русский').click();
  await expectWorkers(page, 1);
  await app.button('Отменить').click();
  await expectWorkers(page, 0);
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  await expect(app.button('Вычислить')).toBeVisible();
});

for (const [what, act] of [
  ['editing a field', (app) => app.more().then(() => app.field('m').fill('1'))],
  ['changing the tab', (_, page) => page.getByRole('tab', { name: 'Wheel' }).click()],
  [
    'removing the element',
    (_, page) => page.locator('circle-work').evaluate((one) => one.remove()),
  ],
]) {
  test(`${what} ends the work`, async ({ app, page }) => {
    await startLongest(app, page);
    await act(app, page);
    await expectWorkers(page, 0);
  });
}

test('an answer to an earlier input never appears', async ({ app, page }) => {
  await app.open('problem=josephus');
  await expectValue(app.answer, '31');
  await page.evaluate(() => {
    window.seen = [];
    addEventListener('circlework-answer', ({ detail }) => seen.push(detail.input.n));
  });
  await app.field('k').fill('');
  await app.field('n').fill('10^9');
  await app.field('k').fill('2^64-1');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expect(app.answer).toHaveCount(0);
  await app.field('n').fill('10^7');
  await expect(app.answer).toBeVisible();
  await expectWorkers(page, 0);
  expect(await page.evaluate(() => seen)).toEqual(['10000000']);
});

test('an input with a large worst case is answered unasked', async ({ app, page }) => {
  const liked = Array.from({ length: 100 }, (_, i) => `${2 * i}*5e15+1..${2 * i + 1}*5e15`).join();
  await app.open(`problem=sweets&n=10^18&k=10^6&liked=${liked}&turn=1`);
  const { sweets } = await load();
  await expectValue(app.answer, String(sweets.eaten({ n: '10^18', k: 1e6, liked })));
  await app.open('problem=sweets&n=10^18&k=10^18&liked=1-10^18');
  await expect(page.getByText('For the picture of this turn alone')).toBeVisible();
});

test('work past the limit is refused, and a short question is still answered', async ({ app }) => {
  await app.open('problem=josephus&n=10^18&k=10^17&m=2&person=3e17');
  await expect(app.alert).toContainText('the limit is 10¹⁰');
  await expectValue(app.question('nth'), '200000000000000000');
  await expectValue(app.question('turnOf'), '3');
});

test('the whole order downloads up to n = 10^7', async ({ app, page }) => {
  await app.open('problem=josephus&n=10^7&k=1000');
  await app.more();
  const download = await downloadFrom(app.button('Download the whole order'));
  expect(download.suggestedFilename()).toBe('josephus-10000000-1000.txt');
  const expected = `${(await load()).josephus.order({ n: 1e7, k: 1000 }).join('\n')}\n`;
  expect((await readFile(await download.path(), 'utf8')) === expected).toBe(true);
  await expectWorkers(page, 0);
  await app.field('n').fill('10^7+1');
  await expect(page.getByText('can be downloaded for n up to')).toBeVisible();
});

test('running out of memory is an error after which the page works on', async ({
  playwright,
  server,
}) => {
  const args = [...launchOptions.args, '--js-flags=--wasm-max-mem-pages=200'];
  const browser = await playwright.chromium.launch({ ...launchOptions, args });
  const app = appOn(await browser.newPage(), server);
  await app.open('problem=josephus&n=10^7&k=3&lang=en');
  await app.more();
  await app.button('Download the whole order').click();
  await expect(app.alert).toContainText('not enough memory');
  await app.field('n').fill('41');
  await expectValue(app.answer, '31');
  await expect(app.alert).toHaveCount(0);
  await browser.close();
});
