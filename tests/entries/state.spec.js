// The keys are the one state: nothing that was set is lost, and nothing outlives its input.
import { expect, expectValue, test } from '../support/course.js';
import { clickRing } from '../support/page/app.js';

const element = (page) => page.locator('circle-work');
const tab = (page, name) => page.getByRole('tab', { name });
const huge = 'problem=josephus&n=10^18&k=3';

for (const mode of ['check', 'practice']) {
  test(`a tab keeps an input that was opened in ${mode}`, async ({ app, page }) => {
    await app.open(`problem=josephus&n=100&k=7&mode=${mode}`);
    await tab(page, 'Wheel').click();
    await tab(page, 'Josephus').click();
    await app.button('Explore').click();
    await expect(app.field('n')).toHaveValue('100');
    await expectValue(app.answer, '50');
  });
}

test('the magnifier’s place is in the link and the tag, and lasts until the input changes', async ({
  app,
  page,
}) => {
  await app.open(huge);
  await app.more();
  await app.field('place').fill('10^17');
  await page.reload();
  await expect(app.field('place')).toHaveValue('10^17');
  await expect(page.getByRole('img')).toHaveAccessibleName(
    /magnifier: 99\s999\s999\s999\s999\s997/,
  );
  await app.teach('show');
  await expect(page.locator('#share-link')).toHaveValue(/&place=10%5E17$/);
  expect(await app.shared('tag')).toMatch(/ place="10\^17"/);

  await app.more();
  await app.field('m').fill('5');
  await expect(app.field('place')).toHaveValue('10^17');
  await app.field('n').fill('1000');
  await expect(app.field('place')).toHaveValue('');
  await expect(app.alert).toHaveCount(0);
  await expect(page).not.toHaveURL(/place/);
});

test('a question, or a click on the open tab, keeps the turn', async ({ app, page }) => {
  await app.open('problem=josephus&turn=5');
  await app.more();
  await app.field('person').fill('7');
  await expect(app.question('turnOf')).toBeVisible();
  await tab(page, 'Josephus').click();
  await expect(app.field('turn')).toHaveValue('5');
  await app.field('k').fill('2');
  await expect(app.field('turn')).toHaveValue('41');
});

test('Back and Forward keep the language and the theme, and a new link does not', async ({
  app,
  page,
}) => {
  await app.open('theme=light');
  await app.field('n').fill('7');
  await app.more();
  await app.button('Light or dark').click();
  await app.button('Русский').click();
  for (const [go, n] of [
    ['goBack', '5'],
    ['goForward', '7'],
    ['goBack', '5'],
    ['reload', '5'],
  ]) {
    await page[go]();
    await expect(app.field('n')).toHaveValue(n);
    await expect(tab(page, 'Колесо')).toBeVisible();
    await expect(element(page)).toHaveAttribute('theme', 'dark');
  }
  await app.open('problem=cinema&lang=en');
  await expect(tab(page, 'Wheel')).toBeVisible();
  await expect(element(page)).not.toHaveAttribute('theme');
});

test('Back pauses the player', async ({ app, page }) => {
  await app.open('problem=josephus&n=500&k=3&turn=2');
  await app.field('n').fill('600');
  await app.button('Play').click();
  await expect(app.button('Pause')).toBeVisible();
  await page.goBack();
  await expect(app.button('Play')).toBeVisible();
  await expect(app.field('turn')).toHaveValue('2');
});

test('a reload keeps the last keystroke, and the turn that was playing', async ({ app, page }) => {
  await app.open('problem=josephus');
  await app.field('n').fill('');
  await app.field('n').pressSequentially('98765');
  await page.reload();
  await expect(app.field('n')).toHaveValue('98765');
  await expect(page).toHaveURL(/n=98765/);

  await app.more();
  await page.getByLabel('Speed').selectOption('25');
  await app.button('Play').click();
  await expect(page).toHaveURL(/turn=\d\d/); // the address follows while the turns run
  await element(page).evaluate((one) =>
    addEventListener('pagehide', () => localStorage.setItem('last', one.turn)),
  );
  await page.reload();
  await expect(app.field('turn')).toHaveValue(await page.evaluate(() => localStorage.last));
});

test('only the keys of the mode are shared, and the others are still there', async ({
  app,
  page,
}) => {
  await app.open('problem=josephus&n=7&k=3&s=1&mode=practice&seed=4242&count=3');
  await app.button('Explore').click();
  await app.teach('show');
  await expect(page.locator('#share-link')).toHaveValue(/#problem=josephus&n=7&k=3&mode=explore$/);
  expect(await app.shared('tag')).not.toMatch(/\b4242\b|count/);
  await expect(page).toHaveURL(/#problem=josephus&n=7&k=3&mode=explore$/);

  await app.button('Practice').click();
  await expect(page).toHaveURL(/#problem=josephus&mode=practice&seed=4242&count=3$/);
  await app.button('Check a solution').click();
  await page.goBack();
  await page.reload();
  await expect(page.getByText('Task 1 of 3')).toBeVisible();
  await app.button('Explore').click();
  await expectValue(app.answer, '4');
});

const everyOther = Array.from({ length: 30_000 }, (_, i) => 2 * i + 1).join();
for (const [key, text, toggled] of [
  ['bits', '10'.repeat(100_000), `00${'10'.repeat(99_999)}`],
  ['liked', everyOther, everyOther.slice(2)],
]) {
  test(`a click unlikes a sweet though ${key} is too long for its box`, async ({ app, page }) => {
    await app.open('problem=sweets&n=200000&k=1');
    await element(page).evaluate((one, keys) => Object.assign(one, keys), {
      [key]: text,
      place: '1',
    });
    await expect(page.getByRole('img')).toHaveAccessibleName(/; 1 — eaten — liked/);
    await clickRing(page, 0, 0);
    await expect(page.getByRole('img')).toHaveAccessibleName(
      /; 1 — eaten; 2 — eaten; 3 — eaten — liked/,
    );
    expect((await element(page).getAttribute(key)) === toggled).toBe(true);
  });
}

test('every key is a property, even one that was set before the script came', async ({
  course,
  page,
}) => {
  await course.open(`<circle-work></circle-work>
    <script>Object.assign(document.querySelector('circle-work'), { problem: 'josephus', n: '7', k: '3' })</script>
    ${course.script}`);
  await expectValue(course.answer, '4');
  const keys = `problem n k s periods offsets t liked bits m person start
    turn place lang theme view mode seed count solutions`.split(/\s+/);
  const seen = await page.evaluate((names) => {
    const one = document.createElement('circle-work');
    return names.map((key) => {
      const absent = one[key];
      one[key] = 7;
      const attribute = one.getAttribute(key);
      one.setAttribute(key, '8');
      const property = one[key];
      one[key] = null;
      return [absent, attribute, property, one.hasAttribute(key)];
    });
  }, keys);
  expect(seen).toEqual(keys.map(() => ['', '7', '8', false]));

  await course.field('n').fill('41');
  const answer = await element(page).evaluate(async (one) => {
    one.k = '2';
    await one.updateComplete;
    return [one.n, one.shadowRoot.querySelector('[part=answer]').dataset.value];
  });
  expect(answer).toEqual(['41', '19']);
});

test('the homework’s order is kept while the teacher looks at it in Practice', async ({ app }) => {
  await app.open();
  await app.teach('print');
  await app.field('seed').fill('4242');
  await app.teach();
  await app.button('Practice').click();
  await app.button('Explore').click();
  await app.teach();
  await expect(app.field('seed')).toHaveValue('4242');
});
