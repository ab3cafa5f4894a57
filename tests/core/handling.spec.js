// Numbers that are dragged, and things that are picked in the picture.
import { clickRing, expect, expectValue } from '../support/page/app.js';
import { test } from '../support/page/one-tab.js';

const grip = (app, key) => app.field(key).locator('+ .grip');

async function drag(page, handle, right, up) {
  const { x, y, width, height } = await handle.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + right, y + height / 2 - up, { steps: 6 });
  await page.mouse.up();
}

test('a number is dragged by its grip, its label or its box, exactly at any size', async ({
  app,
  page,
}) => {
  await app.open('problem=josephus&n=10^18&k=3');
  await drag(page, grip(app, 'n'), 0, 30);
  await expect(app.field('n')).toHaveValue('1000000000000000003');
  await drag(page, page.locator('label[for=k]'), 20, 0);
  await expect(app.field('k')).toHaveValue('5');
  await drag(page, app.field('k'), 0, -30);
  await expect(app.field('k')).toHaveValue('2');
  await drag(page, app.field('k'), -60, 5);
  await expect(app.field('k')).toHaveValue('2');
  await grip(app, 'k').click({ position: { x: 10, y: 8 } });
  await expect(app.field('k')).toHaveValue('3');
});

for (const [fragment, key, up, value, answer] of [
  ['n=12&k=0&s=4', 'n', -200, '5', '0'],
  ['n=12&k=0&s=4', 's', 150, '11', '0'],
  ['problem=cinema', 'b', -200, '1', '0'],
  ['problem=sweets', 'n', 20, '8', '7'],
]) {
  test(`#${fragment}: dragging ${key} stops at ${value}, with no error`, async ({ app, page }) => {
    await app.open(fragment);
    await drag(page, grip(app, key), 0, up);
    await expect(app.field(key)).toHaveValue(value);
    await expectValue(app.answer, answer);
  });
}

test('a minute is picked on the timeline or on a dial', async ({ app, page }) => {
  await app.open('problem=cinema&periods=4,7&t=9');
  const canvas = page.locator('canvas');
  const { width, height } = await canvas.boundingBox();
  // The timeline runs from minute 0 to 16.
  await canvas.click({ position: { x: 25 + ((width - 37) * 13) / 16, y: height - 40 } });
  await expect(app.field('t')).toHaveValue('13');
  await expectValue(app.answer, '1');
  // Three quarters of the way round the first dial.
  await canvas.click({ position: { x: 0.08 * width, y: 0.34 * height } });
  await expect(app.field('t')).toHaveValue('15');
});

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 360, height: 640 },
]) {
  test.describe(`at ${viewport.width} px`, () => {
    test.use({ viewport });

    for (const [fragment, turns] of [
      ['problem=sweets', 4],
      ['n=12&k=14&s=0', 4],
      ['problem=cinema', 2],
      ['n=10^18&k=2^63&s=7', 3],
    ]) {
      test(`#${fragment}: Step stays put, whatever the caption`, async ({ app }) => {
        await app.open(`${fragment}&turn=0&lang=ru`);
        const step = app.button('Шаг вперёд');
        const place = await step.boundingBox();
        for (let turn = 0; turn < turns; turn++) {
          await step.click();
          expect(await step.boundingBox()).toEqual(place);
        }
      });
    }

    test('neither an error, nor no solution, nor a hidden answer moves a control', async ({
      app,
      page,
    }) => {
      await app.open('n=12&k=4&s=0&lang=ru');
      const tops = () =>
        page
          .locator('[name=k], [role=switch]')
          .evaluateAll((all) =>
            all.map((one) => Math.round(one.getBoundingClientRect().top + scrollY)),
          );
      await expect(app.answer).toBeAttached();
      const before = await tops();
      for (const k of ['', 'x', '2', '10^9', '4']) {
        await app.field('k').fill(k);
        expect(await tops(), `k = ${k}`).toEqual(before);
      }
      await page.getByRole('switch').check();
      expect(await tops()).toEqual(before);
    });

    test('a sweet stays where it was picked', async ({ app, page }) => {
      await app.open('problem=sweets&n=12&k=5&liked=1');
      const place = await page.locator('canvas').boundingBox();
      for (const sweet of [3, 5, 7, 9, 11]) await clickRing(page, (sweet - 1) / 12, 0.85);
      await expect(app.field('liked')).toHaveValue('1,3,5,7,9,11');
      expect(await page.locator('canvas').boundingBox()).toEqual(place);
    });
  });
}
