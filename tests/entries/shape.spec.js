// The site is built again from a copy of the source, from which parts have been deleted.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test as base, expect, expectValue } from '../support/page/app.js';

/** Returns the folder of the site. */
function buildWithout(paths, copy) {
  for (const name of [
    'web',
    'scripts',
    'vite.config.js',
    'package.json',
    'tsconfig.json',
    'LICENSE',
  ])
    cpSync(name, join(copy, name), { recursive: true });
  for (const name of ['node_modules', 'build'])
    symlinkSync(resolve(name), join(copy, name), 'junction');
  for (const path of paths) rmSync(join(copy, 'web', path), { recursive: true });
  const script = `import { writeSite } from './scripts/site.js';
    import { buildSiteScripts } from './scripts/site-scripts.js';
    await writeSite(await buildSiteScripts(), '');`;
  execFileSync(process.execPath, ['--input-type=module', '-e', script], { cwd: copy });
  return join(copy, 'dist/site');
}

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the fixtures from the pattern
  copy: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'circlework-'));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
});

const pageOf = (site) => pathToFileURL(join(site, 'index.html')).href;
const modesOn = (page) => page.getByRole('group', { name: 'Mode' }).getByRole('button');

test('without the packs, every problem is still solved and drawn', async ({ app, page, copy }) => {
  const site = buildWithout(['packs'], copy);
  expect(readdirSync(join(site, 'packs'))).toEqual([]);
  await page.goto(`${pageOf(site)}#mode=learn`);
  for (const [name, answer] of Object.entries({
    Wheel: '1',
    Cinema: '2',
    Sweets: '4',
    Josephus: '31',
    Ring: '9',
  })) {
    await page.getByRole('tab', { name }).click();
    await expectValue(app.answer, answer);
    const colours = await page.locator('canvas').evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer)).size;
    });
    expect(colours).toBeGreaterThan(20);
  }
  await expect(modesOn(page)).toHaveCount(0);
  await expect(app.part('teacher')).toHaveCount(0);
});

test('the page offers just the parts that a problem has', async ({ app, page, copy }) => {
  const lacking = {
    wheel: ['lesson', 'practice.ts', 'judge.ts'],
    cinema: ['judge.ts'],
    sweets: ['practice.ts'],
  };
  const paths = Object.entries(lacking).flatMap(([id, parts]) =>
    parts.map((part) => `problems/${id}/${part}`),
  );
  const address = pageOf(buildWithout(paths, copy));
  const purposes = page.locator('.purposes b');
  const kinds = page.locator('[name=kind] option');

  await page.goto(`${address}#problem=wheel&mode=check`);
  await expectValue(app.answer, '1');
  await expect(modesOn(page)).toHaveCount(0);
  await app.teach();
  await expect(purposes).toHaveText(['Show it']);
  await app.button('Table of marks').click();
  await app.button('Explore').click();
  await app.teach();

  await page.getByRole('tab', { name: 'Cinema' }).click();
  await expect(modesOn(page)).toHaveText(['Explore', 'Learn', 'Practice']);
  await expect(purposes).toHaveText(['Show it', 'Set a task', 'Print']);
  await purposes.nth(1).click();
  await expect(kinds).toHaveText(['Questions']);
  await app.button('Change the tasks').click();
  await expect(page.getByRole('group', { name: 'Problems' }).locator('label')).toHaveText([
    'Cinema',
    'Josephus',
  ]);

  await page.getByRole('tab', { name: 'Sweets' }).click();
  await expect(modesOn(page)).toHaveText(['Explore', 'Learn', 'Check a solution']);
  await expect(kinds).toHaveText([/Python/, /C\+\+/, /Tests/]);

  for (const [keys, message] of [
    ['problem=wheel&view=task', '“wheel” has no tests'],
    ['problem=sweets&view=task&mode=practice', '“sweets” has no practice'],
    ['problem=cinema&mode=practice&problems=cinema,sweets', '“sweets” has no practice'],
  ]) {
    await page.goto(`${address}#${keys}`);
    await expect(app.alert.last()).toContainText(message);
  }
});
