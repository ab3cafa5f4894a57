import { readdirSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, expectValue, siteFile, test, watchRequests } from '../support/course.js';
import { appOn, downloadFrom, expectAccessible } from '../support/page/app.js';

const packsIn = (urls) => urls.flatMap((url) => /packs\/(\w+)/.exec(url)?.[1] ?? []).sort();
const fileOf = (pack) => readdirSync('dist/site/packs').find((name) => name.startsWith(pack));
const strict = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

/** Opens each pack in a page or a frame, and sees that it has its code, its wasm and its styles. */
async function useEveryPack(place) {
  const app = appOn(place);
  await app.button('Learn').click();
  await expect(app.part('step')).toBeVisible();
  await expect(place.locator('.steps')).toHaveCSS('display', 'flex');
  await app.button('Practice').click();
  await expect(app.part('task')).toContainText('Which bolt is next?');
  await app.button('Check a solution').click();
  await expect(place.locator('.check')).toHaveCSS('display', 'grid');
  await expect(app.part('statement')).toContainText('n, k ≤ 10¹⁸');
  await app.teach('set');
  await expect(app.field('handin')).toBeVisible();
}

test('Explore and the figure of every problem need nothing but the script', async ({
  course,
  page,
  server,
}) => {
  const requests = watchRequests(page);
  await course.open(
    `${course.script}<circle-work></circle-work><circle-work view="figure"></circle-work>`,
  );
  await course.button('Statement').click();
  await expect(page.locator('.statement')).toContainText('3: tests 21–30; n, k ≤ 10¹⁸');
  for (const [tab, answer] of Object.entries({
    Cinema: '2',
    Sweets: '4',
    Josephus: '31',
    Ring: '9',
  })) {
    await page.getByRole('tab', { name: tab }).click();
    await expectValue(course.answer, answer);
  }
  await course.more();
  await expect(page.locator('canvas')).toHaveCount(2);
  expect(requests).toEqual([`${course.host.url}/course.html`, `${server.url}/site/circlework.js`]);
});

for (const [mode, part, packs] of [
  ['learn', 'step', ['learn']],
  ['practice', 'task', ['judge', 'practice', 'store']],
  ['check', 'statement', ['check', 'judge', 'store']],
  ['marks', 'receipts', ['check', 'classroom', 'formats', 'judge', 'practice', 'store']],
]) {
  test(`two elements in ${mode} fetch ${packs.join(', ')}, once each`, async ({ course, page }) => {
    const requests = watchRequests(page);
    await course.open(course.script + `<circle-work mode="${mode}"></circle-work>`.repeat(2));
    await expect(course.part(part)).toHaveCount(2);
    await expect.poll(() => packsIn(requests)).toEqual(packs);
  });
}

const policies = {
  'no policy': '',
  'a nonce': "script-src 'nonce-abc' 'wasm-unsafe-eval'",
  'Trusted Types': "require-trusted-types-for 'script'",
};
for (const [name, policy] of Object.entries(policies)) {
  test(`packs come from another origin, under ${name}`, async ({ course, page }) => {
    const script = course.script.replace('<script', '<script nonce="abc"');
    await course.open(`${script}<circle-work></circle-work>`, {
      'Content-Security-Policy': policy,
    });
    await useEveryPack(page);
  });
}

test('packs come under a strict policy', async ({ app, page }) => {
  await app.open('', `?csp=${strict}`);
  await useEveryPack(page);
});

test('packs are found by a script that is loaded as a module', async ({ course, page }) => {
  await course.open(
    '<script type="module" src="site/circlework.js"></script><circle-work></circle-work>',
  );
  await useEveryPack(page);
});

for (const file of ['index.html', 'circlework.html']) {
  test(`${file} has its packs on a disk`, async ({ app: _, page }) => {
    const requests = watchRequests(page);
    await page.goto(siteFile(file));
    await useEveryPack(page);
    expect(packsIn(requests)).toHaveLength(file === 'index.html' ? 7 : 0);
  });

  test(`${file} has its packs in a sandbox`, async ({ course, page, server }) => {
    await course.open(
      `<iframe src="${server.url}/site/${file}" sandbox="allow-scripts" width="1200" height="700">`,
    );
    await useEveryPack(page.frameLocator('iframe'));
  });
}

test('a file saved from another origin holds the packs that were never opened', async ({
  course,
  page,
}, info) => {
  await course.open(`${course.script}<circle-work></circle-work>`);
  await course.teach('show');
  const saved = info.outputPath('saved.html');
  await (await downloadFrom(course.button('Save as one HTML file'))).saveAs(saved);
  const requests = watchRequests(page);
  await page.goto(pathToFileURL(saved).href);
  await useEveryPack(page);
  expect(requests).toHaveLength(1);
});

test('a file is not saved without one of its packs', async ({ app, page }) => {
  await page.route('**/packs/learn*', (route) => route.abort());
  await app.open();
  await app.teach('show');
  await app.button('Save as one HTML file').click();
  await expect(app.alert).toContainText('did not load');
});

test('a missing pack is named as such, loses no input, and can be tried again', async ({
  app,
  page,
}) => {
  await page.route('**/packs/*', (route) => route.fulfill({ status: 404 }));
  await app.open('problem=josephus&n=9&k=4');
  await app.button('Learn').click();
  await expect(app.alert).toContainText('the folder “packs”');
  await expectAccessible(page);
  await app.button('Explore').click();
  await expectValue(app.answer, '1');
  await app.button('Learn').click();
  await page.unroute('**/packs/*');
  await app.button('Try again').dblclick();
  await expect(app.part('step')).toBeVisible();
  await expect(app.field('n')).toHaveValue('9');
  await expect(app.alert).toHaveCount(0);
});

test('a slow pack shows progress, then says so, and still takes a file that was dropped meanwhile', async ({
  app,
  page,
}) => {
  const held = [];
  await page.route('**/packs/learn*', (route) => held.push(route));
  await page.clock.install();
  await app.open();
  await app.button('Learn').click();
  await expect(page.getByRole('progressbar', { name: 'Loading…' })).toBeVisible();
  await app.drop(Buffer.from('7 2 4'));
  await page.clock.fastForward(16_000);
  await expect(app.alert).toContainText('slow to load');
  await held[0].continue();
  await expect(app.field('n')).toHaveValue('7');
  await expect(app.alert).toHaveCount(0);
});

test('a stuck request does not hold up the next try', async ({ app, page }) => {
  await page.route('**/packs/learn*.js', () => {}, { times: 1 });
  await page.clock.install();
  await app.open();
  await app.button('Learn').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await page.clock.fastForward(16_000);
  await app.button('Try again').click();
  await expect(app.part('step')).toBeVisible();
});

test('a pack of another release is not run, even under this one’s name', async ({ app, page }) => {
  const file = fileOf('learn');
  const body = readFileSync(`dist/site/packs/${file}`, 'utf8').replace(file, 'learn.00000000.js');
  await page.route(`**/${file}`, (route) =>
    route.fulfill({ body, contentType: 'text/javascript' }),
  );
  await app.open('mode=learn');
  await expect(app.alert).toContainText('reload the page');
  expect(await page.evaluate(() => customElements.get('circlework-learn'))).toBeUndefined();
});

test('text on the host’s page is never run as a pack', async ({ course, page }) => {
  const post = `<a data-circlework-file="packs/${fileOf('learn')}">window.ran = true</a>`;
  await course.open(`${post}${course.script}<circle-work mode="learn"></circle-work>`);
  await expect(course.part('step')).toBeVisible();
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

test('packs leave nothing in the host’s page', async ({ course, page }) => {
  await course.open(`${course.script}<circle-work></circle-work>`);
  await expectValue(course.answer, '1');
  const traces = () => page.evaluate(() => [Object.keys(window), document.scripts.length]);
  const before = await traces();
  await useEveryPack(page);
  expect(await traces()).toEqual(before);
});
