import { readTask, reply } from './practice.js';

export const quiz =
  'view=task&mode=practice&problems=wheel,cinema&seed=7&count=4&levels=1-5&handin=7Б, 12 января';

export async function begin(app, name) {
  await app.part('name').or(app.part('fresh')).waitFor();
  if (await app.part('fresh').isVisible()) await app.part('fresh').click();
  await app.part('name').fill(name);
  await app.part('begin').click();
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

/** Each row as "name: score". */
export const rowsOf = (app) =>
  app
    .part('pupil')
    .evaluateAll((rows) =>
      rows.map(({ dataset }) => `${dataset.name}: ${dataset.value ?? 'none'}`),
    );
