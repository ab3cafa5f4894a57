import { expect, expectValue, test } from '../support/course.js';
import { expectAccessible } from '../support/page/app.js';
import { readTask, reply } from '../support/page/practice.js';
import { read, right, workbenchOn } from '../support/page/workbench.js';

const waysOut = '[part=teacher], [role=tab], .modes, [part=answer], [part=formula], [name=seed]';

for (const [offer, keys] of Object.entries({
  'What is on screen': 'problem=wheel&n=7&k=1&s=0&start=2&turn=3',
  'The picture alone': 'problem=wheel&n=7&k=1&s=0&start=2&turn=3&view=figure',
  'A question, answer hidden': 'problem=wheel&n=7&k=1&s=0&answer=hidden',
})) {
  test(`“${offer}” is handed out as ${keys}`, async ({ app, page }) => {
    await app.open('problem=wheel&n=7&k=1&s=0&start=2&turn=3');
    await app.teach('show');
    await page.getByLabel(offer).check();
    const link = new URL(await page.locator('#share-link').inputValue());
    const sorted = (text) => text.split('&').sort();
    expect(sorted(link.hash.slice(1))).toEqual(sorted(keys));
  });
}

test('a practice set goes out with its seed, length and levels, and tells no answer', async ({
  app,
  course,
  page,
}) => {
  await app.open('problem=sweets&mode=learn');
  await app.teach('set');
  await app.field('handin').fill('');
  await app.button('Change the tasks').click();
  await app.field('levels').fill('9');
  await expect(app.alert).toContainText('from 1 to 8');
  await expect(app.button('Done')).toBeDisabled();
  for (const [key, value] of Object.entries({ seed: '10^2', count: '2', levels: '3–4' }))
    await app.field(key).fill(value);
  await app.button('Done').click();
  const tag = await app.shared('tag');
  expect(tag).not.toContain('handin');
  expect(tag).toContain('view="task" mode="practice" seed="100" count="2" levels="3-4"');

  await course.open(tag);
  const first = await app.part('task').locator('.givens').innerText();
  await reply(app, (await readTask(page, 'sweets')).answer);
  await app.button('Next task').click();
  await reply(app, 98);
  await reply(app, 99);
  await expect(page.getByRole('status').first()).toContainText(/not 99\.\s+That was the last/);
  await expect(page.locator(`${waysOut}, .working`)).toHaveCount(0);
  await expect(app.button('New tasks')).toBeHidden();
  await app.button('Start again').click();
  await expect(page.getByText('Task 1 of 2 · score 0')).toBeVisible();
  const again = await app.part('task').locator('.givens').innerText();
  expect(again).not.toBe(first);
  await page.reload();
  await app.part('resume').click();
  await expect(app.part('task').locator('.givens')).toHaveText(again, { useInnerText: true });
});

test('a released task opens what was stored with it, but only when asked to', async ({
  app,
  page,
}) => {
  await app.open();
  await page.evaluate(() => {
    localStorage.setItem('circlework-practice-wheel,7,10,1-8', 'marks=101&replies=&ended=0&typed=');
    localStorage.setItem('circlework-draft-wheel', 'print("mine")');
  });
  await app.open('view=task&mode=practice&seed=7&count=10');
  await expect(app.part('task')).toHaveCount(0);
  await app.part('resume').click();
  await expect(page.getByText('Task 4 of 10 · score 2')).toBeVisible();

  await app.open('view=task&mode=check');
  await expect(app.part('fresh')).toBeVisible();
  await expect(page.getByText('mine')).toHaveCount(0);
  await app.part('fresh').click();
  const { editor } = workbenchOn(page);
  await expect(editor).toHaveText('');
  await page.reload();
  await app.button('Go back to the earlier work').click();
  await expect(editor).toHaveText('print("mine")');
});

test('the tasks take several problems in turn', async ({ app, page }) => {
  await app.open('view=task&mode=practice&problems=cinema,josephus&seed=3&count=3');
  for (const problem of ['cinema', 'josephus', 'cinema']) {
    await reply(app, (await readTask(page, problem)).answer);
    await expect(page.getByRole('status').first()).toContainText('Right');
    await page.keyboard.press('Enter');
  }
  await expect(page.getByRole('status').first()).toContainText('Score: 3 of 3');
  await app.open('view=task&mode=practice&problems=cinema,clock');
  await expect(app.alert).toContainText('no problem “clock”');
});

test('a task has no way into another mode', async ({ app, page }) => {
  for (const mode of ['explore', 'learn']) {
    await app.open(`view=task&mode=${mode}&n=7&k=1&s=0`);
    await expect(app.part('check')).toBeVisible();
    await expect(page.locator(waysOut)).toHaveCount(0);
  }
  await expectAccessible(page);
});

test('a framed programming task keeps its editor, and tells the host each score', {
  tag: '@long',
}, async ({ course, page, server }) => {
  await course.open(
    `<script>marks = []; addEventListener('message', ({ data }) => data.max && marks.push(data))</script>
    <iframe src="${server.url}/site/#view=task&mode=check" width="1200" height="700"></iframe>`,
  );
  const frame = page.frameLocator('iframe');
  const bench = workbenchOn(page, frame);
  await bench.open();
  const wrong = `${read}print((s + k) % n)`;
  await bench.check(wrong, '0');
  await expect(frame.locator('[part=player]')).toBeVisible();
  await expect(frame.locator(waysOut)).toHaveCount(0);

  await bench.part('input').fill('1001 1 500');
  await bench.part('run').click();
  await expect(bench.part('output')).toHaveText('501');
  await expect(frame.getByText('502')).toHaveCount(0);

  await bench.write(right);
  await bench.part('check').click();
  await expectValue(bench.score, '100');
  const mark = { subject: 'circlework-check', problem: 'wheel', seed: '1', max: 100 };
  await expect
    .poll(() => page.evaluate(() => marks))
    .toEqual([
      { ...mark, score: 0, editor: 'python', code: wrong },
      { ...mark, score: 100, editor: 'python', code: right },
    ]);
});
