import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { expect, expectValue, needsWorker, test } from '../support/course.js';
import { installPackage } from '../support/install.js';
import { downloadFrom } from '../support/page/app.js';
import { serveFolder } from '../support/static-server.js';

test("circlework/element and the library work in someone else's Vite app", {
  tag: '@long',
}, async ({ app, page }) => {
  const root = mkdtempSync(join(tmpdir(), 'circlework-'));
  await installPackage(root);
  writeFileSync(
    join(root, 'index.html'),
    `<circle-work problem="josephus" n="10^18" k="10^6"></circle-work>
    <script type="module">
      import 'circlework/element';
      import { load } from 'circlework';
      load().then(({ solve }) => { document.title = solve('josephus', '41 3'); });
    </script>`,
  );
  // An old target makes their build rewrite our code.
  await build({ root, configFile: false, logLevel: 'error', build: { target: 'es2020' } });
  const server = await serveFolder(join(root, 'dist'));
  const worker = page.waitForEvent('worker');
  await page.goto(server.url);
  await worker;
  await expectValue(app.answer, needsWorker.answer);
  await expect(page).toHaveTitle('31');

  expect(
    server.requested.filter((path) => /learn|practice|check|classroom|circlework/.test(path)),
  ).toEqual([]);
  const assets = join(root, 'dist/assets');
  const scripts = readdirSync(assets).filter((name) => name.endsWith('.js'));
  const wasms = scripts.flatMap(
    (name) => readFileSync(join(assets, name), 'utf8').match(/[\w+/]{50000,}/g) ?? [],
  );
  expect(wasms).toHaveLength(2); // the core's and the judge's

  await app.button('Learn').click();
  await expect(app.part('step')).toBeVisible();
  await app.button('Practice').click();
  await expect(app.part('task')).toBeVisible();
  await app.teach('show');
  const saved = join(root, 'saved.html');
  await (await downloadFrom(app.button('Save as one HTML file'))).saveAs(saved);
  server.close();
  await page.goto(pathToFileURL(saved).href);
  await expect(app.part('task')).toBeVisible();
  rmSync(root, { recursive: true });
});
