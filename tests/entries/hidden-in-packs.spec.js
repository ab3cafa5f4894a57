// A hidden answer stays hidden in every mode and panel.
import { expect, expectValue, test } from '../support/page/app.js';

/** Everything that a reader, a screen reader or a glance at the canvas could get. */
async function watchEverything(page) {
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.told = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...at) {
      window.told.push(text);
      fillText.call(this, text, ...at);
    };
    addEventListener('circlework-answer', ({ detail }) => window.told.push(detail.answer));
  });
  return () =>
    page.locator('.app').evaluate((app) => {
      const markup = app.innerHTML.replace(/<!--.*?-->|<i class="gap"><\/i>|<svg.*?<\/svg>/gs, '');
      const values = [...app.querySelectorAll('input, textarea')].map(({ value }) => value);
      return [markup, ...values, ...window.told].join(' ').replaceAll('\u202F', '');
    });
}

for (const [input, answer] of [
  ['n=1000003&k=271828&s=314159', '585988'],
  ['problem=cinema&periods=900001,700001&t=5000000', '400006'],
  ['problem=sweets&n=10^6&k=3&liked=900001', '300001'],
  ['problem=josephus&n=10^6&k=3&m=10^6', '637798'],
]) {
  test(`nothing gives away the answer of #${input}`, async ({ app, page }) => {
    const everything = await watchEverything(page);
    await app.open(`${input}&answer=hidden`);
    await expect(app.field('turn')).toHaveValue('0');
    let seen = '';
    for (const name of ['For teachers', 'Statement', 'More', 'Table of answers']) {
      await app.button(name).click();
      seen += await everything();
    }
    await app.button('Learn').click();
    await app.step(await app.part('step').getAttribute('data-count'));
    seen += await everything();
    await app.button('Explore').click();
    await expect(app.part('reveal')).toBeVisible();
    expect(seen + (await everything())).not.toContain(answer);
    await app.part('reveal').click();
    await expectValue(app.answer, answer);
    expect(await everything()).toContain(answer);
  });
}

for (const [input, shown] of [
  ['problem=josephus&n=10&k=2&step=4', 'n = 9; k = 2'],
  ['problem=josephus&n=5&k=3&step=3', 'n = 9; k = 4'],
  ['problem=cinema&periods=5,8&t=20&step=5', 'a = 6; b = 10'],
]) {
  test(`Learn takes other numbers for the hidden #${input}`, async ({ app }) => {
    await app.open(`${input}&mode=learn&answer=hidden`);
    await expect(app.part('step')).toContainText(shown);
    await expect(app.answer).toHaveCount(0);
    await app.part('reveal').click();
    await app.button('Explore').click();
    await expect(app.answer).toBeVisible();
  });
}

test('Check does not print the answer that is being guessed', async ({ app, page }) => {
  await app.open('problem=josephus&answer=hidden');
  await app.button('Check a solution').click();
  await app.button('Statement').click();
  await expect(page.locator('.check')).toContainText('41 3');
  await expect(page.locator('.check')).not.toContainText('31');
  await app.part('input').fill('40 3');
  await expect(page.locator('.check-run')).toContainText('28');
});
