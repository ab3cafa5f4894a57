import { expect, expectAccessible, expectValue } from '../support/page/app.js';
import { test } from '../support/page/one-tab.js';

test.use({ viewport: { width: 390, height: 600 } });

const zip = Buffer.from('PK\x03\x04\x14\0\0\0');

async function expectSeen(app, message) {
  await expect(app.alert).toContainText(message);
  await expect(app.alert).toBeInViewport({ ratio: 0.99 });
}

for (const [problem, key, text, message] of [
  ['cinema', 'a', '4\n9\n10\n2', '“2” is left over'],
  ['cinema', 'b', '4\n9', 't, line 2, column 2: a value is missing'],
  ['sweets', 'bits', '4\n9', 'is missing'],
  ['sweets', 'bits', '6 4 000111\n7 3 0000100', 'the count of tests is missing'],
  ['wheel', 'k', '5,1,4\n7,2,4', 'a second test'],
  ['wheel', 'k', '0 100', 'a value is missing'],
]) {
  test(`${problem}: ${JSON.stringify(text)} is refused under the fields`, async ({ app, page }) => {
    await app.open(`problem=${problem}`);
    const typed = await app.field(key).inputValue();
    await app.paste(key, text, 'End');
    await expectSeen(app, message);
    await expect(app.field(key)).toHaveValue(typed);
    await expect(page.locator('#judge-text')).toHaveValue(text);
    await expect(page.locator('[part=answers]')).toHaveClass(/earlier/);
  });
}

test('a refused text can be mended where it stands', async ({ app, page }) => {
  await app.open();
  await app.paste('n', '7\n100');
  await expectAccessible(page);
  await page.locator('#judge-text').press('ControlOrMeta+End');
  await page.keyboard.type(' 06');
  await page.keyboard.press('Backspace');
  await expectValue(app.answer, '3');
  await expect(app.alert).toHaveCount(0);
  await expect(page.locator('#judge-text')).toBeFocused();
});

for (const [what, edit] of [
  ['typing', (app) => app.field('s').fill('2')],
  ['the sample', (app) => app.example(4)],
  ['an attribute', (_, page) => page.locator('circle-work').evaluate((one) => (one.s = '2'))],
]) {
  test(`${what} clears a refusal, and its text is kept`, async ({ app, page }) => {
    await app.open('n=5&k=1&s=4');
    await app.paste('n', '7\n100');
    await expectSeen(app, 'missing');
    await edit(app, page);
    await expect(app.alert).toHaveCount(0);
    await expect(page.locator('#judge-text')).toHaveValue('7\n100');
  });
}

test('grouped digits pasted into a list are not split', async ({ app }) => {
  await app.open('problem=cinema&periods=2,3,5&t=10');
  await app.paste('periods', '1\u00A0500', 'End');
  await expectSeen(app, 'one number in pieces');
  await expect(app.answer).toHaveCount(0);
});

test('lines are not joined in any other box either', async ({ app }) => {
  await app.open('problem=josephus&n=10^6&k=3');
  await app.more();
  await app.paste('turn', '3\n100');
  await expect(app.alert).toContainText('“3⏎100” is not a number');
  await app.button('Practice').click();
  await app.paste('reply', '3\n100');
  await app.field('reply').press('Enter');
  await expectSeen(app, '“3⏎100” is not a number');
});

test('tests that are too much work together are refused in sight', async ({ app }) => {
  await app.open('problem=sweets');
  await app.paste('n', `100\n${'n=10^18 k=10^8 liked=123456789\n'.repeat(100)}`);
  await expectSeen(app, 'tests together');
});

for (const [fragment, files, message] of [
  ['', Buffer.from('\r\n'), 'is empty'],
  ['', zip, 'ZIP archive'],
  ['', [Buffer.from('5 1 4'), Buffer.from('7 2 4')], 'one at a time'],
  ['view=figure', Buffer.from('5 1'), 'a value is missing'],
  ['mode=practice', Buffer.from('5 1 4'), 'takes no file'],
  ['mode=check', zip, 'not a results file. Unpack it'],
  ['mode=check', Buffer.from(''), 'is empty'],
]) {
  test(`#${fragment}: a drop on the margin is told "${message}"`, async ({ app, page }) => {
    await app.open(fragment);
    await page.locator('#panel > *').waitFor({ state: 'attached' });
    await page.evaluate(() => scrollTo(0, 9999));
    await app.drop(files, page.locator('html'));
    await expectSeen(app, message);
  });
}

test('a file dropped on the footer fills the form, and brings it into view', async ({
  app,
  page,
}) => {
  await app.open();
  await expectValue(app.answer, '1');
  await page.locator('footer').scrollIntoViewIfNeeded();
  await app.drop(Buffer.from('7 2 9'), page.locator('footer'));
  await expectSeen(app, '9 is too large');
});
