import { readFileSync } from 'node:fs';
import { PassThrough } from 'node:stream';
import { expect, expectValue, test } from '../support/course.js';
import { right, workbenchOn } from '../support/page/workbench.js';
import { serveDist } from '../support/static-server.js';

test.use({ serviceWorkers: 'allow' });

test.describe.configure({ timeout: 300_000 });

test('Python scores programs offline', { tag: '@long' }, async ({ app, page }) => {
  const code = readFileSync('web/problems/sweets/lesson/solutions/plain.py', 'utf8');
  await app.open('problem=sweets&mode=check');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const { open, check, write, score } = workbenchOn(page);
  await open();
  await check(code, '100');

  await page.context().setOffline(true);
  await page.reload();
  await write(`${code}\nprint(0)`);
  await app.button('Check').click();
  await expectValue(score, '0');
  await check(code, '100');
});

test('a second tab takes a newer draft, and never overwrites it', async ({
  app,
  page,
  context,
}) => {
  await app.open('mode=check');
  const second = await context.newPage();
  // As a tab that was asleep, it hears nothing of the other.
  await second.addInitScript(() =>
    Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} }),
  );
  await second.goto(page.url());
  const [one, two] = [workbenchOn(page), workbenchOn(second)];
  await two.write('old');
  await expect(one.editor).toHaveText('old');
  await one.write('newer');
  await page.reload();
  await expect(one.editor).toHaveText('newer');
  await second.keyboard.type('!');
  await expect(two.editor).toContainText('newer');
  await expect(one.editor).toContainText('newer');
  await two.write('newest');
  await expect(one.editor).toHaveText('newest');
});

test('the bar moves while Python comes through the service worker', { tag: '@long' }, async ({
  page,
}) => {
  const site = await serveDist();
  const wasm = readFileSync('dist/site/python/pyodide.asm.wasm');
  const slowly = new PassThrough();
  site.publish('/site/python/pyodide.asm.wasm', slowly);
  await page.goto(`${site.url}/site/index.html#mode=check`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const { open, check } = workbenchOn(page);
  await open();
  slowly.write(wasm.subarray(0, 6e6));
  const share = () => page.getByRole('progressbar').evaluate((bar) => bar.value);
  await expect.poll(share).toBeGreaterThan(0.6);
  expect(await share()).toBeLessThan(0.8);
  slowly.end(wasm.subarray(6e6));
  await check(right, '100');
  site.close();
});

test('a script from another origin offers the ZIP instead', async ({ course, page }) => {
  await course.open(`${course.script}<circle-work mode="check"></circle-work>`);
  await expect(page.getByText('has no editor, so write your program')).toBeVisible();
  await expect(course.button('Download the ZIP')).toBeVisible();
  await expect(course.button('Run')).toHaveCount(0);
});

test('a failed load says so, and can be tried again', async ({ browser, server }) => {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.route('**/python/index.js*', (route) => route.abort(), { times: 1 });
  await page.context().route('**/pyodide.asm.wasm', (route) => route.fulfill({ status: 404 }));
  await page.goto(`${server.url}/site/index.html#mode=check&lang=en`);
  const { open, editor } = workbenchOn(page);
  await expect(page.getByRole('alert')).toContainText('Python did not load');
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(editor).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await open();
  await expect(page.getByRole('alert')).toContainText('ZIP');
  await expect(page.getByRole('button', { name: 'Download the ZIP' })).toBeVisible();
  await page.close();
});
