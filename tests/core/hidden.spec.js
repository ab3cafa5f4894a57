import {
  clickRing,
  expect,
  expectAccessible,
  expectValue,
  playOut,
  test as testAlone,
} from '../support/page/app.js';
import { test } from '../support/page/one-tab.js';

for (const [input, sentence] of [
  ['n=5&k=1&s=3', /tighten bolt 3\.$/],
  ['problem=cinema', /wait of 7 minutes\.$/],
  ['problem=sweets&n=6&k=4&liked=1-6', /eats sweet \d\.$/],
  ['problem=josephus&n=7&k=2', /^The 3 people/],
]) {
  test(`the player of #${input} announces nothing`, async ({ app, page }) => {
    await app.open(`${input}&answer=hidden`);
    await page.locator('canvas').press('End');
    await expect.poll(async () => (await app.current.textContent()).trim()).toMatch(sentence);
    await expect(page.locator('.legend')).not.toContainText(/survivor|first bolt|shortest/);
  });
}

test('a wheel without an answer keeps that to itself', async ({ app }) => {
  await app.open('n=6&k=1&s=4&answer=hidden');
  await expect(app.part('reveal')).toBeVisible();
  await expect(app.alert).toHaveCount(0);
  await app.part('reveal').click();
  await expect(app.alert).toContainText('no answer');
});

testAlone(
  'a clicked bolt is played, and the right one brings the answer',
  async ({ app, page }) => {
    await page.clock.install();
    await app.open('n=5&k=1&s=4&answer=hidden');
    await clickRing(page, 0, 0.72);
    await expect(app.button('Pause')).toBeVisible();
    await playOut(page);
    await expect(page.getByText('It is not 0')).toBeVisible();
    await expect(app.current).toContainText('too early');
    await expect(app.field('s')).toHaveValue('4');
    await expect(app.answer).toHaveCount(0);
    await expectAccessible(page);
    await clickRing(page, 1 / 5, 0.72);
    await playOut(page);
    await expect(page.getByText('Yes, it is 1')).toBeVisible();
    await expectValue(app.answer, '1');
  },
);

for (const [problem, guess, sentence] of [
  ['cinema', '1', 'No film has started'],
  ['cinema', '10^18', 'A film has started before'],
  ['sweets', '3', 'Some liked ones are still there'],
  ['sweets', '7', 'Nothing is eaten yet'],
  ['josephus', '6', 'person 6 leaves'],
]) {
  test(`a typed guess of ${guess} is played in ${problem}`, async ({ app, page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await app.open(`problem=${problem}&answer=hidden&view=figure`);
    await app.field('guess').fill(guess);
    await app.field('guess').press('Enter');
    await expect(page.getByText('It is not')).toBeVisible();
    await expect(app.part('caption')).toContainText(sentence);
    await expect(app.answer).toHaveCount(0);
  });
}

test('a guess that is no bolt is refused and kept', async ({ app }) => {
  await app.open('answer=hidden');
  await app.field('guess').fill('5');
  await app.button('Try it').click();
  await expect(app.alert).toContainText('from 0 to 4');
  await expect(app.field('guess')).toHaveValue('5');
});

test('the switch hides the answer, and so does each new input', async ({ app, page }) => {
  await app.open('turn=3');
  await page.getByRole('switch', { name: 'Hide the answer' }).check();
  await expect(app.field('turn')).toHaveValue('0');
  await expect(page).toHaveURL(/answer=hidden/);
  await app.part('reveal').click();
  await expectValue(app.answer, '1');
  await app.field('s').press('ArrowDown');
  await expect(app.answer).toHaveCount(0);
  await page.locator('circle-work').evaluate((element) => {
    element.answer = '';
  });
  await expectValue(app.answer, '0');
});

test('no solution is a guess too, for every hidden wheel', async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await app.open('n=5&k=1&s=3&answer=hidden');
  await app.part('no-solution').click();
  await expect(page.getByText('the moves reach every bolt')).toBeVisible();
  await expect(app.current).not.toContainText('lock bolt');
  await expect(app.answer).toHaveCount(0);
  await app.open('n=12&k=2&s=0&answer=hidden');
  await page.locator('canvas').press('End');
  await expect(app.current).toHaveText('Pass over 2 bolts and tighten bolt 9.');
  await app.more();
  await app.button('Table of answers').click();
  // One question mark, as for a wheel with an answer. Another lock bolt would tell, so it is not offered.
  await expect(page.locator('.varied td', { hasText: '?' })).toHaveCount(1);
  await expect(app.button('s')).toHaveCount(0);
  await app.part('no-solution').click();
  await expect(page.getByText('Yes, no bolt will do')).toBeVisible();
  await expect(app.alert).toContainText('no answer');
});

for (const [problem, guess, past] of [
  ['cinema', '3', /wait of 4 minutes\.\s*$/],
  ['sweets', '5', /eats sweet \d\.\s*$/],
]) {
  testAlone(
    `too large a guess in ${problem} passes the answer in silence, and can be stepped past`,
    async ({ app, page }) => {
      await page.clock.install();
      await app.open(`problem=${problem}&answer=hidden`);
      await app.part('caption').evaluate((caption) => {
        window.said = '';
        const note = () => (window.said += caption.textContent);
        new MutationObserver(note).observe(caption, {
          subtree: true,
          childList: true,
          characterData: true,
        });
      });
      await app.field('guess').fill(guess);
      await app.field('guess').press('Enter');
      await playOut(page);
      await expect(page.getByText(`It is not ${guess}`)).toBeVisible();
      expect(await page.evaluate(() => window.said)).not.toMatch(
        /starts in|last liked|No film|still there/,
      );
      await app.button('Step forward').click();
      await expect(app.part('caption')).toHaveText(past);
    },
  );
}

test('what is looked at after the reveal stays out of the link', async ({ app, page }) => {
  await app.open('problem=cinema&answer=hidden');
  await app.part('reveal').click();
  await app.button('Step back').click();
  await app.button('Step forward').click();
  await expectValue(app.current, '12');
  await page.reload();
  await expect(app.part('reveal')).toBeVisible();
  await expectValue(app.current, '10');
});

test('a further question stays out of the link, and the next input is hidden again', async ({
  app,
  page,
}) => {
  await app.open('problem=josephus&n=41&k=3&person=31');
  await page.getByRole('switch').check();
  await expect(page).not.toHaveURL(/#.*31/);
  await app.part('reveal').click();
  await clickRing(page, 30 / 41, 0.9);
  await expectValue(app.question('turnOf'), '41');
  await expect(page).not.toHaveURL(/#.*31/);
  await app.field('n').fill('40');
  await expect(app.answer).toHaveCount(0);
  await expect(page).toHaveURL(/n=40&k=3&answer=hidden$/);
  await app.part('reveal').click();
  await clickRing(page, 2 / 40, 0.9);
  await page.getByRole('switch').uncheck();
  await expect(page).toHaveURL(/person=3$/);
});

test('a guess of the last to leave stops while two others stand', async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await app.open('problem=josephus&n=10&k=3&answer=hidden');
  await app.field('guess').fill('10');
  await app.field('guess').press('Enter');
  await expect(page.getByText('It is not 10')).toBeVisible();
  const description = await page.locator('canvas').getAttribute('aria-label');
  expect(description.match(/\d+(?= — in the circle)/g)).toEqual(['4', '5', '10']);
});

test('no wrong guess on a wheel says that there is no solution', async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await app.open('n=12&k=2&s=0&answer=hidden');
  for (let guess = 0; guess < 12; guess++) {
    await app.field('guess').fill(`${guess}`);
    await app.field('guess').press('Enter');
    await expect(page.getByText(`It is not ${guess}.`)).toBeVisible();
    await expect(app.part('figure')).not.toContainText(/never|returns|next move/);
  }
});

test('the output of a pasted sample is hidden with the answer', async ({ app, page }) => {
  const sample = 'Input\n100 7\nOutput\n50';
  await app.open('problem=josephus&answer=hidden');
  await app.paste('n', sample);
  await expect(app.field('k')).toHaveValue('7');
  await app.more();
  const box = page.locator('#judge-text');
  await expect(box).toHaveValue('');
  await app.button('Clear').click();
  await box.pressSequentially(sample);
  await expect(box).toHaveValue(sample);
  await box.blur();
  await expect(box).toHaveValue('');
  await app.part('reveal').click();
  await expect(box).toHaveValue(sample);
});
