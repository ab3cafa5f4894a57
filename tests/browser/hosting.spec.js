import { expect, expectValue, test } from './app.js';

const needsWorker = 'problem=josephus&n=10^18&k=10^6';
const survivor = '285939544668917008';

for (const file of ['index.html', 'circlework.html']) {
  test(`${file} works from file://, long work included`, async ({ app, page }) => {
    const url = new URL(`../../dist/site/${file}`, import.meta.url).href;
    await page.goto(url);
    await expectValue(app.answer, '1');
    await app.field('s').fill('0');
    await expect(page).toHaveURL(/s=0$/);
    const worker = page.waitForEvent('worker');
    await page.goto(`${url}#${needsWorker}`);
    await worker;
    await expectValue(app.answer, survivor);
  });
}

test('under a policy that forbids the worker, long work still ends', async ({ app }) => {
  await app.open(needsWorker, "?csp=default-src 'self'; script-src 'self' 'wasm-unsafe-eval'");
  await expectValue(app.answer, survivor);
});

test('where WebAssembly is forbidden, the page says so', async ({ app }) => {
  await app.open('', "?csp=default-src 'self'");
  await expect(app.alert).toContainText('needs WebAssembly');
});

test('it works in a sandboxed frame', async ({ app, page, server }) => {
  const source = `${server.url}/site/circlework.html#${needsWorker}`;
  await app.open();
  await page.setContent(`<iframe sandbox="allow-scripts" src="${source}"></iframe>`);
  const frame = page.frameLocator('iframe');
  await expectValue(frame.locator('[part=answer]'), survivor);
  await frame.locator('[name=n]').fill('1');
  await expectValue(frame.locator('[part=answer]'), '1');
});

test('elements on a host page follow attributes and report answers', async ({
  app,
  page,
  server,
}) => {
  const body = `<script>events = []; addEventListener('circlework-answer', (e) => events.push(e.detail))</script>
    <circle-work problem="cinema" periods="3,7" t="10^1" lang="ru"></circle-work>
    <circle-work style="--circlework-text: rgb(1, 2, 3)"></circle-work>
    <script src="site/circlework.js"></script><script src="site/circlework.js"></script>`;
  const contentType = 'text/html; charset=windows-1251';
  await page.route('**/course', (route) => route.fulfill({ body, contentType }));
  await page.goto(`${server.url}/course`);
  await expect(app.answer).toHaveText(['2', '1']);
  await expect(page.getByRole('tab', { name: 'Кинотеатр' })).toBeVisible();
  await expect(app.answer.last()).toHaveCSS('color', 'rgb(1, 2, 3)');
  await page.evaluate(() => document.querySelector('circle-work').setAttribute('t', '11'));
  await expect(app.answer).toHaveText(['1', '1']);
  expect(await page.evaluate(() => events)).toEqual([
    { problem: 'cinema', input: { periods: '3,7', t: '10' }, answer: '2' },
    { problem: 'wheel', input: { n: '5', k: '1', s: '4' }, answer: '1' },
    { problem: 'cinema', input: { periods: '3,7', t: '11' }, answer: '1' },
  ]);
  await expect(page).toHaveURL(/course$/);
});
