// The table of laps, which explains the answer of a large game.
import { expect, expectAccessible, expectValue, test } from '../support/page/app.js';
import { watchLabels } from '../support/page/labels.js';

const description = async (page) =>
  (await page.locator('canvas').getAttribute('aria-label')).replaceAll('\u202F', '');

const games = [
  ['problem=josephus&n=10^18&k=2', '847078495393153025', 60],
  ['problem=josephus&n=10^18&k=10^6', '285939544668917008', 28631006],
  ['problem=josephus&n=5000&k=2^64-1', '5000', 4999],
  ['problem=sweets&n=10^18&k=3&liked=4-6,9', '555555555555555557', 3],
];

for (const [input, number, laps] of games) {
  for (const [width, language] of [
    [1366, 'en'],
    [360, 'ru'],
  ]) {
    test(`#${input} has its laps at ${width} px, and no label is cut or covered`, async ({
      app,
      page,
    }) => {
      await page.setViewportSize({ width, height: 720 });
      const labels = await watchLabels(page);
      await app.open(`${input}&lang=${language}`);
      await expect.poll(() => description(page)).toMatch(new RegExp(` ${laps} (laps|круг)`));
      const all = await labels();
      expect(all.some(({ text }) => text.endsWith(number))).toBe(true);
      const canvas = await page.locator('canvas').boundingBox();
      const isCut = ({ edges: [left, top, right, bottom] }) =>
        left < 0 || top < 0 || right > canvas.width || bottom > canvas.height;
      const meet = ({ edges: a }, { edges: b }) =>
        a !== b && a[0] < b[2] && b[0] < a[2] && a[1] < b[3] - 1 && b[1] < a[3] - 1;
      expect(all.filter((one) => isCut(one) || all.some((other) => meet(one, other)))).toEqual([]);
    });
  }
}

test('a click on a lap goes to its first turn, and a step shows the ring', async ({
  app,
  page,
}) => {
  const labels = await watchLabels(page);
  await app.open('problem=josephus&n=1030&k=2');
  await expectValue(app.answer, '13');
  await expectAccessible(page);
  const [x, y] = (await labels()).find(({ text }) => text === '515').edges;
  await page.locator('canvas').click({ position: { x, y: y + 4 } });
  await expect(app.current).toHaveText(
    'The 515 people in the circle count to 2, and person 3 leaves.',
  );
  await expect(page).toHaveURL(/turn=516/);
  expect(await description(page)).toContain('lap 2: in the circle 515, survivor’s place 7');
  await app.button('Step forward').click();
  await expectValue(app.current, '7');
  expect(await description(page)).toContain('Under the magnifier');
});

test('a typed place brings the ring, and is marked under the magnifier', async ({ app, page }) => {
  for (const input of ['problem=josephus&n=10^18&k=3', 'n=10^18&k=2&s=0']) {
    await app.open(`${input}&place=777`);
    await expect(app.part('legend')).toContainText('777: the place that you asked for');
    expect(await description(page)).toContain('Under the magnifier');
  }
});
