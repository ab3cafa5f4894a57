// The table of marks over a school year: saved, carried, cleared, and large.
import { receiptOf, receiptsOfSchool } from '../support/class.js';
import { expect, siteFile, test } from '../support/course.js';
import { appOn, bytesFrom, expectAccessible } from '../support/page/app.js';
import { expectRows, markText, openFiles, rowsOf } from '../support/page/hand-in.js';
import { read, right } from '../support/page/workbench.js';
import { storedReceipts } from '../support/receipts.js';

test.describe.configure({ timeout: 300_000 });

const unfiled = ({ page }) => page.getByText('not in any saved file');
const title = '7Б, 12 января';
/** Two receipts of one pupil: the later has the lower score, and sorts first by any other measure. */
const both = [
  receiptOf('Пётр Иванов', title, [8, 2, 0, 18]),
  receiptOf('иванов пётр', title, [null, null, null, null]),
];

async function press(app, ...names) {
  for (const name of names) await app.button(name).click();
}

test('a saved table carries every row and mark to a browser that runs no programs', async ({
  app,
  browser,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Object.assign(window, { hasAsked: true }) && false;
  });
  await app.open('mode=marks');
  await markText(
    app,
    `${both.join(' ')} ${storedReceipts.program} ${receiptOf('Cut').slice(0, 30)}`,
  );
  await openFiles(page, { 'Clara.py': `${read}print((s + k) % n)`, 'Dora.pas': 'begin end.' });
  await app.part('open-editor').click();
  const rows = ['Пётр Иванов: 100', 'иванов пётр: 0', 'Anna Lee: 100', 'Clara: 0', 'Dora: none'];
  await expectRows(app, rows);
  await expect(page.getByRole('progressbar')).toHaveCount(0); // causes come after scores
  expect(await page.evaluate(() => window.hasAsked)).toBe(true);
  await expect(unfiled(app)).toContainText(': 5.');
  const file = await bytesFrom(app.part('save-table'));
  await page.reload();
  await expectRows(app, rows);
  await expect(unfiled(app)).toHaveCount(0);
  await markText(app, receiptOf('Late'));
  await expect(unfiled(app)).toContainText(': 1.');

  const other = appOn(await browser.newPage({ locale: 'en-GB' }));
  await other.page.goto(`${siteFile('circlework.html')}#mode=marks`);
  await markText(other, both[1]);
  for (let i = 0; i < 2; i++) await other.drop(file);
  await expect(other.page.getByText('New rows: 0.')).toBeVisible();
  await other.page.reload();
  await expectRows(other, rows);
  await expect(unfiled(other)).toHaveCount(0);
  await expect(other.alert).toContainText('The name in it reads “Cut”');
  await other.part('pupil').nth(3).getByRole('button').click();
  await expect(other.part('cause')).toContainText('a step of k + 1');
  await expect(other.page.getByText('Marks that were read from a saved table: 1.')).toHaveCount(2);
  await expect(other.button(/^Run /)).toHaveCount(0);
  await expectAccessible(other.page);
  await other.page.close();
});

test('a mark in a table that lies among pupils’ files is not believed', async ({ app, page }) => {
  const mark = { score: 100, verdict: 'passed', causes: [], failure: null };
  const work = { title: 'A', problems: ['wheel'], seed: '1' };
  const submission = { name: 'Eve', work, writtenIn: 'python', code: 'print(0)' };
  const rows = [{ submission, mark: { en: mark, ru: mark }, path: '', added: 1 }];
  await app.open('mode=marks');
  await openFiles(page, {
    'Eve.txt': JSON.stringify({ circlework: 'table', version: 1, rows }),
    'Peter.txt': storedReceipts.replies,
  });
  await expectRows(app, ['Eve: none', 'Пётр Иванов: 50']);
});

test('Clear asks first, Undo outlives a reload, and neither changes which receipt is the later', async ({
  app,
  page,
}) => {
  await app.open('mode=marks');
  await markText(app, both.join(' '));
  const rows = ['Пётр Иванов: 100', 'иванов пётр: 0'];
  await expectRows(app, rows);
  await app.part('pupil').first().getByRole('button').first().click();
  await press(app, 'Remove this row');
  await expectRows(app, rows.slice(1));
  await app.button('Clear the table').dblclick();
  await expect(app.button('No, keep them')).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  expect(await rowsOf(app)).toEqual(rows.slice(1));

  await press(app, 'Clear the table', 'Yes, clear it');
  await page.reload();
  await expect(app.part('save-table')).toBeDisabled();
  await app.button('Undo').dblclick();
  await expectRows(app, rows.slice(1));
  await press(app, 'Undo');
  await page.reload();
  await expectRows(app, rows);

  await press(app, 'Clear the table', 'Yes, clear it', 'Delete for good', 'Yes, delete them');
  await page.reload();
  await expect(page.getByText('A receipt names its own task')).toBeVisible();
  await expect(app.button('Undo')).toHaveCount(0);
});

test('running a program again keeps its place, and another tab adds receipts meanwhile', async ({
  app,
  context,
  page,
  server,
}) => {
  await app.open('mode=marks');
  await openFiles(page, { 'Anna.py': right, 'Anna (1).py': 'print(0)' });
  await app.part('open-editor').click();
  await expectRows(app, ['Anna: 100', 'Anna: 0']);
  const other = appOn(await context.newPage(), server);
  await other.open('mode=marks');
  await app.part('pupil').first().getByRole('button').click();
  await press(app, 'Run it again');
  await expect(page.getByRole('progressbar')).toBeVisible();
  expect(await rowsOf(app)).toEqual(['Anna: 100', 'Anna: 0']);
  await markText(other, storedReceipts.replies);
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  for (const tab of [app, other])
    await expectRows(tab, ['Anna: 100', 'Anna: 0', 'Пётр Иванов: 50']);
});

test('a reply that quotes a receipt in the table is no damage, and a whole receipt mends a cut one', async ({
  app,
  page,
}) => {
  const [anna, boris, bogdan] = ['Anna', 'Иванов Борис', 'Иванов Богдан'].map((name) =>
    receiptOf(name),
  );
  await app.open('mode=marks');
  await markText(app, anna);
  await expect(app.part('pupil')).toHaveCount(1);
  await markText(
    app,
    `> ${anna.slice(0, 30)}…\nThanks!\n${boris.slice(0, 40)}\n\n${bogdan.slice(0, 40)}`,
  );
  await expect(app.alert).toHaveText([/Иванов Борис/, /Иванов Богдан/]);
  await markText(app, boris);
  await expect(app.alert).toHaveText([/Иванов Богдан/]);
  await page.route('**/packs/formats*', (route) => route.abort());
  await page.reload();
  await markText(app, bogdan);
  await expect(page.getByText('did not load')).toBeVisible();
  await page.unroute('**/packs/formats*');
  await app.part('mark').click();
  await expect(app.part('pupil')).toHaveCount(3);
});

for (const [locale, header] of [
  ['en-US', 'Pupil,Score,'],
  ['ru-RU', 'Pupil;Score;'],
  ['de-DE', 'Pupil;Score;'],
]) {
  test.describe(locale, () => {
    test.use({ locale });
    test('Excel gets the separator that it expects', async ({ app }) => {
      await app.open('mode=marks&lang=en');
      await markText(app, storedReceipts.replies);
      expect(String(await bytesFrom(app.part('csv')))).toContain(header);
    });
  });
}

test('a large table has every score, and cells only near the screen', async ({ app, page }) => {
  await app.open('mode=marks');
  await openFiles(page, { 'year.txt': receiptsOfSchool(100, 8).join('\n') });
  await expect(page.locator('[part=pupil][data-value]')).toHaveCount(800);
  const cellsOf = (work) => page.locator('.marks-work').nth(work).locator('tbody button');
  await expect(cellsOf(0)).toHaveCount(800);
  await expect(cellsOf(7)).toHaveCount(0);
  await page.getByLabel('Go to a work').selectOption({ index: 8 });
  await expect(page.getByRole('heading', { name: 'Work 8' })).toBeInViewport();
  await cellsOf(7).first().click();
  await expect(page.locator('.marks-detail')).toContainText('Right answer');
  await expect(cellsOf(0)).toHaveCount(0);
  expect(String(await bytesFrom(app.part('csv'))).split('\r\n')).toHaveLength(802);
});

test('on a phone a name breaks between its words only', async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open('mode=marks');
  await markText(app, receiptOf('Константинопольская Александра', 'A', Array(8).fill(1)));
  const linesOfWords = (cell) => {
    const text = [...cell.childNodes].find(({ data }) => data?.includes('Конст'));
    return [...text.data.matchAll(/\S+/g)].map(({ 0: word, index }) => {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      return range.getClientRects().length;
    });
  };
  expect(await app.part('pupil').locator('th').evaluate(linesOfWords)).toEqual([1, 1]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
