import { expect, test } from '../support/course.js';
import { workbenchOn } from './workbench.js';

test('a second tab takes a newer draft, and never overwrites it', async ({
  app,
  page,
  context,
}) => {
  await app.open('mode=check');
  const second = await context.newPage();
  // As a tab that was asleep, it hears nothing of the other.
  await second.addInitScript(() =>
    addEventListener('storage', (event) => event.stopImmediatePropagation()),
  );
  await second.goto(page.url());
  const [one, two] = [workbenchOn(page), workbenchOn(second)];
  await two.write('old');
  await expect(one.editor).toHaveText('old');
  await one.write('newer');
  await second.waitForFunction(() => localStorage.getItem('circlework-draft-wheel') === 'newer');
  await second.keyboard.type('!');
  await expect(two.editor).toContainText('newer');
  await expect(one.editor).toContainText('newer');
  await two.write('newest');
  await expect(one.editor).toHaveText('newest');
});

test('a script from another origin offers the ZIP instead', async ({ course, page }) => {
  await course.open(`${course.script}<circle-work mode="check"></circle-work>`);
  await expect(page.getByText('has no editor, so write your program')).toBeVisible();
  await expect(course.button('Download the ZIP')).toBeVisible();
  await expect(course.button('Run')).toHaveCount(0);
});

test('a failed load says so, and can be tried again', async ({ browser, server }) => {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.route('**/python/index.js*', (route) => route.abort(), { times: 1 });
  await page.context().route('**/pyodide.asm.wasm', (route) => route.fulfill({ status: 404 }));
  await page.goto(`${server.url}/site/index.html#mode=check&lang=en`);
  const { open, editor } = workbenchOn(page);
  await expect(page.getByRole('alert')).toContainText('Python did not load');
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(editor).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await open();
  await expect(page.getByRole('alert')).toContainText('ZIP');
  await expect(page.getByRole('button', { name: 'Download the ZIP' })).toBeVisible();
  await page.close();
});
