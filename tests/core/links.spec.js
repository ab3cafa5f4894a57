import { expect, expectValue } from '../support/page/app.js';
import { test } from '../support/page/one-tab.js';

// People keep links. Add to this list; never change a row.
const stored = [
  ['problem=wheel&n=10^18&k=10^9+6&s=10%5E18-1', '1000000006'],
  ['n=1%20000%20001&k=2&s=0&lang=ru&theme=dark&unknown=1', '3'],
  ['problem=cinema&periods=3,7&offsets=0,4&t=10', '1'],
  ['problem=sweets&n=6&k=4&liked=4-6&turn=2&lang=ru', '4'],
  ['problem=sweets&n=7&k=3&bits=0000100', '4'],
  ['problem=sweets&n=7&k=3', '0'],
  ['problem=josephus&n=7&k=3&m=2&person=5', '4'],
  ['problem=josephus', '31'],
  ['n=7&k=2&s=4&start=6&turn=3&mode=explore&solutions=hidden&view=full', '0'],
];

for (const [fragment, answer] of stored) {
  test(`#${fragment} opens`, async ({ app }) => {
    await app.open(fragment);
    await expectValue(app.answer, answer);
  });
}

test('the link holds what was typed, right or wrong', async ({ app, page }) => {
  await app.open();
  await app.field('k').fill('10^9+6');
  await app.field('s').fill('a&b=#% я');
  await expect(page).toHaveURL(/#problem=wheel&n=5&k=10%5E9\+6&s=a%26/);
  await page.reload();
  await expect(app.field('k')).toHaveValue('10^9+6');
  await expect(app.field('s')).toHaveValue('a&b=#% я');
});

test('with some keys the others are empty, and a new link replaces the old', async ({ app }) => {
  await app.open('n=7');
  await expect(app.field('k')).toHaveValue('');
  await app.field('n').fill('');
  await expect(app.field('s')).toHaveValue('');
  await app.open('problem=josephus');
  await expectValue(app.answer, '31');
});

test('a new link leaves what was typed on another tab', async ({ app, page }) => {
  await app.open();
  await app.field('n').fill('9');
  await app.open('problem=cinema');
  await expectValue(app.answer, '2');
  await page.getByRole('tab', { name: 'Wheel' }).click();
  await expect(app.field('n')).toHaveValue('9');
});

test('a damaged link is explained', async ({ app }) => {
  await app.open('problem=<i>x');
  await expect(app.alert).toContainText('no problem “<i>x”');
  await app.open('n=%E0%&k=1&s=0');
  await expect(app.alert).toContainText('is not a number');
  await app.open('problem=sweets&n=2&k=1&liked=1&bits=01');
  await expect(app.alert).toContainText('not both');
});
