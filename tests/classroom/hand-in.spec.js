import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, siteFile, test, watchRequests } from '../support/course.js';
import { bytesFrom, downloadFrom, expectAccessible } from '../support/page/app.js';
import { begin, handIn, markText, quiz, rowsOf } from '../support/page/hand-in.js';
import { readTask, reply } from '../support/page/practice.js';
import { right, workbenchOn } from '../support/page/workbench.js';

const givens = (page) => page.locator('.givens').innerText();

test('the teacher is asked one thing, and no form has over 12 controls', async ({ app, page }) => {
  const controls = () =>
    page.locator('.teacher').locator('button, input, select, textarea, a, summary').count();
  await app.open('mode=practice');
  await app.teach();
  const counts = [await controls()];
  for (const purpose of [/^Show it/, /^Print/, /^Set a task/]) {
    if (counts.length > 1) await app.button('Back').click();
    await app.button(purpose).click();
    counts.push(await controls());
    await expectAccessible(page);
  }
  const keys = new URLSearchParams(new URL(await app.shared()).hash.slice(1));
  expect([keys.get('levels'), keys.has('handin'), Number(keys.get('seed')) > 1]).toEqual([
    '1-5',
    true,
    true,
  ]);
  await app.button('Change the tasks').click();
  counts.push(await controls());
  for (const kind of ['python', 'cpp', 'tests']) {
    await page.getByLabel('What to set').selectOption(kind);
    counts.push(await controls());
  }
  expect(Math.max(...counts)).toBeLessThanOrEqual(12);
});

test('the QR code holds the link of a task that mixes problems', async ({ app, page }, info) => {
  test.skip(!!spawnSync('zbarimg', ['--version']).error, 'zbar is not installed');
  await app.open('theme=dark');
  await app.teach('set');
  await app.field('handin').fill('7Б, 12 января');
  await app.button('Change the tasks').click();
  await page.getByRole('checkbox', { name: 'Sweets' }).check();
  await app.button('Done').click();
  const link = await app.shared();
  expect(link).toContain('problems=wheel,sweets');
  const path = info.outputPath('qr.png');
  await app.part('qr').screenshot({ path });
  expect(spawnSync('zbarimg', ['-q', '--raw', path], { encoding: 'utf8' }).stdout).toBe(
    `${link}\n`,
  );
});

test('a name picks the variant, nothing is told, and the next pupil sees nothing', async ({
  app,
  page,
}) => {
  await page.addInitScript(() =>
    addEventListener('circlework-score', () => Object.assign(document, { title: 'scored' })),
  );
  await app.open(quiz);
  await app.part('begin').click();
  await expect(app.alert).toHaveText('Type your name first.');
  await expectAccessible(page);
  await begin(app, 'Пётр Иванов');
  const first = await givens(page);
  const { answer } = await readTask(page, 'wheel');
  await reply(app, answer);
  await app.field('reply').press('Enter');
  await expect(app.alert).toContainText('Type an answer');
  await app.field('reply').fill('two');
  await expect(page).toHaveTitle('Circlework');
  await expect(page.locator('.app')).not.toContainText(/✓|✗|Right|score|Hint/);
  await expectAccessible(page);

  await page.reload();
  await expect(app.part('resume')).toBeVisible();
  await expect(page.getByText(/Иванов|Task \d/)).toHaveCount(0);
  await app.part('resume').click();
  await app.button('Task 1, answered').click();
  await expect(app.field('reply')).toHaveValue(String(answer));
  await app.part('hand-in').click();
  await expect(app.alert).toContainText('not a number');
  await app.field('reply').fill('2');
  const receipt = await handIn(app);
  await expect(page.getByText('Tasks without an answer: 2.')).toBeVisible();
  expect(String(await bytesFrom(app.button('Save as a file')))).toBe(`${receipt}\n`);
  await expectAccessible(page);
  await page.reload();
  await app.part('resume').click();
  await expect(app.part('receipt')).toHaveValue(receipt);

  await app.button('Next pupil').click();
  await page.reload();
  await expect(app.part('name')).toHaveValue('');
  await begin(app, 'Анна Смирнова');
  expect(await givens(page)).not.toBe(first);
  await expect(app.field('reply')).toHaveValue('');
  await page.reload();
  await begin(app, ' петр  ИВАНОВ');
  await expect(app.part('receipt')).toHaveValue(receipt);
  await app.button('Change my work, and get a new receipt').click();
  await app.button('Task 1, answered').click();
  expect(await givens(page)).toBe(first);
});

test('work is handed in where storage is refused', async ({ app, course, page, server }) => {
  await course.open(
    `<iframe sandbox="allow-scripts" src="${server.url}/site/#${quiz}" width="1200" height="700"></iframe>`,
  );
  const frame = page.frameLocator('iframe');
  const framed = {
    part: (name) => frame.locator(`[part=${name}]`),
    field: () => frame.locator('#reply'),
  };
  await begin(framed, 'Пётр Иванов');
  await reply(framed, 8);
  await expect(frame.getByRole('alert')).toContainText('Hand the work in before you close');
  await handIn(framed);
  await frame.getByRole('button', { name: 'Change my work' }).click();
  await reply(framed, 2);
  const receipt = await handIn(framed);
  await app.open('mode=marks');
  await markText(app, receipt);
  await expect.poll(() => rowsOf(app)).toEqual(['Пётр Иванов: 50']);
});

test('a programming task is set, done and marked from a disk, with no request', async ({
  app,
  context,
  page,
}, info) => {
  await context.setOffline(true);
  const requests = watchRequests(page);
  await page.goto(siteFile('circlework-python.html'));
  await app.teach('set');
  await page.getByLabel('What to set').selectOption('python');
  const path = info.outputPath('task.html');
  await (await downloadFrom(app.button('Save as one HTML file'))).saveAs(path);
  await expect(page.getByText(`takes ${Math.round(statSync(path).size / 1e6)} MB`)).toBeVisible();
  await page.goto(pathToFileURL(path).href);

  const bench = workbenchOn(page);
  await begin(app, 'Anna');
  await expect(app.part('hand-in')).toBeDisabled();
  await bench.check(right, '100');
  const receipt = await handIn(app);
  await page.reload();
  await begin(app, 'Boris');
  await expect(bench.editor).toHaveText('');
  await expect(bench.report).toHaveCount(0);

  await page.goto(`${siteFile('circlework-python.html')}#mode=marks`);
  await markText(app, receipt);
  await expect.poll(() => rowsOf(app)).toEqual(['Anna: 100']);
  expect(requests.filter((url) => !url.endsWith('.html'))).toEqual([]);
});

test('a copy with no editor takes a pasted program, and gives it no score', async ({
  app,
  page,
}) => {
  await page.goto(`${siteFile('circlework.html')}#view=task&mode=check&handin=A`);
  await begin(app, 'Anna');
  await page.getByLabel('paste your program here').fill(right);
  const receipt = await handIn(app);
  await page.goto(`${siteFile('circlework.html')}#mode=marks`);
  await markText(app, receipt);
  await expect(app.alert).toContainText('This copy of the page has no Python');
  expect(await rowsOf(app)).toEqual(['Anna: none']);
});
