import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { bytesByPath } from '../support/archive.js';
import { siteFile } from '../support/course.js';
import { bytesFrom, expect, expectValue, test } from '../support/page/app.js';
import { writeFiles } from '../support/write-files.js';

async function download(page, name) {
  return bytesByPath(await bytesFrom(page.getByRole('button', { name })));
}

/** Unpacks the wheel's ZIP, and returns what run.sh writes for a solution in the shell. */
async function kit(page, folder) {
  writeFiles(folder, Object.entries(await download(page, 'Download the ZIP')));
  return (script) => {
    const args = [join(folder, 'run.sh'), 'sh', '-c', `read n k s; ${script}`];
    expect(spawnSync('sh', args).status).toBe(0);
    return readFileSync(join(folder, 'results.txt'));
  };
}

test('the single file gives a ZIP and reports on its results', async ({ app, page }, info) => {
  await page.goto(`${siteFile('circlework.html')}#mode=check`);
  await expect(page.getByText('has no editor, so write your program')).toBeVisible();
  const folder = info.outputPath('моя папка (1)');
  const run = await kit(page, folder);
  const score = page.locator('[part=score]');
  const report = page.getByRole('region', { name: 'Score' });

  await app.drop(run('read k; read s; echo $(((s + k + 1) % n))'));
  await expectValue(page.locator('[part=cause]'), 'input-layout');

  // One small input is enough from here on, and saves time.
  for (const name of readdirSync(join(folder, 'small')).slice(1))
    rmSync(join(folder, 'small', name));

  await page.evaluate(() =>
    addEventListener('circlework-check', ({ detail }) => {
      window.mark = detail;
    }),
  );

  // Without a line end, which the script has to supply.
  await app.drop(run('printf $(((s + k) % n))'));
  await expectValue(score, '0');
  await expect(report).toContainText(/A step of k\..*Time limit: 1 s/s);
  await expect(report.locator('pre')).toHaveText(['3 0 0', '0', '1']);
  expect(await page.evaluate(() => mark)).toStrictEqual({
    problem: 'wheel',
    seed: '1',
    score: 0,
    max: 100,
  });

  await expect(report.locator('.legend')).toContainText('trying bolt 0 first');
  await app.button('Explore').click();
  await page.locator('circle-work').evaluate((element) => element.setAttribute('mode', 'check'));
  await expectValue(score, '0');

  const right = run('echo $(((s + k + 1) % n))');
  const asNotepad = Buffer.from(`\uFEFF${String(right).replaceAll('\n', '\r\n')}`, 'utf16le');
  await page
    .getByLabel('Open results.txt')
    .setInputFiles({ name: 'a', mimeType: 'text/plain', buffer: asNotepad });
  await expectValue(score, '100');

  await expect(score).toHaveClass('good');

  // As run.bat and earlier releases write it.
  await app.drop(Buffer.from(String(right).replace(' timed', '')));
  await expect(score).toHaveText(/100\/100\s+\(time was not measured\)/);
  await expect(score).not.toHaveClass('good');

  await app.drop(run('[ $n -gt 100000 ] && sleep 30; echo $(((s + k + 1) % n))'));
  await expect(report).toContainText('time limit exceeded: test 21');

  await app.drop(run('sleep 20 & echo "IndexError: first" >&2; seq 2000 >&2; exit 1'));
  await expect(report).toContainText(/An index is outside.*IndexError: first.*2000/s);

  await app.drop(run('[ $n -gt 1000 ] && yes "<b>"; echo $(((s + k + 1) % n))'));
  await expectValue(score, '20');
  await expect(report).toContainText('output limit exceeded: test 11; not run: tests 12–20');

  for (const [file, message] of [
    [right.subarray(0, 1000), 'cut off'],
    [Buffer.from('5 1 4\n'), 'not a results file'],
    [Buffer.from(String(right).replace('5 1 4', '55 1 4')), 'was changed'],
  ]) {
    await app.drop(file);
    await expect(app.alert).toContainText(message);
  }

  await page.getByRole('tab', { name: 'Cinema' }).click();
  await app.drop(right);
  await expect(app.alert).toContainText('These results are for “Wheel”');
  await expect(score).toHaveCount(0);
});

test('the ZIP of tests holds what the command line writes', async ({ app, page }, info) => {
  await app.open('problem=sweets&mode=check');
  await app.teach('set');
  await page.getByLabel('What to set').selectOption('tests');
  await app.field('tests-seed').fill('five');
  await expect(app.alert).toContainText('not a number');
  await app.field('tests-seed').fill('5');
  await page.getByLabel('File names').selectOption('ejudge');
  const files = Object.entries(await download(page, 'Download the tests'));

  const out = info.outputPath();
  const args = [
    'tests',
    'sweets',
    '--out',
    out,
    '--seed',
    '5',
    '--names',
    'ejudge',
    '--lang',
    'en',
  ];
  spawnSync(process.execPath, ['dist/lib/cli.js', ...args]);
  expect(files).toHaveLength(31);
  for (const [path, bytes] of files)
    expect(readFileSync(join(out, path)).equals(bytes), path).toBe(true);
});
