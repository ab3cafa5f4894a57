// Each file that is handed out has the licences of what is in it.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { bytesByPath } from '../support/archive.js';
import { expect, siteFile, test } from '../support/course.js';
import { bytesFrom, downloadFrom } from '../support/page/app.js';

const textOf = (bytes) => new TextDecoder().decode(bytes);
const [ofSite, ofPython] = ['NOTICES.txt', 'python/NOTICES.txt'].map((path) =>
  textOf(readFileSync(`dist/site/${path}`)),
);

async function licencesShown(page, label = 'Licences') {
  const text = page.locator('footer pre');
  await expect(text).toBeHidden();
  await page.locator('footer').getByText(label).click();
  await expect(text).toBeVisible();
  return text.textContent();
}

async function openSavedFile(page) {
  const path = test.info().outputPath('saved.html');
  await (await downloadFrom(page.getByRole('button', { name: /HTML/ }))).saveAs(path);
  await page.goto(pathToFileURL(path).href);
}

test('the single files show their licences', async ({ page }) => {
  await page.goto(`${siteFile('circlework.html')}#lang=ru`);
  expect(await licencesShown(page, 'Лицензии')).toBe(ofSite);
  await page.goto(siteFile('circlework-python.html'));
  expect(await licencesShown(page)).toBe(`${ofSite}\n${ofPython}`);
});

test('a file saved from a disk shows its licences', async ({ app, page }) => {
  await page.goto(siteFile('index.html'));
  await app.teach('show');
  await openSavedFile(page);
  expect(await licencesShown(page)).toBe(ofSite);
});

test('a saved programming task and its package have Python’s too', { tag: '@long' }, async ({
  app,
  page,
}) => {
  await page.goto(`${siteFile('circlework-python.html')}#mode=check`);
  await app.teach('set');
  const files = await bytesByPath(await bytesFrom(app.part('scorm')));
  expect(textOf(files['NOTICES.txt'])).toBe(ofSite);
  expect(textOf(files['python/NOTICES.txt'])).toBe(ofPython);
  await openSavedFile(page);
  expect(await licencesShown(page)).toBe(`${ofSite}\n${ofPython}`);
});

test('a SCORM package has the site’s notices, and the pupil’s ZIP has our licence', async ({
  app,
}) => {
  await app.open('mode=practice');
  await app.teach('set');
  const scorm = await bytesByPath(await bytesFrom(app.part('scorm')));
  expect(textOf(scorm['NOTICES.txt'])).toBe(ofSite);

  await app.page.goto(`${siteFile('circlework.html')}#mode=check`);
  const kit = await bytesByPath(await bytesFrom(app.button('Download the ZIP')));
  expect(textOf(kit['tools/LICENSE.txt']).replaceAll('\r', '')).toBe(
    readFileSync('LICENSE', 'utf8'),
  );
});
