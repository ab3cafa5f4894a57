import { sampled } from '../support/long-pass.js';
import { expect, expectAccessible, expectValue, onRing, test } from '../support/page/app.js';
import { readTask, reply } from '../support/page/practice.js';
import { refuseStorage } from '../support/page/storage.js';

const verdict = (page) => page.getByRole('status').first();

async function openPractice(app, page, fragment) {
  await page.addInitScript(() => {
    window.events = [];
    for (const type of ['circlework-score', 'circlework-answer']) {
      addEventListener(type, ({ detail }) => events.push(detail));
    }
  });
  await app.open(`mode=practice&${fragment}`);
}

for (const problem of ['wheel', 'cinema', 'sweets', 'josephus']) {
  test(`${problem}: right replies by keyboard earn every point`, async ({ app, page }) => {
    await openPractice(app, page, `problem=${problem}&seed=2^64-1`);
    for (let task = 1; task <= 8; task++) {
      await expect(page.getByText(`Task ${task} of 8`)).toBeVisible();
      const { answer, input } = await readTask(page, problem);
      await expect(page.locator('[part=answer], [part=player], .working')).toHaveCount(0);
      if (task === 8) expect(BigInt(input.n ?? input.t)).toBeGreaterThan(4n * 10n ** 17n);
      await reply(app, answer);
      await expect(verdict(page)).toContainText('Right');
      await page.keyboard.press('Enter');
    }
    const events = await page.evaluate(() => window.events);
    expect(events.map(({ score }) => score)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
    expect(events[7]).toEqual({ problem, seed: '18446744073709551615', score: 8, max: 8 });
    await app.button('New tasks').click();
    await expect(page.getByText('Task 1 of 8 · score 0')).toBeVisible();
  });
}

test('a wrong reply is named and played, and gets a second try for no point', async ({
  app,
  page,
}) => {
  await openPractice(app, page, 'count=3');
  await reply(app, 'five');
  await expect(app.alert).toContainText('not a number');
  const first = await readTask(page, 'wheel');
  const short = (first.done[0] + BigInt(first.input.k)) % BigInt(first.input.n);
  await reply(app, short);
  await reply(app, short);
  await expect(verdict(page)).toContainText(/Try once more.*Hint:.*a step of k \+ 1/s);
  await expect(verdict(page)).not.toContainText('The answer is');
  await reply(app, first.answer);
  await expect(verdict(page)).toContainText('A second try earns no point');
  await expectValue(app.current, String(first.answer));
  await app.button('Next task').click();

  const { input, answer } = await readTask(page, 'wheel');
  await reply(app, (Number(input.s) + Number(input.k)) % input.n);
  await app.button('Play my reply on the circle').click();
  await expect(app.current).toContainText('It is the lock bolt, too early');
  await expectAccessible(page);
  await reply(app, 1000);
  await expect(verdict(page)).toContainText(`The answer is ${answer}.`);
  await app.button('Next task').click();

  await app.button('Show the solution (no point)').click();
  await expect(app.field('reply')).not.toBeEditable();
  await app.button('Explore').click();
  await app.button('Practice').click();
  await expect(verdict(page)).toContainText('Score: 0 of 3');
  expect(await page.evaluate(() => events.filter(({ max }) => max).length)).toBe(3);
});

for (const [problem, extra] of [
  ['cinema', 3n],
  ['cinema', 10n ** 18n],
  ['sweets', 1n],
]) {
  test(`${problem}: a reply that is too large by ${extra} is what gets played`, async ({
    app,
    page,
  }) => {
    await openPractice(app, page, `problem=${problem}&levels=4&seed=3`);
    const { answer } = await readTask(page, problem);
    await reply(app, answer + extra);
    await app.button('Play my reply on the circle').click();
    await app.more();
    await expect(app.field('turn')).toHaveValue(`${answer + extra}`);
  });
}

test('a second try replaces the first, and starting again can be undone', async ({ app, page }) => {
  await openPractice(app, page, 'seed=7');
  const { answer } = await readTask(page, 'wheel');
  await reply(app, 99);
  await page.reload();
  await app.field('reply').click();
  await page.keyboard.type(`${answer}\n`);
  await expect(verdict(page)).toContainText('Right');
  await app.button('Next task').click();
  await app.button('Start again').dblclick();
  await expect(page.getByText('Task 1 of 8')).toBeVisible();
  await app.button('Bring it back').click();
  await page.reload();
  await expect(page.getByText('Task 2 of 8')).toBeVisible();
});

test('progress survives a reload, follows another tab, and can be started again', async ({
  app,
  context,
  page,
}) => {
  await openPractice(app, page, 'seed=7');
  await reply(app, (await readTask(page, 'wheel')).answer);
  await app.button('Next task').click();
  await reply(app, 99);
  await app.field('reply').fill('4');
  await page.reload();
  await expect(page.getByText('Task 2 of 8 · score 1')).toBeVisible();
  await expect(verdict(page)).toContainText('It is not 99');
  await expect(app.field('reply')).toHaveValue('4');

  const other = await context.newPage();
  await other.goto(page.url());
  await other.getByRole('button', { name: 'Start again' }).click();
  await expect(page.getByText('Task 1 of 8 · score 0')).toBeVisible();
  await app.button('Explore').click();
  await other.getByRole('button', { name: 'Show the solution' }).click();
  await app.button('Practice').click();
  await expect(verdict(page)).toContainText('The answer is');
});

test('new tasks in one problem leave the others as they were', async ({ app, page }) => {
  const tab = (name) => page.getByRole('tab', { name }).click();
  await openPractice(app, page, 'problem=cinema&count=1');
  await reply(app, (await readTask(page, 'cinema')).answer);
  await tab('Wheel');
  await app.button('Show the solution (no point)').click();
  await app.button('New tasks').click();
  await app.field('reply').fill('77');
  await page.reload();
  await tab('Cinema');
  await expect(verdict(page)).toContainText('Score: 1 of 1');
  await tab('Wheel');
  await expect(app.field('reply')).toHaveValue('77');
});

for (const [kept, shown] of [
  ['marks=101&replies=4+5&ended=1&typed=5', 'Task 3 of 10 · score 2'],
  ['marks=101&replies=&ended=0&typed=', 'Task 4 of 10 · score 2'],
  [`marks=${'1'.repeat(11)}`, 'Task 1 of 10 · score 0'],
  ['{"marks":', 'Task 1 of 10 · score 0'],
]) {
  test(`the stored progress ${kept} opens`, async ({ app, page }) => {
    await page.addInitScript(
      (text) => localStorage.setItem('circlework-practice-wheel,7,10,1-8', text),
      kept,
    );
    await app.open('mode=practice&seed=7&count=10');
    await expect(page.getByText(shown)).toBeVisible();
  });
}

test('it works where storage is refused', async ({ app, page }) => {
  await page.addInitScript(refuseStorage);
  await openPractice(app, page, 'seed=7');
  await reply(app, (await readTask(page, 'wheel')).answer);
  await app.button('Next task').click();
  await expect(page.getByText('Task 2 of 8 · score 1')).toBeVisible();
  await expect(app.alert).toContainText('cannot save your work');
});

test('levels pick how hard the tasks are', async ({ app, page }) => {
  await openPractice(app, page, 'levels=8&count=1');
  expect(BigInt((await readTask(page, 'wheel')).input.n)).toBeGreaterThan(4n * 10n ** 17n);
});

test('the cinema’s picture does not tell the waits', async ({ app, page }) => {
  await openPractice(app, page, 'problem=cinema');
  await expect(page.getByRole('img')).toHaveAccessibleName(/^Hall 1: a = \d+\. Hall 2: b = \d+$/);
  await expectAccessible(page);
});

test('a bad seed, count or level is explained', async ({ app }) => {
  await app.open('mode=practice&seed=abc');
  await expect(app.alert).toContainText('seed');
  await app.open('mode=practice&count=51');
  await expect(app.alert).toContainText('count: 51 is too large');
  await app.open('mode=practice&levels=3-9');
  await expect(app.alert).toContainText('levels: 9 is too large');
});

const phones = [
  [360, 640],
  [320, 568],
  [740, 360],
];

for (const [width, height] of sampled(phones, ([width]) => width !== 360)) {
  test(`the question, its numbers and the reply box share a screen of ${width} by ${height}`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    for (const problem of ['wheel', 'cinema', 'sweets', 'josephus']) {
      for (const level of [2, 8]) {
        await page.goto('about:blank');
        await app.open(`mode=practice&lang=ru&problem=${problem}&levels=${level}`);
        for (const part of ['.givens', '#question', '#reply'])
          await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
      }
    }
  });
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 700 }, hasTouch: true });
  for (const lang of ['en', 'ru']) {
    test(`the hint comes into sight with the verdict, in ${lang}`, async ({ app, page }) => {
      await page.setViewportSize({ width: 360, height: 640 });
      for (const problem of ['wheel', 'cinema', 'sweets', 'josephus']) {
        await app.open(`mode=practice&problem=${problem}&lang=${lang}`);
        await reply(app, 999);
        await expect(page.getByText(/^\s*(Hint|Подсказка)/)).toBeInViewport({ ratio: 0.99 });
        await expect(app.field('reply')).toBeInViewport({ ratio: 1 });
      }
    });
  }

  test('a tap picks the next sweet', async ({ app, page }) => {
    await openPractice(app, page, 'problem=sweets');
    const { input, answer } = await readTask(page, 'sweets');
    const position = await onRing(page, Number(answer - 1n) / input.n, 0.83);
    await page.locator('canvas').scrollIntoViewIfNeeded();
    const before = await page.locator('canvas').boundingBox();
    await page.locator('canvas').tap({ position });
    await expect(verdict(page)).toContainText('Right');
    await expect(page.locator('.headline')).toBeInViewport();
    expect(await page.locator('canvas').boundingBox()).toEqual(before);
    await app.button('Next task').tap();
    await expect(page.locator('[part=task]')).toBeInViewport({ ratio: 0.9 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

test('after Next task by keyboard, the reply box has the focus', async ({ app, page }) => {
  await app.open('mode=practice');
  for (const key of ['Enter', 'Space']) {
    await app.button('Show the solution (no point)').press(key);
    await expect(app.field('reply')).toBeFocused();
    await page.keyboard.press('Tab');
    await page.keyboard.press('Tab');
    await page.keyboard.press(key);
    await expect(app.field('reply')).toBeFocused();
    await expect(app.field('reply')).toHaveValue('');
    await expect(app.alert).toHaveCount(0);
  }
});
