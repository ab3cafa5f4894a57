import { sampled } from '../support/long-pass.js';
import { expect, test } from '../support/page/app.js';

const problems = ['wheel', 'cinema', 'sweets', 'josephus', 'ring'];
const samples = problems.map((problem) => `problem=${problem}`);
const huge = [
  'n=1000000000000000000&k=100000000000000002&s=700000000000000000',
  'problem=cinema&periods=1999999999,2000000000&t=1999999999999999999',
  'problem=sweets&n=10^18&k=3&liked=4-6,9',
  'problem=josephus&n=2^64-1&k=3&turn=10^19',
  'problem=ring&n=10^18&steps=-3&moves=10^18',
];
const inEachLanguage = (fragments) =>
  fragments.flatMap((one) => [`${one}&lang=ru`, `${one}&lang=en`]);
const inLearn = (fragments) => fragments.map((one) => `${one}&mode=learn`);
const both = [...samples, ...huge];

const controlsOnScreen = (page) =>
  page.locator('button, input, select, textarea, summary, a').evaluateAll(
    (all) =>
      all.filter((one) => {
        const { top, height } = one.getBoundingClientRect();
        return height > 0 && top < innerHeight;
      }).length,
  );

for (const [width, height, parts, fragments] of [
  [1280, 720, ['statement', 'fields', 'answer'], [...both, ...inLearn(both)]],
  [1366, 650, ['statement', 'fields', 'answer'], both],
  [1024, 768, ['statement', 'fields', 'answer'], both],
  [360, 640, [], [...both, ...inLearn(both)]],
  [390, 750, ['statement', 'fields', 'answer'], samples],
  [750, 390, ['fields', 'answer'], samples],
  [844, 390, ['fields', 'answer'], samples],
]) {
  test(`${width}×${height} shows ${[...parts, 'the picture'].join(', ')} and the player`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    // Russian takes more room.
    for (const fragment of sampled(inEachLanguage(fragments), (one) => one.endsWith('ru'))) {
      await app.open(fragment, `?${encodeURIComponent(fragment)}`);
      for (const part of [...[...parts, 'player'].map(app.part), page.locator('canvas')])
        await expect(part, fragment).toBeInViewport({ ratio: 0.999 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth), fragment).toBe(width);
      if (width === 1280) expect(await controlsOnScreen(page), fragment).toBeLessThanOrEqual(24);
    }
  });
}

test('the header takes one row, or two on a phone', async ({ app, page }) => {
  for (const lang of ['en', 'ru']) {
    await app.open(`lang=${lang}`);
    for (let width = 320; width <= 1300; width += width < 420 ? 5 : 20) {
      await page.setViewportSize({ width, height: 720 });
      const { height } = await app.part('header').boundingBox();
      expect(height, `${lang} at ${width}`).toBeLessThan(width < 750 ? 85 : 62);
    }
  }
});

test('an open statement moves neither the numbers nor the picture', async ({ app, page }) => {
  await app.open();
  const places = () =>
    Promise.all(
      [app.part('fields'), app.answer, page.locator('canvas')].map((one) => one.boundingBox()),
    );
  const before = await places();
  await app.button('Statement').click();
  await expect(page.getByRole('article')).toBeInViewport();
  expect(await places()).toEqual(before);
});

for (const fragment of [
  'n=10^18&k=2&s=7&answer=hidden',
  'mode=learn',
  'mode=practice',
  'mode=check',
]) {
  test(`no box of #${fragment} has type under 16 px, and no power has a caret`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await app.open(fragment);
    await app.teach('set');
    const boxes = page.locator('input[type=text], textarea, select, [contenteditable]');
    const sizes = await boxes.evaluateAll((all) =>
      all.map((one) => getComputedStyle(one).fontSize),
    );
    expect(new Set(sizes)).toEqual(new Set(['16px']));
    await expect(page.locator('.app')).not.toContainText(/\d\^\d/);
  });
}

test('a letter has one colour in the sentence and on its box', async ({ app, page }) => {
  const colours = (part) =>
    app
      .part(part)
      .locator('var')
      .evaluateAll((all) => all.map((one) => [one.textContent, getComputedStyle(one).color]));
  for (const fragment of inEachLanguage(samples)) {
    await app.open(fragment, `?${encodeURIComponent(fragment)}`);
    await expect(page.locator('canvas')).toBeVisible();
    const letters = await colours('statement');
    expect(await colours('fields')).toEqual(letters);
    expect(new Set(letters.map(([, colour]) => colour)).size).toBe(letters.length);
  }
});

test.describe('on the full screen', () => {
  test('the picture grows, the form goes, and Step stays put', async ({ app, page }) => {
    const height = async () => (await page.locator('canvas').boundingBox()).height;
    await app.open('problem=sweets&turn=0');
    const before = await height();
    await app.button('Full screen').click();
    await expect.poll(height).toBeGreaterThan(0.93 * 720);
    await expect(page.locator(':fullscreen input[type=text]')).toHaveCount(0);
    const place = await app.button('Step forward').boundingBox();
    for (let turn = 1; turn <= 4; turn++) {
      await app.button('Step forward').click();
      await expect(app.part('caption')).toBeInViewport({ ratio: 1 });
      expect(await app.button('Step forward').boundingBox()).toEqual(place);
    }
    await app.button('Full screen').click();
    await expect.poll(height).toBe(before);
  });

  test('a hidden answer is asked and revealed, and the same button leaves', async ({
    app,
    page,
  }) => {
    await app.open('problem=cinema&answer=hidden');
    await app.button('Full screen').click();
    await page.locator(':fullscreen [part=reveal]').click();
    await expect(page.locator(':fullscreen [part=answer]')).toBeInViewport();
    await app.button('Full screen').click();
    await expect(page.locator('figure:fullscreen')).toHaveCount(0);
    await expect(app.answer).toBeVisible();
  });

  test('a lesson goes on', async ({ app, page }) => {
    await app.open('mode=learn');
    await app.button('Full screen').click();
    await page.locator(':fullscreen .steps .primary').click();
    await expect(page.locator(':fullscreen [part=step]')).toHaveAttribute('data-value', '1.1');
  });
});
