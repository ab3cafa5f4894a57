import {
  expect,
  expectValue,
  needsWorker,
  siteFile,
  test,
  watchRequests,
} from '../support/course.js';

test.use({ serviceWorkers: 'allow' });

const strictPolicy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

for (const file of ['index.html', 'circlework.html']) {
  test(`${file} works from file://, long work included`, async ({ app, page }) => {
    await page.goto(siteFile(file));
    await expectValue(app.answer, '1');
    await app.field('s').fill('0');
    await expect(page).toHaveURL(/s=0$/);
    const worker = page.waitForEvent('worker');
    await page.goto(`${siteFile(file)}#${needsWorker.fragment}`);
    await worker;
    await expectValue(app.answer, needsWorker.answer);
  });
}

test('circlework.html makes no request', async ({ app, page }) => {
  const requests = watchRequests(page);
  await page.goto(`${siteFile('circlework.html')}#${needsWorker.fragment}`);
  await expectValue(app.answer, needsWorker.answer);
  expect(requests).toEqual([siteFile('circlework.html')]);
});

test('the site asks for nothing outside its folder', async ({ app, page, server }) => {
  const requests = watchRequests(page);
  await app.open(needsWorker.fragment);
  await expectValue(app.answer, needsWorker.answer);
  await page.evaluate(() => navigator.serviceWorker.ready);
  expect(requests.filter((url) => !url.startsWith(`${server.url}/site/`))).toEqual([]);
});

test('a strict policy is not broken until long work needs a worker', async ({ app, page }) => {
  await page.addInitScript(() => {
    window.refused = [];
    addEventListener('securitypolicyviolation', (event) => refused.push(event.effectiveDirective));
  });
  await app.open('problem=sweets', `?csp=${strictPolicy}`);
  await expectValue(app.answer, '4');
  // The icon is a data: address, and the page does without it.
  expect(await page.evaluate(() => refused.filter((one) => one !== 'img-src'))).toEqual([]);
});

test('without a worker, long work still ends, and the limit is lower', async ({ app, page }) => {
  await app.open(needsWorker.fragment, `?csp=${strictPolicy}`);
  await expectValue(app.answer, needsWorker.answer);
  await app.field('k').fill('2*10^7');
  await expect(app.alert.first()).toContainText('2·10⁸');
  await expect(app.alert.first()).toContainText('worker-src');
  await app.field('k').fill('2');
  await expectValue(app.answer, '847078495393153025');
  expect(page.workers()).toEqual([]);
});

test('where WebAssembly is forbidden, the page says so', async ({ app }) => {
  await app.open('', "?csp=default-src 'self'");
  await expect(app.alert).toContainText('needs WebAssembly');
});

test('where WebAssembly is switched off, the page says so', async ({ app, page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await app.open('lang=ru');
  await expect(app.alert).toContainText('WebAssembly');
});
