import { load } from 'circlework';
import { expect, expectAccessible, expectValue, test } from './app.js';

const core = await load();
const verdict = (page) => page.getByRole('status').first();

/** The task on screen, solved through the library. */
async function readTask(page, problem) {
  const text = await page.locator('[part=task]').innerText();
  const input = Object.fromEntries(
    [...text.matchAll(/(\w+) = ([\d, -]*\d)/g)].map((m) => m.slice(1)),
  );
  const done = /so far: ([\d, ]+)/.exec(text)?.[1].split(', ').map(BigInt);
  const liked = /(.*) \(liked sweets\)/.exec(text)?.[1];
  const { n, k } = input;
  const solvers = {
    wheel: () =>
      done ? core.wheel.boltAt({ n, k, start: done.at(-1), moves: 1 }) : core.wheel.start(input),
    cinema: () => core.cinema.wait({ periods: [input.a, input.b], t: input.t }),
    sweets: () =>
      done
        ? core.josephus.nth({ n: n - 1, k, m: done.length }) + 1n
        : core.sweets.eaten({ n, k, liked }),
    josephus: () => core.josephus.nth({ n, k, m: done ? done.length + 1 : n }),
  };
  return { input, done, answer: solvers[problem]() };
}

async function reply(app, value) {
  await app.field('reply').fill(String(value));
  await app.field('reply').press('Enter');
}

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

test('a wrong reply is named and played, and a shown solution earns nothing', async ({
  app,
  page,
}) => {
  await openPractice(app, page, 'count=3');
  await reply(app, 'five');
  await expect(app.alert).toContainText('not a number');
  const first = await readTask(page, 'wheel');
  await reply(app, (first.done[0] + BigInt(first.input.k)) % BigInt(first.input.n));
  await expect(verdict(page)).toContainText('a step of k + 1');
  await expectValue(app.current, String(first.answer));
  await app.button('Next task').click();

  const { n, k, s } = (await readTask(page, 'wheel')).input;
  await reply(app, (Number(s) + Number(k)) % n);
  await expect(verdict(page)).toContainText('a step of k + 1');
  await app.button('Play my reply on the circle').click();
  await expect(app.current).toContainText('It is the lock bolt, too early');
  await expectAccessible(page);
  await app.button('Next task').click();

  await app.button('Show the solution (no point)').click();
  await expect(app.field('reply')).not.toBeEditable();
  await app.button('Explore').click();
  await app.button('Practice').click();
  await expect(verdict(page)).toContainText('Score: 0 of 3');
});

test('the cinema’s picture does not tell the waits', async ({ app, page }) => {
  await openPractice(app, page, 'problem=cinema');
  await expect(page.getByRole('img')).toHaveAccessibleName(/^Hall 1: a = \d+\. Hall 2: b = \d+$/);
  await expectAccessible(page);
});

test('a bad seed or count is explained', async ({ app }) => {
  await app.open('mode=practice&seed=abc');
  await expect(app.alert).toContainText('seed');
  await app.open('mode=practice&count=51');
  await expect(app.alert).toContainText('count: 51 is too large');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 700 }, hasTouch: true });
  test('a tap picks the next sweet', async ({ app, page }) => {
    await openPractice(app, page, 'problem=sweets');
    const { input, answer } = await readTask(page, 'sweets');
    const angle = (2 * Math.PI * Number(answer - 1n)) / input.n;
    const { width, height } = await page.locator('canvas').boundingBox();
    const position = {
      x: width / 2 + 100 * Math.sin(angle),
      y: height / 2 - 11 - 100 * Math.cos(angle),
    };
    await page.locator('canvas').tap({ position });
    await expect(verdict(page)).toContainText('Right');
    await expect(verdict(page)).toBeInViewport();
    await app.button('Next task').tap();
    await expect(page.locator('[part=task]')).toBeInViewport({ ratio: 0.9 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
