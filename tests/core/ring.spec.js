import {
  bytesFrom,
  clickRing,
  expect,
  expectAccessible,
  expectValue,
} from '../support/page/app.js';
import { test } from '../support/page/one-tab.js';

const rule = (page) => page.locator('select[name=rule]');
const keysOf = (page) => Object.fromEntries(new URLSearchParams(new URL(page.url()).hash.slice(1)));

test('the tab opens a walk, whose rule and numbers go into the link', async ({ app, page }) => {
  await app.open();
  await page.getByRole('tab', { name: 'Ring' }).click();
  await expectValue(app.answer, '9');
  await expect(app.part('caption')).toHaveText(
    'Move 3: 4 places anticlockwise, to 9. Since the start, 1 whole lap anticlockwise.',
  );
  await expect(app.field('start')).toBeHidden();
  await expectAccessible(page);
  await rule(page).selectOption('out');
  await app.field('n').fill('7');
  await app.field('steps').fill('3, −2');
  await app.field('moves').fill('');
  await expectValue(app.answer, '6');
  await expect
    .poll(() => keysOf(page))
    .toEqual({ problem: 'ring', rule: 'out', n: '7', steps: '3, −2' });
  await page.reload();
  await expect(rule(page)).toHaveValue('out');
  await expectValue(app.answer, '6');
  await expectAccessible(page);
});

test('the examples give their sources’ answers, and keep their start when n is changed', async ({
  app,
}) => {
  await app.open('problem=ring');
  for (const [i, answer] of ['3', '11', '2', '1'].entries()) {
    await app.example(i);
    await expectValue(app.answer, answer);
  }
  await app.example(4);
  await expect(app.question('movesTo')).toContainText('never reached: gcd(15, 6) = 3');
  await app.example(5);
  await expectValue(app.answer, '225988695025484165');
  await app.example(0);
  await app.field('n').fill('10');
  await expectValue(app.answer, '7');
  await app.example(2);
  await app.field('n').fill('');
  await app.field('n').pressSequentially('24');
  await app.field('start').fill('13');
  await expectValue(app.answer, '23');
});

test('any move of a huge walk can be shown, with its laps', async ({ app }) => {
  await app.open('problem=ring&n=2^64-1&first=0&steps=-2^63,1&moves=2^64-1&turn=10^19');
  const [n, rounds] = [2n ** 64n - 1n, 5n * 10n ** 18n];
  const back = rounds * (2n ** 63n - 1n);
  await expectValue(app.current, String(n - (back % n)));
  await expect(app.part('caption')).toContainText(
    `Since the start, ${back / n} whole laps anticlockwise`,
  );
});

test('with a thousand steps the move is shown, and then its shading', async ({ app, page }) => {
  const steps = Array.from({ length: 1000 }, (_, i) => BigInt(i + 1) ** 6n);
  await app.open(`problem=ring&n=2^64-59&first=0&steps=${steps}&moves=10^15`);
  const sum = steps.reduce((total, step) => total + step);
  await expectValue(app.current, String((sum * 10n ** 12n) % (2n ** 64n - 59n)));
  await expect(page.locator('canvas')).toHaveAttribute(
    'aria-label',
    /^visited: 1\D000\D000\D000\D000\D001 /,
  );
});

test('a click asks for the fewest moves, or tells why there are none', async ({ app, page }) => {
  await app.open('problem=ring&n=12&steps=9&moves=1');
  await expect(app.part('legend')).toContainText('never reached: 2 other cycles');
  await clickRing(page, 3 / 12, 0.85);
  await expectValue(app.question('movesTo'), '3');
  await clickRing(page, 1 / 12, 0.85);
  await expect(app.question('movesTo')).toContainText('gcd(12, 9) = 3');
  await app.field('steps').fill('9, 3');
  await expect(app.question('movesTo')).toContainText('a multiple of 12: gcd(12, 0) = 12');
  await app.field('steps').fill('5');
  await app.field('moves').fill('');
  await expect(app.field('moves')).toBeFocused();
  await expectValue(app.answer, '5');
  await expectValue(app.current, '2');
});

test('counting out can be stepped through, and its order saved', async ({ app }) => {
  await app.open('problem=ring&rule=out&n=7&steps=3,-2&turn=0');
  for (const place of ['3', '1', '5', '2']) {
    await app.button('Step forward').click();
    await expectValue(app.current, place);
  }
  await expect(app.part('caption')).toHaveText('Turn 4: count to 2 anticlockwise, and 2 leaves.');
  await app.more();
  await app.field('to').fill('5');
  await expectValue(app.question('turnOf'), '3');
  expect(String(await bytesFrom(app.button('Download the whole order')))).toBe(
    '3\n1\n5\n2\n7\n4\n6\n',
  );
});

test('changing counts on a million places are worked out in the background', async ({ app }) => {
  await app.open('problem=ring&rule=out&n=10^6&steps=1,-1');
  // They take 1, n, 2, n − 1 and so on.
  await expectValue(app.answer, '500001');
  await expectValue(app.current, '500001');
});

for (const [keys, field, message] of [
  ['n=6&steps=1&moves=1&start=0', 'start', 'start: 0 is too small: it must be from 1 to 6.'],
  ['n=6&steps=1&to=7', 'to', 'goal (to): 7 is too large: it must be from 1 to 6.'],
  ['n=6&steps=1&moves=1&first=0&to=6', 'to', 'from 0 to 5'],
  ['n=6&steps=1&moves=1&first=2', 'first', 'from 0 to 1'],
  ['n=0&steps=1&moves=1', 'n', 'the least allowed is 1'],
  ['n=0&steps=1&rule=out', 'n', 'the least allowed is 1'],
  ['n=6&steps=2,0&rule=out', 'steps', 'a count cannot be 0'],
  ['n=6&steps=2&rule=out&moves=7', 'moves', 'from 1 to 6'],
  ['n=6&steps=2&rule=out&moves=0&lang=ru', 'moves', 'ход: 0 — слишком мало: нужно от 1 до 6.'],
  [`n=6&steps=${Array(1001).fill(1)}&moves=1`, 'steps', 'at most 1000 items'],
  ['n=6&steps=1&moves=1&rule=jump', 'rule', '“jump” is not one of walk, out'],
]) {
  test(`${keys.slice(0, 45)} has an error beside ${field}`, async ({ app, page }) => {
    await app.open(`problem=ring&${keys}`);
    await expect(page.locator(`#${field}-remarks`).getByRole('alert')).toContainText(message);
    await expect(page.locator(`#${field}`)).toHaveAttribute('aria-invalid', 'true');
  });
}

test('a paste is a step, a whole input, or refused as either', async ({ app }) => {
  await app.open('problem=ring&n=6&start=2&steps=3&moves=1');
  await app.paste('steps', '–5', 'End');
  await expect(app.alert).toContainText('may be one number or two');
  await app.paste('steps', '−5');
  await expectValue(app.answer, '3');
  await app.paste('n', 'n=7 steps=3, –2 rule=out\nOutput\n6');
  await expectValue(app.answer, '6');
  await expect(app.part('answers')).toContainText('agrees');
  await app.paste('n', '6 2 -5');
  await expect(app.alert).toContainText('needs a label');
});

for (const [keys, wrong, right] of [
  ['n=10&steps=-4&moves=3', '7', '9'],
  ['n=7&steps=3,-2&rule=out', '4', '6'],
  ['n=7&steps=3,-2&rule=out&moves=2', '5', '1'],
  ['n=12&start=10&steps=1&to=12', '1', '2'],
]) {
  test(`${keys} can be hidden and guessed`, async ({ app, page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await app.open(`problem=ring&${keys}`);
    await page.getByRole('switch').check();
    await app.field('guess').fill(wrong);
    await app.field('guess').press('Enter');
    await expect(app.part('answers')).toContainText(`It is not ${wrong}`);
    await expect(app.answer).toHaveCount(0);
    await page.locator('canvas').press('End');
    if (!keys.includes('to=')) await expect(app.current).not.toHaveAttribute('data-value', right);
    await app.field('guess').fill(right);
    await app.field('guess').press('Enter');
    await expectValue(app.answer, right);
  });
}

test('a hidden goal does not show its cycles, and “Never” is a guess', async ({ app, page }) => {
  await app.open('problem=ring&n=15&steps=6&to=5&answer=hidden');
  await clickRing(page, 0, 0.85);
  await expect(app.field('to')).toHaveValue('5');
  await expect(app.part('legend')).not.toContainText('never');
  await app.part('no-solution').click();
  await expect(app.part('answers')).toContainText('Yes, it is never reached.');
});

test('the element has the ring’s keys as properties', async ({ app, page }) => {
  await app.open();
  await page.locator('circle-work').evaluate((element) => {
    Object.assign(element, { problem: 'ring', n: 8, first: 0, start: 1, rule: 'out', moves: 2n });
    element.steps = [20, -23, 9, -19];
  });
  await expectValue(app.answer, '2');
  await expect(page.locator('circle-work')).toHaveJSProperty('steps', '20,-23,9,-19');
});
