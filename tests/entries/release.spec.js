import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { writeRelease } from '../../scripts/release.js';
import { manifest } from '../../scripts/setup/shell.js';
import { bytesByPath } from '../support/archive.js';
import { expect, expectValue, test } from '../support/page/app.js';
import { writeFiles } from '../support/write-files.js';

const { version } = manifest;

test(
  'the release’s ZIP holds the whole site, which shows its version',
  { tag: '@long' },
  async ({ app, page }, info) => {
    const folder = info.outputPath('release');
    await writeRelease(folder);
    const zip = `circlework-${version}-site.zip`;
    expect(readdirSync(folder).sort()).toEqual([
      zip,
      `circlework-${version}.tgz`,
      'circlework-python.html',
      'circlework.html',
    ]);

    writeFiles(
      info.outputPath(),
      Object.entries(await bytesByPath(readFileSync(join(folder, zip)))),
    );
    const filesIn = (site) => readdirSync(site, { recursive: true });
    expect(filesIn(info.outputPath('circlework')).sort()).toEqual(
      [...filesIn('dist/site'), 'LICENSE.txt', 'START-HERE.txt'].sort(),
    );
    for (const name of ['index.html', 'circlework.html', 'circlework-python.html']) {
      await page.goto(
        `${pathToFileURL(info.outputPath('circlework', name))}#problem=josephus&n=41&k=3`,
      );
      await expectValue(app.answer, '31');
      await expect(page.locator('footer')).toContainText(version);
    }
  },
);
