import { pathToFileURL } from 'node:url';
import { expect, expectValue, needsWorker, siteFile, test } from '../support/course.js';
import { appOn, downloadFrom } from '../support/page/app.js';

const openPanel = (page) => appOn(page).teach('show');
const textOf = (page, name) => appOn(page).shared(name);

/** Saves the file and returns its address. */
async function saveFile(page, name = 'saved.html') {
  const path = test.info().outputPath(name);
  await (await downloadFrom(page.getByRole('button', { name: /HTML/ }))).saveAs(path);
  return pathToFileURL(path).href;
}

test('the link, the frame and the tag open on the present state', async ({
  app,
  course,
  page,
  server,
}) => {
  await app.open('problem=sweets&n=6&k=1&liked=4-6&lang=ru');
  await openPanel(page);
  await app.field('k').fill('2+2');
  await expectValue(app.answer, '4');
  const [link, frame, tag] = [
    await app.shared(),
    await app.shared('frame'),
    await app.shared('tag'),
  ];
  expect(link).toBe(`${server.url}/site/index.html#problem=sweets&n=6&k=2+2&liked=4-6&lang=ru`);

  await course.open(frame + tag);
  for (const place of [page, page.frameLocator('iframe')]) {
    await expectValue(place.locator('[part=answer]'), '4');
    await expect(place.locator('[name=k]')).toHaveValue('2+2');
  }
});

test('the copy button copies the link', async ({ app, context, page }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open('problem=cinema');
  await openPanel(page);
  await app.button('Copy: Link').click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/#problem=cinema$/);
});

for (const [where, open] of Object.entries({
  'the site': ({ app }) => app.open(needsWorker.fragment),
  'circlework.html on a disk': ({ page }) =>
    page.goto(`${siteFile('circlework.html')}#${needsWorker.fragment}`),
  'an element on another origin': ({ course }) =>
    course.open(
      `${course.script}<circle-work problem="josephus" n="10^18" k="10^6"></circle-work>`,
    ),
})) {
  test(`a file saved from ${where} opens on its state, with no request`, async ({
    app,
    course,
    page,
  }) => {
    await open({ app, course, page });
    await openPanel(page);
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    const file = await saveFile(page);
    const worker = page.waitForEvent('worker');
    await page.goto(file);
    await worker;
    await expectValue(app.answer, needsWorker.answer);
    expect(requests.filter((url) => !/^(blob|data):/.test(url))).toEqual([file]);
  });
}

test('a saved file follows its address, and saves again', async ({ app, page }) => {
  await app.open('problem=josephus&n=7&k=3');
  await openPanel(page);
  await page.goto(await saveFile(page));
  await app.field('n').fill('41');
  await openPanel(page);
  const second = await saveFile(page, 'second.html');
  await page.goBack();
  await expectValue(app.answer, '4');
  await page.goto(second);
  await expectValue(app.answer, '31');
});

test('what was typed stays text in the frame, the tag and the file', async ({
  app,
  course,
  page,
}) => {
  const typed = `"'></script></circle-work><b id="stray">&amp; <!-- $& я`;
  await app.open();
  await app.field('s').fill(typed);
  await openPanel(page);
  const code = (await textOf(page, 'frame')) + (await textOf(page, 'tag'));
  await page.goto(await saveFile(page));
  await expect(app.field('s')).toHaveValue(typed);
  await expect(page.locator('#stray')).toHaveCount(0);
  await course.open(code);
  await expect(app.field('s')).toHaveValue(typed);
  await expect(page.frameLocator('iframe').locator('[name=s]')).toHaveValue(typed);
  await expect(page.locator('#stray')).toHaveCount(0);
});

test('an input too long for a link is left out of it, and is whole in the file', async ({
  app,
  page,
}) => {
  await app.open('problem=sweets&n=200000&k=1');
  await app.paste('liked', '10'.repeat(100_000));
  await expectValue(app.answer, '199999');
  await openPanel(page);
  await expect(page.getByText('The saved file holds all of it')).toBeVisible();
  expect(await textOf(page, 'link')).toMatch(/#problem=sweets&n=&k=&bits=$/);
  await page.goto(await saveFile(page));
  await expectValue(app.answer, '199999');
});

test("on someone's page, the link leads to the site and not to that page", async ({
  course,
  page,
  server,
}) => {
  await course.open(`${course.script}<circle-work n="7" k="1" s="0"></circle-work>`);
  await openPanel(page);
  expect(await textOf(page, 'link')).toBe(
    `${server.url}/site/index.html#problem=wheel&n=7&k=1&s=0`,
  );
  expect(await textOf(page, 'tag')).toContain(course.script);
});
