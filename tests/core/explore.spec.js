import { expect, expectAccessible, expectValue } from '../support/page/app.js';
import { test } from '../support/page/one-tab.js';

for (const [fragment, text] of [
  [
    'problem=wheel',
    /Zumbagesh.*3 ≤ n ≤ 10¹⁸, k ≤ 10¹⁸.*n, k ≤ 100020.*n, k ≤ 10⁵20.*5 1 4\s+1\s.*Тролль/s,
  ],
  [
    'problem=cinema&lang=ru',
    /256 МБ.*Лука.*a, b ≤ 2·10⁹, t ≤ 2·10¹⁸.*t ≤ 2·10⁹60.*40.*10{18}\s+0\s.*104034/s,
  ],
  [
    'problem=sweets&mode=check',
    /3 s.*eats nothing.*at most 5000 sweets.*All or nothing.*10011\s+4\s4\s0\s5.*1533C/s,
  ],
  ['problem=josephus', /Limits.*n ≤ 10⁶.*41 3\s+31/s],
]) {
  test(`the statement of #${fragment} is whole`, async ({ app, page }) => {
    await app.open(fragment);
    await app.button(/^(Statement|Условие)$/).click();
    await expect(page.getByRole('article')).toContainText(text);
  });
}

test('every example opens, and what was typed can be restored', async ({ app }) => {
  const answers = {
    wheel: ['5', undefined, '0', '100000000000000010'],
    cinema: ['0', '3', '1', '998244352'],
    sweets: ['0', '1', '11', '555555555555555557'],
    josephus: ['7', '1', '4', '618618709399940089'],
  };
  for (const [problem, expected] of Object.entries(answers)) {
    await app.open(`problem=${problem}`);
    for (const [i, answer] of expected.entries()) {
      await app.example(i);
      if (answer) await expectValue(app.answer, answer);
      else await expect(app.alert).toContainText('no answer');
    }
  }
  await app.button('Restore the earlier values').click();
  await expectValue(app.answer, '31');
});

test('an example opens on the turn that it is about', async ({ app }) => {
  await app.open();
  await app.example(2);
  await expect(app.current).toContainText('too early');
  await expect(app.field('start')).toBeVisible();
});

test('an optional value is in sight for as long as it is in use', async ({ app }) => {
  await app.open('problem=cinema');
  await expectValue(app.answer, '2');
  await expect(app.field('offsets')).toBeHidden();
  await expect(app.question('nextTogether')).toBeHidden();
  await app.open('problem=josephus&n=41&k=3&person=3');
  await app.more();
  await app.more();
  await app.field('k').fill('4');
  await expect(app.question('turnOf')).toBeVisible();
  await app.field('person').fill('');
  await expect(app.field('person')).toBeFocused();
});

for (const [problem, example, extra, key, answer, enter] of [
  ['cinema', 1, 'offsets', 't', '1', (app) => app.field('t').fill('11')],
  ['cinema', 1, 'offsets', 'a', '1', (app) => app.paste('a', '5')],
  ['wheel', 2, 'start', 'n', '7', (app) => app.field('n').fill('8')],
  ['wheel', 2, 'start', 'n', '1', (app) => app.paste('n', '5 1 4')],
]) {
  test(`a new ${key} with the answer ${answer} drops an example’s ${extra}`, async ({ app }) => {
    await app.open(`problem=${problem}`);
    await app.example(example);
    await expect(app.field(extra)).toBeVisible();
    await enter(app);
    await expectValue(app.answer, answer);
    await expect(app.field(extra)).toHaveValue('');
  });
}

test('stepping a number stays within the example', async ({ app }) => {
  await app.open('problem=cinema');
  await app.example(1);
  await app.field('t').press('ArrowUp');
  await expect(app.field('offsets')).toHaveValue('0, 1');
});

test('arrow keys step a field exactly, and stop at 0', async ({ app }) => {
  await app.open('problem=cinema&periods=3,7&t=10^18');
  await app.field('t').press('ArrowUp');
  await expect(app.field('t')).toHaveValue('1000000000000000001');
  await app.field('b').press('ArrowDown');
  await expectValue(app.answer, '1');
  await app.field('t').fill('0');
  await app.field('t').press('ArrowDown');
  await expect(app.field('t')).toHaveValue('0');
});

test('a field shows its whole number on a phone', async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 750 });
  await app.open('problem=sweets&n=6&k=4&liked=4');
  for (const text of ['10000000', '18446744073709551615']) {
    await app.field('n').fill(text);
    const clipped = () => app.field('n').evaluate((box) => box.scrollWidth - box.clientWidth);
    await expect.poll(clipped).toBe(0);
  }
});

test('a box between two others shows a power and a sum whole', async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open('n=10^18&k=10^17+2&s=7');
  expect(await app.field('k').evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
});

test('a and b are one list in a link, and neither is misread', async ({ app, page }) => {
  const periods = () => page.locator('circle-work').getAttribute('periods');
  await app.open('problem=cinema');
  await app.field('a').fill('1 000');
  await expect.poll(periods).toBe('1000, 7');
  await expect(app.field('a')).toHaveValue('1 000');
  await app.field('b').fill('');
  await expect(page.getByText('Fill in the fields')).toBeVisible();
  await app.field('b').fill('x');
  await page.reload();
  await expect(app.field('b')).toHaveAccessibleDescription(/^b: “x” is not a number/);
  await app.field('b').fill('0');
  await expect(app.alert).toContainText('b: 0 is too small');
  await app.field('b').fill('4, 5, 6, 7');
  await app.button('Use it as the film lengths').click();
  await expect(app.field('periods')).toHaveValue('4, 5, 6, 7');
});

test('the table varies one letter, and a row opens its input', async ({ app, page }) => {
  const answers = page.locator('.varied td:last-child');
  await app.open('problem=josephus&n=5&k=2');
  await app.more();
  await app.button('Table of answers').click();
  await expect(answers).toHaveText([...'113135713']);
  await app.button('n = 7').click();
  await expectValue(app.answer, '7');
  await app.open('problem=cinema&periods=3,7&t=10');
  await app.button('b').click();
  await expect(answers).toHaveText([...'002202222']);
});

test('the answer is copied as plain digits', async ({ app, page }) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open('n=10^18&k=10^9+6&s=0');
  await app.more();
  await app.button('Copy the answer').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('1000000007');
});

test('Russian nouns agree with huge numbers', async ({ app }) => {
  for (const [k, noun] of [
    ['10^18+1', /001 болт /],
    ['10^18+11', /011 болтов/],
    ['10^18+22', /022 болта/],
  ]) {
    await app.open(`n=2^64-59&k=${k}&s=0&lang=ru`);
    await expect(app.current).toContainText(noun);
  }
});

test('axe finds nothing in a figure, or in work that waits', async ({ app, page }) => {
  for (const fragment of ['view=figure', 'problem=josephus&n=9e9&k=2^64-1']) {
    await app.open(fragment);
    await expect(page.locator('canvas')).toBeVisible();
    await expectAccessible(page);
  }
});
