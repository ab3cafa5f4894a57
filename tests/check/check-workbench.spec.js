// A pupil's ordinary jobs: the first look, the download, a reload, a phone.
import { readFileSync } from 'node:fs';
import { PassThrough } from 'node:stream';
import { expect, expectValue, test } from '../support/course.js';
import { right, workbenchOn } from '../support/page/workbench.js';
import { serveDist, sizesIn } from '../support/static-server.js';

test.use({ serviceWorkers: 'allow' });

test.describe.configure({ timeout: 300_000 });

test('Check opens on an editor, and asks about the download once', async ({
  app,
  page,
  server,
}) => {
  server.requested.length = 0;
  await app.open('mode=check&code=print(1)');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const { write, part, editor, score } = workbenchOn(page);
  await expect(editor).toHaveText('');
  for (const shown of [part('statement'), editor, part('run'), part('check')])
    await expect(shown).toBeInViewport();
  const forLater = [app.button('Download the ZIP'), app.field('seed')];
  for (const hidden of [part('open-editor'), ...forLater]) await expect(hidden).toBeHidden();

  await write(right);
  await part('check').dblclick();
  await expect(part('open-editor')).toBeFocused();
  const bytes = sizesIn('python').reduce((sum, size) => sum + size);
  await expect(page.getByText(`about ${Math.round(bytes / 1e6)} MB`)).toBeVisible();
  expect(page.workers()).toEqual([]);
  expect(server.requested.join()).not.toContain('pyodide');
  await page.keyboard.press('Enter');
  await expect(score).toHaveAttribute('data-value', '100', { timeout: 100_000 });

  await write('while True: pass');
  await app.button('Check').click();
  await app.button('Stop').click();
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(app.alert).toHaveCount(0);
  await editor.press('Escape');
  await page.keyboard.press('Tab');
  await expect(app.button('Check')).toBeFocused();

  await page.getByRole('tab', { name: 'Cinema' }).click();
  await page.reload();
  await write('print(1)');
  await part('run').click();
  await expect(part('output')).toHaveText('1', { timeout: 100_000 });

  await app.button('Another language, or other tests').click();
  for (const shown of forLater) await expect(shown).toBeVisible();
});

test('on a phone the result comes into view, and a reload keeps it with the input', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open('mode=check&problem=josephus');
  const { write, part, editor, report, score } = workbenchOn(page);
  await part('input').fill('12 5');
  await write('n, k = map(int, input().split())\nprint(n)');
  await part('check').click();
  await expect(part('open-editor')).toBeInViewport({ ratio: 1 });
  await part('open-editor').click();
  await score.waitFor({ timeout: 100_000 });
  for (const shown of [score, part('cause')]) await expect(shown).toBeInViewport({ ratio: 0.99 });
  await part('run').click();
  await expect(page.locator('.check-outcome')).toContainText('wrong answer');
  await expect(page.locator('.check-outcome')).toBeInViewport({ ratio: 0.99 });
  await expect(report.locator('.check-way').first()).toContainText(
    /The order of leaving.*: \d, \d/,
  );
  const said = await report.locator('.check-summary').innerText();

  await page.reload();
  await expect(part('input')).toHaveValue('12 5');
  await expectValue(score, '0');
  expect(await report.locator('.check-summary').innerText()).toBe(said);
  await expect(report.locator('canvas')).toBeVisible();
  await editor.press('#');
  await expect(report).toContainText('Old report');
  await page.reload();
  await expect(report).toContainText('Old report');
});

test('a reload of a course page keeps the language that was chosen', async ({
  course,
  page,
  server,
}) => {
  await course.open(
    `<iframe src="${server.url}/site/#view=task&mode=check" width="1200" height="700"></iframe>`,
  );
  const frame = page.frameLocator('iframe');
  const { write, editor } = workbenchOn(page, frame);
  await frame.getByRole('button', { name: 'C++' }).click();
  await expect(editor).toHaveAccessibleName('Your C++ program');
  await write('int main;');
  await page.reload();
  await frame.locator('[part=resume]').click();
  await expect(editor).toHaveAccessibleName('Your C++ program');
  await expect(editor).toHaveText('int main;');
});

for (const [file, again] of [
  ['index.js', 'Try again'],
  ['pyodide.asm.wasm', 'Run'],
]) {
  test(`after ${file} has stalled, Stop and then ${again} loads it afresh`, async ({ page }) => {
    const site = await serveDist();
    const path = `/site/python/${file}`;
    const bytes = readFileSync(`dist${path}`);
    const stalled = new PassThrough();
    stalled.write(bytes.subarray(0, 5000));
    await page.goto(`${site.url}/site/index.html`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    // The first visit has saved the editor, and a browser may drop what it has saved.
    await page.evaluate(async (name) => {
      const cache = await caches.open((await caches.keys())[0]);
      await cache.delete(name, { ignoreSearch: true });
    }, path);
    site.requested.length = 0;
    site.publish(path, stalled);
    await page.goto(`${site.url}/site/index.html#mode=check`);
    const { open, write, part, score, editor } = workbenchOn(page);
    if (again === 'Run') await open();
    await expect.poll(() => site.requested.join()).toContain(path);
    await page.getByRole('button', { name: 'Stop' }).click();

    site.publish(path, bytes);
    await page.getByRole('button', { name: again }).click();
    await write(right);
    if (again === 'Run') {
      await part('check').click();
      await expect(score).toHaveAttribute('data-value', '100', { timeout: 100_000 });
    }
    await expect(editor).toContainText('print((s + k + 1) % n)');
    site.close();
  });
}

for (const width of [360, 1280]) {
  test(`the boxes of Run show the whole sample of sweets at ${width} px`, async ({ app, page }) => {
    await page.setViewportSize({ width, height: 800 });
    await app.open('mode=check&problem=sweets');
    const boxes = page.locator('.check-run :is(pre, textarea)');
    await expect(boxes.last()).toHaveText('4 4 0 5');
    const hidden = await boxes.evaluateAll((all) =>
      all.map((box) => box.scrollHeight - box.clientHeight),
    );
    expect(hidden).toEqual([0, 0, 0, 0]);
  });
}
