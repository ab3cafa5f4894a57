import { appendFileSync, cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeServiceWorker } from '../../scripts/site.js';
import { test as base, expect, expectValue, needsWorker } from '../support/course.js';
import { right, workbenchOn } from '../support/page/workbench.js';
import { dist, serveDist, serveFolder } from '../support/static-server.js';

/** A copy of the site, deep in a server of its own. Two small files stand for Python's. */
const test = base.extend({
  serviceWorkers: 'allow',
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the fixtures from the pattern
  site: async ({}, use, testInfo) => {
    const folder = testInfo.outputPath('school/7b/circles');
    async function release(name) {
      const filter = (path) => !path.endsWith('python');
      cpSync(join(dist, 'site'), folder, { recursive: true, filter });
      appendFileSync(join(folder, 'index.html'), `<script>pageRelease = '${name}'</script>`);
      appendFileSync(join(folder, 'circlework.js'), `;scriptRelease = '${name}'`);
      mkdirSync(join(folder, 'python'), { recursive: true });
      writeFileSync(join(folder, 'python/changing.txt'), name);
      writeFileSync(join(folder, 'python/lasting.txt'), 'lasting');
      await writeServiceWorker(folder);
    }
    await release('old');
    const server = await serveFolder(testInfo.outputPath());
    await use({ ...server, folder, release, url: `${server.url}/school/7b/circles/` });
    server.close();
  },
});

async function visit(page, url) {
  await page.goto(url);
  await expect(page.getByText('Saved for offline use')).toBeVisible();
}

/** The state in which the server's release ends up: 'installed', or 'redundant' if it is refused. */
const fetchUpdate = (page) =>
  page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing ?? registration.waiting;
    if (worker?.state === 'installing') {
      await new Promise((resolve) => worker.addEventListener('statechange', resolve));
    }
    return worker?.state;
  });

const releasesOf = (page) => page.evaluate(() => [pageRelease, scriptRelease]).catch(() => []);
const fetchText = (page, path) =>
  page.evaluate(
    (path) =>
      fetch(path).then(
        (response) => response.text(),
        () => 'refused',
      ),
    path,
  );

test('after one visit the site works with its server stopped', async ({ app, page, site }) => {
  await visit(page, site.url);
  expect(site.requested.filter((path) => path.includes('python'))).toEqual([]);
  expect(await fetchText(page, 'python/lasting.txt')).toBe('lasting');
  site.close();
  for (const file of ['', 'index.html?from=mail', 'circlework.html']) {
    await page.goto('about:blank');
    await page.goto(`${site.url}${file}#${needsWorker.fragment}`);
    await expectValue(app.answer, needsWorker.answer);
    if (!file) await expect(page.getByText('Saved for offline use')).toBeVisible();
  }
  expect(await fetchText(page, 'python/lasting.txt')).toBe('lasting');
  expect(await fetchText(page, 'python/changing.txt')).toBe('refused');
});

test('packs that were never opened work offline too', async ({ app, page, site }) => {
  await visit(page, site.url);
  site.close();
  await page.reload();
  await app.button('Learn').click();
  await expect(app.part('step')).toBeVisible();
  await app.button('Practice').click();
  await expect(app.part('task')).toBeVisible();
  await app.teach('set');
  await expect(app.field('handin')).toBeVisible();
});

test('the footer says what is not saved, and the editor is', async ({ app, page }) => {
  const server = await serveDist();
  const footer = page.locator('#offline [lang=en]');
  await page.goto(`${server.url}/site/`);
  await expect(footer).toHaveText('Saved for offline use, except for running Python and C++');
  await app.button('Check a solution').click();
  const bench = workbenchOn(page);
  await bench.open();
  await expect(footer).toHaveText('Saved for offline use, except for running C++');
  server.close();
  await page.reload();
  await bench.check(right, '100');
  await app.button('C++').click();
  await expect(page.getByRole('textbox', { name: 'Your C++ program' })).toBeVisible();
});

test('a new release comes whole, at the next load, and keeps the input', async ({
  app,
  page,
  site,
}) => {
  await visit(page, site.url);
  expect(await fetchText(page, 'python/lasting.txt')).toBe('lasting');
  await app.field('n').fill('10^9+7');
  await site.release('new');
  expect(await fetchUpdate(page)).toBe('installed');
  expect(await releasesOf(page)).toEqual(['old', 'old']);
  expect(await fetchText(page, 'python/changing.txt')).toBe('refused');

  await page.reload({ waitUntil: 'commit' });
  await expect.poll(() => releasesOf(page)).toEqual(['new', 'new']);
  await expect(app.field('n')).toHaveValue('10^9+7');
  expect(await fetchText(page, 'python/changing.txt')).toBe('new');
  site.close();
  expect(await fetchText(page, 'python/lasting.txt')).toBe('lasting');
  const cachedScripts = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys('circlework.js', { ignoreSearch: true })).length;
  });
  expect(cachedScripts).toBe(1);
});

test('a release waits while another tab has the old one open', async ({ context, page, site }) => {
  await visit(page, site.url);
  expect(await fetchText(page, 'python/changing.txt')).toBe('old');
  await site.release('new');
  expect(await fetchUpdate(page)).toBe('installed');
  const second = await context.newPage();
  await second.goto(site.url);
  await second.waitForTimeout(500); // time for a take-over that must not come
  expect(await releasesOf(second)).toEqual(['old', 'old']);
  expect(await fetchText(page, 'python/changing.txt')).toBe('old');
});

test('a half-uploaded release is not taken', async ({ page, site }) => {
  await visit(page, site.url);
  await site.release('new');
  cpSync(join(dist, 'site/circlework.js'), join(site.folder, 'circlework.js'));
  expect(await fetchUpdate(page)).toBe('redundant');
  await page.reload();
  expect(await releasesOf(page)).toEqual(['old', 'old']);
});

test('a cleared cache does not strand the page on an old release', async ({ page, site }) => {
  await visit(page, site.url);
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await site.release('new');
  await page.reload();
  await expect.poll(() => releasesOf(page)).toEqual(['new', 'new']);
});

test('a large file from another release fails at its end, and is not kept', async ({
  page,
  site,
}) => {
  const write = (letter) =>
    writeFileSync(join(site.folder, 'python/large.txt'), letter.repeat(3e6));
  write('a');
  await writeServiceWorker(site.folder);
  await visit(page, site.url);
  write('b');
  await expect(fetchText(page, 'python/large.txt')).rejects.toThrow();
  write('a');
  expect((await fetchText(page, 'python/large.txt'))[0]).toBe('a');
});

test("a folder's own service worker is not replaced", async ({ app, page, site }) => {
  writeFileSync(join(site.folder, 'theirs.js'), '// the course site has its own');
  await page.goto(`${site.url}NOTICES.txt`);
  await page.evaluate(() => navigator.serviceWorker.register('theirs.js'));
  await page.goto(site.url);
  await expectValue(app.answer, '1');
  await page.waitForTimeout(500); // time for a registration that must not come
  expect(site.requested.filter((path) => path.endsWith('-sw.js'))).toEqual([]);
  await expect(page.getByText('Saved for offline use')).toBeHidden();
});
