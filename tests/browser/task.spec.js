import { expect, expectValue, test } from '../support/course.js';
import { expectAccessible } from './app.js';
import { readTask, reply } from './practice.js';
import { read, right, workbenchOn } from './workbench.js';

const waysOut = '[part=teacher], [role=tab], .modes, [part=answer], [part=formula], [name=seed]';

for (const [offer, keys] of Object.entries({
  'What is on screen': 'problem=wheel&n=7&k=1&s=0&start=2&turn=3',
  'The picture alone': 'problem=wheel&n=7&k=1&s=0&start=2&turn=3&view=figure',
  'A question, answer hidden': 'problem=wheel&n=7&k=1&s=0&answer=hidden',
  'A programming task': 'problem=wheel&view=task&mode=check&editor=python',
})) {
  test(`“${offer}” is handed out as ${keys}`, async ({ app, page }) => {
    await app.open('problem=wheel&n=7&k=1&s=0&start=2&turn=3');
    await app.teach();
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
  await app.teach();
  await page.getByLabel('A practice set').check();
  await app.field('task-levels').fill('9');
  await expect(app.alert).toContainText('from 1 to 8');
  await expect(page.locator('#share-link')).toHaveCount(0);
  for (const [key, value] of Object.entries({ seed: '10^2', count: '2', levels: '3–4' }))
    await app.field(`task-${key}`).fill(value);
  await expectAccessible(page);
  const tag = await page.locator('#share-tag').inputValue();
  expect(tag).toContain('view="task" mode="practice" seed="100" count="2" levels="3-4"');

  await course.open(tag);
  await reply(app, (await readTask(page, 'sweets')).answer);
  await app.button('Next task').click();
  await reply(app, 98);
  await reply(app, 99);
  await expect(page.getByRole('status').first()).toContainText(/not 99\.\s+That was the last/);
  await expect(page.locator(`${waysOut}, .working`)).toHaveCount(0);
  await expect(app.button('New tasks')).toBeHidden();
  await app.button('Start again').click();
  await expect(page.getByText('Task 1 of 2 · score 0')).toBeVisible();
});

test('a task has no way into another mode', async ({ app, page }) => {
  for (const mode of ['explore', 'learn']) {
    await app.open(`view=task&mode=${mode}&n=7&k=1&s=0`);
    await expect(app.part('check')).toBeVisible();
    await expect(page.locator(waysOut)).toHaveCount(0);
  }
  await expectAccessible(page);
});

test('a framed programming task keeps its editor, and tells the host each score', async ({
  course,
  page,
  server,
}) => {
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
