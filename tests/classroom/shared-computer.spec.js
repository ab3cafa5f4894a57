// Several pupils, tabs and editors in one browser.
import { expect, test } from '../support/course.js';
import { appOn, expectAccessible } from '../support/page/app.js';
import { begin, comeBack, handIn, quiz } from '../support/page/hand-in.js';
import { reply } from '../support/page/practice.js';
import { right, workbenchOn } from '../support/page/workbench.js';

const untitled = 'view=task&mode=check';
const editorOf = ({ page }) => workbenchOn(page).editor;

test('each pupil comes back to her own work by name, and a reload needs none', async ({
  app,
  context,
  page,
  server,
}) => {
  await app.open(quiz);
  await app.part('name').fill('Анна Смир');
  await page.reload();
  await expect(app.part('name')).toHaveValue('Анна Смир');
  await begin(app, 'Анна Смирнова');
  await app.field('reply').fill('11');
  const second = appOn(await context.newPage(), server);
  await second.open(quiz);
  await begin(second, 'Boris');
  await second.field('reply').fill('22');

  for (let i = 0; i < 2; i++) await page.reload();
  await app.part('resume').click();
  await expect(app.field('reply')).toHaveValue('11');

  const anna = await comeBack(context, server, quiz);
  await expect(anna.part('name')).toHaveValue('');
  await expect(anna.page.getByText(/Анна|Boris|Task \d/)).toHaveCount(0);
  await expectAccessible(anna.page);
  await anna.page.reload();
  await begin(anna, 'смирнова анна');
  await expect(anna.field('reply')).toHaveValue('11');
  const receipt = await handIn(anna);
  await expect(app.part('receipt')).toHaveValue(receipt);
  await expect(second.field('reply')).toHaveValue('22');

  const stranger = await comeBack(context, server, quiz, 'Borris');
  await expect(stranger.page.getByText('no work under this name')).toBeVisible();
  await expect(stranger.field('reply')).toHaveValue('');
  await stranger.button('This is not me').click();
  await begin(stranger, 'Boris');
  await expect(stranger.field('reply')).toHaveValue('22');
});

test('the link opened again in the same tab asks for the name', async ({ app, page }) => {
  await app.open(quiz);
  await begin(app, 'Anna');
  await reply(app, 11);
  for (const leave of [
    () => page.goto('about:blank'),
    () => app.open(`${quiz}2`),
    () => app.open(),
  ]) {
    await page.reload();
    await app.part('resume').click();
    await leave();
    await expect(app.part('hand-in')).toHaveCount(0);
    await app.open(quiz);
    await app.part('resume').click();
    await expect(app.part('name')).toHaveValue('');
    await begin(app, 'Anna');
  }
});

test('a reload of a course page needs no name in its frame', async ({ course, page, server }) => {
  await course.open(
    `<iframe src="${server.url}/site/#${quiz}" width="1200" height="700"></iframe>`,
  );
  const app = appOn(page.frameLocator('iframe'));
  await begin(app, 'Anna');
  await app.field('reply').fill('11');
  await page.reload();
  await app.part('resume').click();
  await expect(app.field('reply')).toHaveValue('11');
  await page.goto('about:blank');
  await page.goto(`${course.host.url}/course.html`);
  await app.part('resume').click();
  await expect(app.part('name')).toHaveValue('');
});

test('in a task with no title everyone finds their work, and Check has none of it', async ({
  app,
  context,
  page,
  server,
}) => {
  await app.open('mode=check');
  await workbenchOn(page).write('print("own")');
  await app.open(untitled);
  await expect(editorOf(app)).toHaveText('');
  await expect(app.part('name')).toHaveCount(0);
  await workbenchOn(page).write('print("first")');
  await page.reload();
  await app.part('fresh').click();
  await workbenchOn(page).write('print("second")');
  await expectAccessible(page);

  const first = await comeBack(context, server, untitled);
  await expect(first.page.getByText('print')).toHaveCount(0);
  await first.button('Start as someone else').click();
  await first.button('Go back to the earlier work').click();
  await first.button(/^Work 1, begun on/).click();
  await expect(editorOf(first)).toHaveText('print("first")');

  await app.part('name').fill('Boris');
  await app.part('begin').click();
  await expect(editorOf(await comeBack(context, server, untitled, 'boris'))).toHaveText(
    'print("second")',
  );
  const misspelt = await comeBack(context, server, untitled, 'Borris');
  await expect(misspelt.alert).toContainText('no work under this name');
  await expect(misspelt.page.getByText('print')).toHaveCount(0);
  await misspelt.button(/^Work 1/).click();
  await expect(editorOf(misspelt)).toHaveText('print("first")');
  await misspelt.part('name').fill('Boris');
  await misspelt.part('begin').click();
  await expect(misspelt.alert).toContainText('has this name already');

  await app.open('mode=check');
  await expect(editorOf(app)).toHaveText('print("own")');
});

for (const [kind, twice] of Object.entries({
  elements: () =>
    '<script src="site/circlework.js"></script>' +
    '<circle-work mode="check"></circle-work>'.repeat(2),
  tasks: () =>
    '<script src="site/circlework.js"></script>' +
    '<circle-work view="task"></circle-work>'.repeat(2),
  frames: ({ url }) =>
    `<iframe src="${url}/site/#mode=check" width="1200" height="700"></iframe>`.repeat(2),
})) {
  test(`two ${kind} for one problem on a page have a draft each`, async ({
    course,
    page,
    server,
  }) => {
    await course.open(twice(server));
    const places = [0, 1].map((i) =>
      kind === 'frames' ? page.frameLocator('iframe').nth(i) : page.locator('circle-work').nth(i),
    );
    for (const [i, place] of places.entries()) await workbenchOn(page, place).write(`print(${i})`);
    await expect(workbenchOn(page, places[0]).editor).toHaveText('print(0)');
    await page.reload();
    for (const [i, place] of places.entries()) {
      if (kind === 'tasks') await place.locator('[part=resume]').click();
      await expect(workbenchOn(page, place).editor).toHaveText(`print(${i})`);
    }
  });
}

test('a reload keeps each language’s input, the output, and the seed of the report', async ({
  app,
  page,
}) => {
  await app.open('mode=check');
  const { check, open, part, report } = workbenchOn(page);
  await open();
  await app.button('Another language, or other tests').click();
  await app.field('seed').fill('7');
  await check(right, '100');
  await part('input').fill('7 2 3');
  await part('run').click();
  await expect(part('output')).toHaveText('6');
  await app.button('C++').click();
  await part('input').fill('9 1 1');

  await page.reload();
  await expect(part('input')).toHaveValue('9 1 1');
  await expect(part('output')).toHaveText('');
  await app.button('Python').click();
  await expect(part('input')).toHaveValue('7 2 3');
  await expect(part('output')).toHaveText('6');
  await expect(report).toContainText('Seed of the tests: 7.');
  await app.button('Another language, or other tests').click();
  await expect(app.field('seed')).toHaveValue('7');
});

test('a title that is too long is refused with its limit', async ({ app }) => {
  await app.open(`view=task&handin=${'я'.repeat(81)}`);
  await expect(app.alert).toContainText('up to 80 characters');
  await expect(app.part('name')).toHaveCount(0);
  await app.open(`view=task&handin=${'я'.repeat(80)}`);
  await expect(app.part('name')).toBeVisible();
  await expect(app.alert).toHaveCount(0);
});

test('“Set a task” gives a title the same link after a reload, and in another tab', async ({
  app,
  context,
  page,
  server,
}) => {
  const seedIn = (link) => /seed=(\d+)/.exec(link)[1];
  await app.open();
  await app.teach('set');
  const dated = await app.shared();
  await page.reload();
  await app.teach('set');
  expect(await app.shared()).toBe(dated);

  await app.field('handin').fill('7B');
  await app.button('Change the tasks').click();
  await app.field('count').fill('3');
  await page.getByRole('checkbox', { name: 'Sweets' }).check();
  await app.button('Done').click();
  const link = await app.shared();
  expect(seedIn(link)).not.toBe(seedIn(dated));
  await page.reload();
  await app.teach('set');
  expect(await app.shared()).toBe(link);

  const other = appOn(await context.newPage(), server);
  await other.open();
  await other.teach('set');
  await other.field('handin').fill('7B');
  expect(await other.shared()).toBe(link);
  await other.field('handin').fill('7C');
  await other.button('Change the tasks').click();
  await other.field('seed').fill('42');
  await other.button('Done').click();
  await other.field('handin').fill('7B');
  expect(await other.shared()).toBe(link);
  await app.field('handin').fill('7C');
  expect(seedIn(await app.shared())).toBe('42');
});
