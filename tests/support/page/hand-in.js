import { expect } from '@playwright/test';
import { appOn } from './app.js';
import { readTask, reply } from './practice.js';

export const quiz =
  'view=task&mode=practice&problems=wheel,cinema&seed=7&count=4&levels=1-5&handin=7Б, 12 января';

export async function begin(app, name) {
  await app.part('name').or(app.part('fresh')).waitFor();
  if (await app.part('fresh').isVisible()) await app.part('fresh').click();
  await app.part('name').fill(name);
  await app.part('begin').click();
}

/** Opens the task in a new tab, and goes on with the work under that name. */
export async function comeBack(context, server, task, name) {
  const app = appOn(await context.newPage(), server);
  await app.open(task);
  await app.part('resume').click();
  if (name) {
    await app.part('name').fill(name);
    await app.part('begin').click();
  }
  return app;
}

export async function handIn(app) {
  await app.part('hand-in').click();
  return app.part('receipt').inputValue();
}

/** A pupil does the quiz. `errors` are added to the right answers, and null leaves a task out. */
export async function sitQuiz(app, page, name, errors = [0, 0, 0, 0]) {
  await page.goto('about:blank');
  await app.open(quiz);
  await begin(app, name);
  await app.part('hand-in').or(app.part('receipt')).waitFor();
  if (await app.part('receipt').isVisible()) {
    await app.button('Change my work, and get a new receipt').click();
    await page.locator('.task-numbers button').first().click();
  }
  for (const [i, error] of errors.entries()) {
    const { answer } = await readTask(page, ['wheel', 'cinema'][i % 2]);
    if (error === null) await app.button('Skip').click();
    else await reply(app, answer + BigInt(error));
  }
  return handIn(app);
}

export async function markText(app, text) {
  await app.part('receipts').fill(text);
  await app.part('mark').click();
}

export const openFiles = (page, files) =>
  page.locator('input[type=file]').setInputFiles(
    Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: 'text/plain',
      buffer: Buffer.from(content),
    })),
  );

export const expectRows = (app, rows) =>
  expect.poll(() => rowsOf(app), { timeout: 200_000 }).toEqual(rows);

/** Each row as "name: score". */
export const rowsOf = (app) =>
  app
    .part('pupil')
    .evaluateAll((rows) =>
      rows.map(({ dataset }) => `${dataset.name}: ${dataset.value ?? 'none'}`),
    );
