import { load } from 'circlework';
import { clickRing, expect, expectValue, test as testAlone } from '../support/page/app.js';
import { test } from '../support/page/one-tab.js';

const picture = (page) => page.locator('canvas').evaluate((canvas) => canvas.toDataURL());

test('the buttons, the scrubber and the box move through the turns', async ({ app, page }) => {
  await app.open('problem=sweets&n=6&k=4&liked=4-6&turn=2');
  await expectValue(app.current, '5');
  await app.more();
  const atTwo = await picture(page);
  await app.button('Step forward').click();
  await expect(app.current).toHaveText('With 4 sweets left, she counts 4 and eats sweet 4.');
  await app.button('Step back').click();
  expect(await picture(page)).toBe(atTwo);
  await app.button('To the end').click();
  await expect(app.current).toContainText('(1 whole lap and 1 more) and eats sweet 6');
  await app.button('To the start').click();
  await expect(app.current).toHaveCount(0);
  await page.getByRole('slider').fill('3');
  await expect(page).toHaveURL(/turn=3/);
  await app.field('turn').fill('9');
  await expect(app.alert).toContainText('from 0 to 4');
  await app.field('k').fill('1');
  await expect(app.field('turn')).toHaveValue('6');
});

test('playing visits every turn in order and stops', async ({ app, page }) => {
  await app.open('problem=josephus&n=7&k=3');
  await app.more();
  await page.getByLabel('Speed').selectOption('5');
  await page.locator('figure').evaluate((figure) => {
    window.seen = [];
    const note = () => seen.push(figure.querySelector('[part=current]')?.dataset.value);
    new MutationObserver(note).observe(figure, { subtree: true, attributeFilter: ['data-value'] });
  });
  await app.button('Play').click();
  await expect(app.button('Pause')).toBeVisible();
  await expect(app.button('Play')).toBeVisible();
  expect((await page.evaluate(() => seen)).join('')).toBe('3627514');
  await expect(page.getByRole('img')).toHaveAccessibleName(/4 — in the circle — survivor/);
});

for (const [reducedMotion, isAnimated] of [
  ['no-preference', true],
  ['reduce', false],
]) {
  testAlone(`a step with motion set to ${reducedMotion}`, async ({ app, page }) => {
    await page.emulateMedia({ reducedMotion });
    await page.clock.install();
    await app.open('n=12&k=4&s=0&turn=3');
    await expect(app.current).toBeVisible();
    await page.clock.pauseAt(Date.now() + 60_000);
    await app.button('Step forward').click();
    await page.clock.runFor(300);
    const midway = await picture(page);
    await page.clock.runFor(1000);
    expect(midway !== (await picture(page))).toBe(isAnimated);
  });
}

test('keys act only where the player has the focus', async ({ app, page }) => {
  await app.open('turn=2');
  await expectValue(app.current, '3');
  await app.more();
  await page.keyboard.press('ArrowRight');
  await app.field('n').press('Home');
  await app.field('turn').press('End');
  await expectValue(app.current, '3');
  await page.locator('canvas').press('ArrowRight');
  await expectValue(app.current, '0');
  await page.keyboard.press('End');
  await expectValue(app.current, '4');
  await page.keyboard.press('Space');
  await expect(app.button('Pause')).toBeVisible();
});

test('a wrong first bolt is played, and shown to be wrong', async ({ app }) => {
  await app.open('n=5&k=1&s=4&start=0&turn=3');
  await expect(app.current).toContainText('too early: 2 bolts are still loose');
  await app.field('start').fill('5');
  await expect(app.alert).toContainText('try a first bolt (start): 5 is too large');
  await expectValue(app.answer, '1');
});

test('a click picks the lock bolt, or likes and unlikes a sweet', async ({ app, page }) => {
  await app.open('n=7&k=1&s=4');
  await clickRing(page, 2 / 7, 0.72);
  await expect(app.field('s')).toHaveValue('2');
  await app.open('problem=sweets&n=6&k=4&liked=4-6');
  await clickRing(page, 4 / 6, 0.85);
  await expect(app.field('liked')).toHaveValue('4,6');
  await app.open('problem=sweets');
  await clickRing(page, 1 / 6, 0.85);
  await expect(app.field('bits')).toHaveValue('010111');
});

test('halls are added, offset and removed', async ({ app }) => {
  await app.open('problem=cinema&turn=1');
  await expectValue(app.current, '11');
  await app.more();
  await app.button('Add a hall').click();
  await expectValue(app.answer, '0');
  await app.button('Hall 3: Later').click();
  await expectValue(app.answer, '1');
  await app.button('Hall 1: Remove').click();
  await expect(app.field('a')).toHaveValue('7');
  await expect(app.field('b')).toHaveValue('5');
  await expect(app.field('offsets')).toHaveValue('0, 1');
});

test('at 10^18 the magnifier shows real items, wherever it is put', async ({ app, page }) => {
  const { josephus } = await load();
  const game = { n: 10n ** 18n, k: 1000 };
  const turn = 5n * 10n ** 17n;
  await app.open('problem=josephus&n=10^18&k=1000&turn=5e17');
  await expectValue(app.current, String(josephus.nth({ ...game, m: turn })));
  await clickRing(page, 0.25, 0.85);
  await expect(app.field('place')).toHaveValue(/^2[45]\d{16}$/);
  await app.more();
  await app.field('place').fill('10^17');
  const told = (await page.getByRole('img').getAttribute('aria-label')).replaceAll('\u202F', '');
  for (let person = 10n ** 17n - 3n; person <= 10n ** 17n + 3n; person++) {
    const isGone = josephus.turnOf({ ...game, person }) <= turn;
    expect(told).toContain(`${person} — ${isGone ? 'gone' : 'in the circle'}`);
  }
  await app.field('place').fill('0');
  await expect(app.alert).toContainText('too small');
});

test('on a narrow phone a tap on the band moves the magnifier, and edits nothing', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await app.open('n=10^18&k=2&s=7');
  for (const angle of [0.02, 0.25, 0.5, 0.75]) {
    await clickRing(page, angle, 0.83);
    await expect
      .poll(async () => Number(await app.field('place').inputValue()) / 1e18)
      .toBeCloseTo(angle, 1);
    await expect(app.field('s')).toHaveValue('7');
  }
});

test('an item that is not worked out is not called gone', async ({ app, page }) => {
  await app.open('problem=josephus&n=10^18&k=10^8&turn=10^17');
  await expect(page.getByRole('img')).toHaveAccessibleName(
    /not worked out.*843 — gone.*not worked out/,
  );
  await expect(page.locator('.legend')).toContainText('not worked out');
});

test('the cinema shows each wait from t, and compares them exactly', async ({ app, page }) => {
  await app.open('problem=cinema');
  await expect(page.getByRole('img')).toHaveAccessibleName(
    /t mod a = 1, wait 2 min.*t mod b = 3, wait 4 min/,
  );
  await app.open('problem=cinema&periods=10^18,10^18-1,10^18-5&t=5');
  await expect(page.getByText('the shortest wait')).toHaveText('the shortest wait: hall 3');
});

test('the survivor does not leave, and no film starts at minute never', async ({ app, page }) => {
  await app.open('problem=josephus&n=41&k=3&person=31&m=41');
  await expect(page.locator('.further')).toContainText(/Nobody leaves.*31 stays to the end/s);
  await app.open('problem=cinema&periods=4,6&offsets=0,1&t=9');
  await expect(app.question('nextTogether')).toHaveText('The halls never all start together.');
});

test('a costly picture is left unshaded, and the answer is there', async ({ app, page }) => {
  await app.open('problem=josephus&n=10^18&k=10^6&m=1');
  await expectValue(app.answer, '285939544668917008');
  await expectValue(app.current, '285939544668917008');
  await expect(page.getByText('The ring is not shaded')).toBeVisible();
  await app.field('k').fill('20000');
  await expect(page.getByRole('img')).toHaveAccessibleName(/Arcs are from 100% to 100% done/);
  await expect(page.getByText('The ring is not shaded')).toHaveCount(0);
});
