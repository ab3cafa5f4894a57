import { readFile } from 'node:fs/promises';
import { load } from 'circlework';
import { expect, test } from './app.js';

const singleFile = new URL('../../dist/site/circlework.html', import.meta.url).href;

async function make(app, page, fragment, order, button) {
  await page.context().setOffline(true);
  await page.goto(`${singleFile}#${fragment}`);
  await app.teach();
  for (const [key, value] of Object.entries(order)) await app.field(key).fill(value);
  const started = page.waitForEvent('download');
  await app.button(button).click();
  return readFile(await (await started).path(), 'utf8');
}

test('the sheet has a figure for each task, and the key on a page of its own', async ({
  app,
  page,
}) => {
  const order = { variants: '3', count: '4', seed: '7' };
  const sheet = await make(app, page, 'problem=sweets&lang=ru', order, 'Сохранить лист для печати');
  await page.goto(`${singleFile}#problem=sweets&lang=en&mode=practice&seed=8&count=4`);
  const practised = await page.locator('[part=task] .value').allTextContents();
  await page.goto('about:blank');
  await page.setContent(sheet);
  await expect(page.locator('article svg')).toHaveCount(12);
  await expect(page.locator('article').nth(4).locator('b')).toHaveText(practised);
  await expect(page.locator('section').last().locator('td b')).toHaveCount(12);
  const pdf = await page.pdf({ format: 'A4' });
  expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(4);
});

test('the Moodle file has exact short answers, and no two variants are the same', async ({
  app,
  page,
}) => {
  const order = { variants: '100', count: '2', seed: '1' };
  const xml = await make(app, page, 'problem=josephus', order, 'Save Moodle XML');
  expect(xml).toMatch(/^<\?xml /);
  const questions = await page.evaluate((source) => {
    const file = new DOMParser().parseFromString(source, 'application/xml');
    return [...file.querySelectorAll(':root > question')].map((question) => ({
      type: question.getAttribute('type'),
      name: question.querySelector('name > text, category > text').textContent,
      text: question.querySelector('questiontext[format=html] > text')?.textContent,
      answer: question.querySelector('answer[fraction="100"] > text')?.textContent,
    }));
  }, xml);
  const tasks = questions.filter(({ type }) => type === 'shortanswer');
  expect(questions.filter(({ type }) => type === 'category').map(({ name }) => name)).toEqual([
    '$course$/Circlework Josephus 1/Task 01',
    '$course$/Circlework Josephus 1/Task 02',
  ]);
  expect(tasks).toHaveLength(200);
  expect(new Set(tasks.slice(100).map(({ text }) => text)).size).toBe(100);
  const { josephus } = await load();
  for (const { text, answer } of tasks) {
    const [, n, k] = /n = (\d+).*k = (\d+)/.exec(text);
    const gone = /so far: ([\d, ]+)/.exec(text)?.[1].split(',').length;
    expect(answer).toBe(String(josephus.nth({ n, k, m: gone ? gone + 1 : n })));
  }
});

test('a wrong number of variants says why', async ({ app }) => {
  await app.open();
  await app.teach();
  await app.field('variants').fill('101');
  await expect(app.alert).toContainText('from 1 to 100');
  await expect(app.button('Save Moodle XML')).toBeDisabled();
});
