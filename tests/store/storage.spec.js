// The store: what 0.2.0 left, a browser with no room, and a page that closes in the middle of a write.
import { readFileSync } from 'node:fs';
import { receiptOf } from '../support/class.js';
import { expect, test } from '../support/course.js';
import { appOn, bytesFrom, expectAccessible } from '../support/page/app.js';
import { begin, comeBack, expectRows, markText, quiz } from '../support/page/hand-in.js';
import { fillDatabase, fillLocalStorage } from '../support/page/storage.js';
import { workbenchOn } from '../support/page/workbench.js';
import { storedReceipts } from '../support/receipts.js';

/** The localStorage of 0.2.0, after each of its features had been used. */
const released = JSON.parse(readFileSync('tests/support/stored-0.2.0.json', 'utf8'));

async function visitWithOldStorage(app) {
  await app.open();
  await app.page.evaluate((items) => Object.assign(localStorage, items), released);
}

test('the practice and the drafts of 0.2.0 open', async ({ app, page }) => {
  await visitWithOldStorage(app);
  const { editor, part } = workbenchOn(page);
  await app.open('count=1');
  await page.getByRole('tab', { name: 'Cinema' }).click();
  await app.button('Practice').click();
  await expect(app.field('reply')).toHaveValue('77');
  await app.open('mode=practice&seed=7&count=4');
  await expect(page.getByText('Task 2 of 4 · score 1')).toBeVisible();
  await app.open('mode=check&editor=cpp');
  await expect(editor).toHaveText('int main() {}');
  await app.open('mode=check&problem=josephus');
  await app.button('Bring back my earlier program').click();
  await expect(editor).toHaveText('print("aside")');
  await part('run').click();
  await expect(part('output')).toHaveText('aside');
});

test('every pupil’s work of 0.2.0 opens', async ({ app, context, server }) => {
  await visitWithOldStorage(app);
  const peter = await comeBack(context, server, quiz, 'Пётр Иванов');
  await expect(peter.part('receipt')).toHaveValue(/^CWORK1-C74QZB0D.*e2addaa2-ENDCW$/);
  const anna = await comeBack(context, server, quiz, 'Anna Lee');
  for (const first of ['22', '11']) {
    await anna.button('Task 1, answered').click();
    await expect(anna.field('reply')).toHaveValue(first);
    await anna.button('Open that work').click();
  }
  const boris = await comeBack(context, server, 'view=task&handin=Wheel&seed=5', 'Boris');
  await expect(workbenchOn(boris.page).editor).toHaveText('print("Boris")');

  const untitled = await comeBack(context, server, 'view=task&mode=practice&seed=7&count=4');
  await untitled.button('Work 2').click();
  await expect(untitled.field('reply')).toHaveValue('55');
  await untitled.button('This is not me').click();
  await untitled.part('resume').click();
  await untitled.button('Work 1').click();
  await expect(untitled.page.getByText('Task 2 of 4 · score 1')).toBeVisible();
});

test('the table of 0.2.0 opens, is left for that release, and does not come back once deleted', async ({
  app,
  page,
}) => {
  await visitWithOldStorage(app);
  await app.open('mode=marks');
  await expectRows(app, ['Пётр Иванов: 50', 'Clara: 0']);
  await expect(app.alert).toHaveText([/line 2 is damaged: “Оля/, /^c.zip: This ZIP/]);
  await app.part('pupil').last().getByRole('button').click();
  await expect(app.part('cause')).toContainText('a step of k + 1');
  await markText(app, storedReceipts.replies);
  await expect(page.getByText('New rows: 0.')).toBeVisible();
  expect(JSON.parse(await bytesFrom(app.part('save-table'))).rows).toHaveLength(4);

  for (const name of ['Clear the table', 'Yes, clear it', 'Delete for good', 'Yes, delete them'])
    await app.button(name).click();
  const table = JSON.parse(await page.evaluate(() => localStorage['circlework-marks']));
  expect(table).toEqual(JSON.parse(released['circlework-marks']));
  // A saved page of that release adds a row.
  const [{ submission }] = table.entries;
  table.entries.push({
    id: '9',
    path: '',
    submission: { ...submission, name: 'Dora', replies: ['', '', '', ''] },
  });
  await page.evaluate(
    (text) => localStorage.setItem('circlework-marks', text),
    JSON.stringify(table),
  );
  await page.reload();
  await expectRows(app, ['Dora: 0']);
});

test('an old page’s later draft is taken, unless the draft has been edited here', async ({
  app,
  page,
}) => {
  const { editor, write } = workbenchOn(page);
  async function oldPageWrites(code) {
    await page.evaluate((text) => localStorage.setItem('circlework-draft-wheel', text), code);
    await page.reload();
  }
  await app.open('mode=check');
  for (const code of ['one', 'two']) {
    await oldPageWrites(code);
    await expect(editor).toHaveText(code);
  }
  await write('mine');
  await oldPageWrites('three');
  await expect(editor).toHaveText('mine');
});

test('a full localStorage costs nothing', async ({ app, page }) => {
  await app.open();
  await page.evaluate(fillLocalStorage);
  await app.open('mode=marks');
  await markText(app, storedReceipts.replies);
  await expect(app.part('receipts')).toHaveValue('');
  await page.reload();
  await expectRows(app, ['Пётр Иванов: 50']);
  await expect(app.alert).toHaveCount(0);
});

test('with no room, a pupil is warned, and the work is saved once there is room', async ({
  app,
  context,
  page,
  server,
}) => {
  const makeRoom = await fillDatabase(page, server);
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open(quiz);
  await begin(app, 'Anna');
  await app.field('reply').fill('11');
  await expect(app.alert).toContainText('cannot save your work');
  await app.part('hand-in').scrollIntoViewIfNeeded();
  await expect(app.alert).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await page.reload();
  await app.part('resume').click();
  await expect(app.field('reply')).toHaveValue('11');

  await makeRoom();
  await app.field('reply').fill('12');
  await expect(app.alert).toHaveCount(0);
  await expect((await comeBack(context, server, quiz, 'Anna')).field('reply')).toHaveValue('12');
});

test('with no room anywhere, the pasted text stays, and the table can be saved as a file', async ({
  app,
  page,
  server,
}) => {
  await fillDatabase(page, server);
  await app.open('mode=marks');
  await page.evaluate(fillLocalStorage);
  await markText(app, storedReceipts.replies);
  await expect(app.alert).toContainText('Save the table as a file');
  await expectRows(app, ['Пётр Иванов: 50']);
  expect(String(await bytesFrom(app.part('save-table')))).toContain('Пётр Иванов');
  await page.reload();
  await expect(app.part('receipts')).toHaveValue(storedReceipts.replies);
});

test('what is typed as the page goes is kept', async ({ app, page }) => {
  await app.open('mode=practice');
  for (const typed of ['1', '22', '333']) {
    const loaded = page.waitForEvent('load');
    await app.field('reply').evaluate((box, value) => {
      addEventListener('beforeunload', () => {
        Object.assign(box, { value }).dispatchEvent(new Event('input'));
      });
      setTimeout(() => location.reload());
    }, typed);
    await loaded;
    await expect(app.field('reply')).toHaveValue(typed);
  }
});

test('two tabs that press Mark together lose nothing', async ({ app, context, page, server }) => {
  const tabs = [app, appOn(await context.newPage(), server)];
  for (const tab of tabs) await tab.open('mode=marks');
  for (let round = 0; round < 10; round++) {
    for (const [i, tab] of tabs.entries())
      await tab
        .part('receipts')
        .fill(`${receiptOf(`Pupil ${round} ${i}`)} ${receiptOf(`Both ${round}`)}`);
    const moment = Date.now() + 100;
    const press = (button, time) => setTimeout(() => button.click(), time - Date.now());
    await Promise.all(tabs.map((tab) => tab.part('mark').evaluate(press, moment)));
    for (const tab of tabs) await expect(tab.part('receipts')).toHaveValue('');
  }
  for (const tab of tabs) await expect(tab.part('pupil')).toHaveCount(30);
  await page.reload();
  await expect(app.part('pupil')).toHaveCount(30);
});
