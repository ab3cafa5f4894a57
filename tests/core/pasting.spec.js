import { writeFileSync } from 'node:fs';
import { expect, expectValue } from '../support/page/app.js';
import { test } from '../support/page/one-tab.js';

/** Keys that bring a box onto the page. */
const opensBox = { periods: 'periods=2,3,5&t=10', m: 'm=2' };

for (const [problem, key, text, answer, filled] of [
  ['wheel', 's', '10^18 10^9+6 7\n', '1000000014', { n: '10^18', s: '7' }],
  ['cinema', 'a', 'Входные данные\r\n3\r\n9\r\n8\r\n', '1', { a: '3', b: '9', t: '8' }],
  ['sweets', 'bits', '5 1\n10011', '5', { n: '5', bits: '10011' }],
  ['sweets', 'k', 'n=17 k=5 liked=6', '2', { n: '17', liked: '6' }],
  ['cinema', 'b', ' 4 9 10', '2', { a: '4', b: '9', t: '10' }],
  ['cinema', 'a', '4, 9', '2', { a: '4', b: '9', t: '10' }],
  ['sweets', 'bits', ' 3 2 101', '2', { n: '3', bits: '101' }],
  ['wheel', 'k', 'K\tN\tS\r\n2\t7\t4\r\n', '0', { n: '7', k: '2' }],
  ['josephus', 'm', '7, 3', '4', { n: '7', m: '' }],
]) {
  test(`${problem}: ${JSON.stringify(text)} pasted into ${key} fills the form`, async ({ app }) => {
    await app.open(`problem=${problem}`);
    await app.more();
    await app.paste(key, text, 'End');
    await expectValue(app.answer, answer);
    for (const [name, value] of Object.entries(filled))
      await expect(app.field(name)).toHaveValue(value);
  });
}

for (const [problem, key, text, filled] of [
  ['wheel', 'k', '101 100 100', { n: '101', k: '100', s: '100' }],
  ['josephus', 'k', '10 100', { n: '10', k: '100' }],
  ['josephus', 'm', '10 100', { n: '10', k: '100', m: '' }],
  ['cinema', 'periods', '4,9,11', { a: '4', b: '9', t: '11' }],
  ['cinema', 'periods', '1\u00A0500\u00A0250', { a: '1', b: '500', t: '250' }],
]) {
  test(`${problem}: ${text} is for ${key}, with an offer to use it as the input`, async ({
    app,
  }) => {
    for (const caret of ['End', 'Home']) {
      await app.open(`problem=${problem}&${opensBox[key] ?? ''}`, `?${caret}`);
      await app.field(key).fill('1');
      await app.paste(key, text, caret);
      await expect(app.field(key)).toHaveValue(text);
      await app.button('Use it as the whole input').click();
      for (const [name, value] of Object.entries(filled))
        await expect(app.field(name)).toHaveValue(value);
    }
  });
}

for (const [problem, key, typed, text, result] of [
  ['wheel', 'n', '5', '10 100', '10 100'],
  ['wheel', 'n', '5', '7\r\n', '57'],
  ['wheel', 'n', '5', 'n = 50', '50'],
  ['wheel', 'n', '5 ', '000 000', '5 000 000'],
  ['wheel', 'n', '10^9', '+ 7', '10^9+ 7'],
  ['cinema', 'periods', '3, 7', '4 9', '4 9'],
  ['cinema', 'periods', '3, 7', ', 9, 11, 13', '3, 7, 9, 11, 13'],
  ['cinema', 'periods', '3, ', '9, 11, 13', '3, 9, 11, 13'],
]) {
  test(`${JSON.stringify(text)} pasted after "${typed}" gives ${result}`, async ({ app }) => {
    await app.open(`problem=${problem}&${opensBox[key] ?? ''}`);
    await app.field(key).fill(typed);
    await app.paste(key, text, 'End');
    await expect(app.field(key)).toHaveValue(result);
  });
}

test('lines that a phone’s keyboard inserts are not joined', async ({ app, page }) => {
  await app.open('problem=cinema');
  await app.field('a').focus();
  await page.keyboard.insertText('4\n9\n10');
  await expect(app.field('a')).toHaveValue('4');
  await expect(app.field('b')).toHaveValue('9');
});

test('the page says whether a sample’s own output agrees', async ({ app, page }) => {
  const stated = page.getByText('The output that came with the text');
  await app.open('problem=cinema');
  await app.paste('t', 'Input\n4\n9\n10\nOutput\n2\n', 'End');
  await expect(stated).toContainText('agrees');
  await app.paste('t', 'Input\n4\n9\n10\nOutput\n3\n', 'End');
  await expect(stated).toContainText('does not agree: it has 3.');
  await app.field('t').fill('9');
  await expect(stated).toHaveCount(0);
  await page.getByRole('tab', { name: 'Sweets' }).click();
  await app.paste('n', '2\n6 4\n000111\n3 2\n000\nOutput\n4\n1');
  await expect(stated).toContainText('it has 1 for test 2.');
  await expect(page.locator('[part=answers]')).toContainText(/test 1 of 2.*does not agree/s);
  await app.paste('n', '2\n6 4\n000111\n3 2\n000\nOutput\n4');
  await expect(stated).toContainText('too few answers');
});

test('what a pasted input overwrote can be restored', async ({ app }) => {
  await app.open('problem=cinema&periods=4,6,9&offsets=1,1,1&t=100');
  await app.paste('offsets', '1 2 3');
  await expect(app.field('t')).toHaveValue('3');
  await expect(app.button('Restore the earlier values')).toBeInViewport();
  await app.button('Restore the earlier values').click();
  await expect(app.field('periods')).toHaveValue('4,6,9');
  await expect(app.field('offsets')).toHaveValue('1,1,1');
});

test('a piece of a number, or a decimal comma, is not a whole input', async ({ app, page }) => {
  await app.open('problem=josephus');
  await app.paste('k', '2,5e9');
  await expect(app.alert).toContainText('A decimal takes a dot');
  await app.paste('k', ' 500 000');
  await app.field('k').fill('1');
  await page.keyboard.press('ControlOrMeta+V');
  await expect(app.field('k')).toHaveValue('1 500 000');
  await expect(app.field('n')).toHaveValue('41');
});

test('a list pasted into a list stays there', async ({ app }) => {
  await app.open('problem=cinema&periods=2,3,5&t=10');
  await app.paste('periods', '4, 7, 9');
  await expect(app.field('periods')).toHaveValue('4, 7, 9');
  await expect(app.field('t')).toHaveValue('10');
});

test('a dropped or picked file fills the form', async ({ app, page }, info) => {
  await app.open();
  await app.drop(Buffer.from('\uFEFFВвод\r\n7 2 0\r\n', 'utf16le'));
  await expectValue(app.answer, '3');
  const file = { name: 'in.txt', mimeType: 'text/plain', buffer: Buffer.from('7 3 0') };
  await page.locator('[type=file]').setInputFiles(file);
  await expectValue(app.answer, '4');
  writeFileSync(info.outputPath('large.txt'), Buffer.alloc(33 << 20, '1'));
  await page.locator('[type=file]').setInputFiles(info.outputPath('large.txt'));
  await expect(app.alert).toContainText('32 MiB');
  await app.drop(Buffer.from(''));
  await expect(app.alert).toContainText('is empty');
});

test('several tests are listed in pages, and any can be opened', async ({ app, page }) => {
  // With k = 1 and only the last sweet liked, the answer is n.
  const tests = Array.from({ length: 45 }, (_, i) => `${i + 1} 1\n${'0'.repeat(i)}1\n`);
  await app.open('problem=sweets');
  await app.paste('n', `45\n${tests.join('')}`);
  const answers = page.locator('td[data-value]');
  await expect(answers).toHaveCount(20);
  await expectValue(app.answer, '1');
  await app.button('Next').click();
  await app.button('Next').click();
  await expect(answers).toHaveText(['41', '42', '43', '44', '45']);
  await app.button('Open test 43').click();
  await expectValue(app.answer, '43');
  await expect(page).toHaveURL(/n=43&k=1&bits=0+1$/);
});

test('liked is positions or bits, and a change of n never switches them', async ({ app, page }) => {
  await app.open('problem=sweets&n=200&k=1');
  await app.field('liked').fill('101');
  await expectValue(app.answer, '101');
  await app.field('n').fill('3');
  await expect(app.alert).toContainText('liked: 101 is too large');
  await app.button('Read it as a string of 0 and 1').click();
  await expectValue(app.answer, '3');
  await expect(page.getByText('Read as a string of 0 and 1 of length 3')).toBeVisible();
  await app.field('n').fill('200');
  await expect(app.alert).toContainText('liked sweets (bits): the length');
  await app.field('bits').fill('9, 4–6');
  await expect(page.getByText('Read as positions: 4-6, 9')).toBeVisible();
});

test('ten million sweets are read from a file, and kept out of the link', async ({ app, page }) => {
  await app.open('problem=sweets');
  await app.drop(Buffer.from(`10000000 1\n${'0'.repeat(9_999_990)}1000000000\n`));
  await expectValue(app.answer, '9999991');
  await expect(page.getByText('too long for a link')).toBeVisible();
  await expect(page).toHaveURL(/#problem=sweets&n=&k=&bits=$/);
});

test('a long string pasted into its own field goes there', async ({ app }) => {
  await app.open('problem=sweets&n=200000&k=1');
  await app.paste('liked', '10'.repeat(100_000));
  await expectValue(app.answer, '199999');
  await app.paste('bits', '7');
  await expectValue(app.answer, '7');
});

test('when n changes, a string of 0 and 1 can be kept as positions', async ({ app }) => {
  await app.open('problem=sweets&n=6&k=4&bits=010111');
  await app.field('n').fill('10^18');
  await app.button('Keep the same ones, as positions').click();
  await expect(app.field('liked')).toHaveValue('2, 4-6');
  await expect(app.answer).toBeVisible();
});

test('two samples are both listed, and their outputs are checked', async ({ app, page }) => {
  await app.open('');
  await app.paste(
    'n',
    'Example 1\nInput\n5 1 4\nOutput\n1\n\nExample 2\nInput\n7 2 4\nOutput\n0\n',
  );
  await expect(page.locator('.tests td[data-value]')).toHaveText(['1', '0']);
  await expect(page.locator('.stated.good')).toBeVisible();
  await page.locator('.tests tbody button').last().click();
  await expect(app.field('n')).toHaveValue('7');
  await expectValue(app.answer, '0');
});

test('an arrow key in n keeps the sweets that a string of bits likes', async ({ app }) => {
  await app.open('problem=sweets');
  await app.field('n').press('ArrowUp');
  await expect(app.field('n')).toHaveValue('7');
  await expect(app.field('liked')).toHaveValue('4-6');
  await expect(app.alert).toHaveCount(0);
});
