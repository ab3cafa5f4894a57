// A teacher's own problem, from the form to the table of marks.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bytesByPath } from '../support/archive.js';
import { expect, expectValue, siteFile, test } from '../support/course.js';
import { bytesFrom, downloadFrom, expectAccessible } from '../support/page/app.js';
import { begin, expectRows, handIn, markText, openFiles } from '../support/page/hand-in.js';
import { workbenchOn } from '../support/page/workbench.js';
import {
  house,
  houseInCpp,
  links,
  rightHouse,
  rightOrderInCpp,
  withList,
} from '../support/posed.js';
import { writeFiles } from '../support/write-files.js';

function formOn(page) {
  const control = (name) => page.locator(`.posing [name=${name}]`);
  return {
    control,
    preview: page.locator('.posing .statement'),
    row: (name) => page.getByRole('group', { name, exact: true }),
    example: (index) => control('example').selectOption({ index: index + 1 }),
  };
}

test('a teacher sets a problem, pupils hand it in, and any page marks it', async ({
  app,
  page,
}) => {
  await app.open('problem=ring');
  await app.teach('set');
  // The tests follow the title, which begins as today's date.
  await app.field('handin').fill('Homework');
  const form = formOn(page);
  const story = 'Дом круглый & <b>большой</b>.\nГде 100% #1?';
  await form.control('story').fill(story);
  await form.control('place-start').selectOption({ label: '2nd in a test' });
  await form.control('place-moves').selectOption({ label: 'never changes' });
  for (const [name, text] of Object.entries({
    'fixed-moves': '1',
    'most-n': '10^2',
    'least-steps': '−100',
    'most-steps': '100',
  }))
    await form.control(name).fill(text);
  await expect(form.preview).toContainText('1 ≤ n ≤ 100, 1 ≤ s ≤ n, −100 ≤ k ≤ 100');
  await expectAccessible(page);
  const statement = await form.preview.innerText();
  const link = await app.shared();

  const bench = workbenchOn(page);
  async function solve(address, name, code) {
    await page.goto('about:blank');
    await page.goto(address);
    await begin(app, name);
    await bench.write(code);
    return handIn(app);
  }
  await page.goto(link);
  await begin(app, 'Аня');
  await expect(app.part('statement')).toHaveText(statement, { useInnerText: true });
  await expect(app.part('statement')).toContainText('Дом круглый & <b>большой</b>.');
  await bench.open();
  await bench.check(house('(a + b) % n'), '0');
  await expectValue(app.part('cause').first(), 'zero-for-n');
  await expect(bench.report.locator('.caption')).toContainText('Move 1: 1 place clockwise, to 2.');
  await expectAccessible(page);
  const receipts = [
    await handIn(app),
    await solve(link.replace(/story=[^&]*/, 'story=Other'), 'Борис', rightHouse),
    await solve(link.replace('steps:-100', 'steps:0'), 'Вера', rightHouse),
  ];
  expect(receipts[0].length).toBeLessThan(300);

  await page.goto('about:blank');
  await app.open('mode=marks');
  await markText(app, receipts.join('\n'));
  await expectRows(app, ['Аня: 0', 'Борис: 100', 'Вера: 100']);
  await expect(page.locator('.marks-work')).toHaveCount(2);
  await expect(page.locator('.marks-work').last()).toContainText(
    /steps:0\.\.100.*see that you set these/s,
  );
  await expect(page.locator('.stumbles').first()).toContainText(
    '0 is printed in place of the last number',
  );
  await page.locator('[data-name=Аня] button').first().click();
  await expect(page.getByRole('link', { name: 'Play it' })).toHaveAttribute(
    'href',
    /#problem=ring&rule=walk/,
  );
});

test('each error stands beside its box, and nothing typed is lost', async ({ app, page }) => {
  await app.open('problem=ring');
  await app.teach('set');
  const form = formOn(page);
  await form.control('story').fill('Mine');
  await form.example(2);
  for (const [box, text, row, error] of [
    ['most-n', '', 'People', 'Give both the least and the most'],
    ['most-n', '0', 'People', 'The least value, 1, is above the most, 0.'],
    ['most-n', '10^7', 'People', 'with n up to 1000000'],
    ['most-n', 'n; rule=walk', 'People', 'is not a number'],
    ['least-steps', '0', 'Count', 'a count of 0'],
    ['fixed-start', '2', 'Who begins', 'On the smallest ring this is at most 1.'],
  ]) {
    const before = await form.control(box).inputValue();
    await form.control(box).fill(text);
    await expect(form.row(row).getByRole('alert')).toContainText(error);
    await expect(form.control(box)).toHaveAttribute('aria-invalid', 'true');
    await expect(page.locator('#share-link')).toHaveCount(0);
    await form.control(box).fill(before);
  }
  await form.control('story').fill('я'.repeat(4001));
  await expect(app.alert).toContainText('The story has 4001 characters');
  await form.example(0);
  await form.example(1);
  await app.button('Bring back what I had').click();
  await form.control('story').press('Backspace');
  await expect(page.getByText('too long for a QR code')).toBeVisible();
  await page.reload();
  await app.teach('set');
  await expect(form.control('story')).toHaveValue('я'.repeat(4000));
  await expect(form.control('most-steps')).toHaveValue('10^5');
});

test('a sample of the original is compared, and each example fits a QR code', async ({
  app,
  page,
}) => {
  await app.open('problem=ring&lang=ru');
  await app.teach('set');
  const form = formOn(page);
  for (const [index, input, output, verdict] of [
    [0, '6 2 −5', '3\n', 'совпадает'],
    [0, 'Input\n6 2 -5\nOutput\n4', '', 'Наш ответ — «3», а в примере «4»'],
    [0, '6 7 1', '2', 's должно быть от 1 до 6'],
    [1, '60\n2', '', 'Наш ответ: «11»'],
    [2, '5 3', '3 1 5 2 4', 'совпадает'],
    [3, '7 2', '4', 'совпадает'],
  ]) {
    await form.example(index);
    await form.control('sampleInput').fill(input);
    await form.control('sampleOutput').fill(output);
    await expect(page.locator('.posing [role=status]')).toContainText(verdict);
    await expect(app.part('qr')).toBeVisible();
  }
});

test('a link opens in Check, keeps its keys, fills in the form and marks loose files', async ({
  app,
  page,
}) => {
  await app.open(`${links.house}&story=Doors`);
  await expect(app.part('statement')).toContainText('Doors');
  for (const tab of ['Wheel', 'Ring']) await page.getByRole('tab', { name: tab }).click();
  await expect(page).toHaveURL(/moves=1.*reads=n,start,steps.*story=Doors/);
  await app.teach('set');
  await expect(formOn(page).control('story')).toHaveValue('Doors');
  await formOn(page).control('least-steps').fill('0');
  await app.button('Table of marks').click();
  await openFiles(page, {
    'ivan.py': house('(a - 1 + abs(b)) % n + 1'),
    'olga.py': house('a + b'),
  });
  await app.part('open-editor').click();
  await expectRows(app, ['ivan: 100', 'olga: 0']);
  await page.reload();
  await expectRows(app, ['ivan: 100', 'olga: 0']);
});

test('wrong keys in a link are named', async ({ app }) => {
  await app.open(links.house.replace('1..100', '9..1'));
  await expect(app.alert).toHaveText('bounds, n: the least value, 9, is above the most, 1.');
  await app.open(`${links.house.replace('n,start', 'n,a')}&view=task&handin=Test`);
  await expect(app.alert).toContainText('reads: “a” is not one of n, start, steps');
  await app.open(links.house);
  await expect(app.part('statement')).toContainText('A ring has n places');
});

test('a long order is judged, and its first wrong item is shown', async ({ app, page }) => {
  await app.open(links.order.replace('n:1..10^5', 'n:1..20000'));
  const bench = workbenchOn(page);
  await bench.open();
  await bench.check(withList('i + k - 1', '*order'), '100');
  await bench.check(withList('i + k - 1 if len(order) < 3 else 0', '*order'), '0');
  await expect(bench.report).toContainText('The first difference is at item 4');
  await expect(bench.report.locator('.caption')).toContainText('Turn 4');
  await app.button('Run on this input').click();
  await expect(page.locator('.check-outcome')).toContainText(
    'Wrong answer. The first difference is at item 4',
    { ignoreCase: true },
  );
});

test('C++ gets the ring’s causes, and may print a long order @long', async ({ app, page }) => {
  const bench = workbenchOn(page);
  await app.open(`${links.house}&editor=cpp`);
  await bench.open();
  await bench.check(houseInCpp('(a - 1 + b) % n + 1'), '0');
  await expectValue(app.part('cause').first(), 'negative-remainder');
  await app.open(`${links.order}&editor=cpp`);
  await expect(app.part('statement')).toContainText('In what order');
  await bench.check(rightOrderInCpp, '100');
});

test('the single file judges by the ZIP, and only for the same problem', async ({
  app,
  page,
}, info) => {
  await page.goto(`${siteFile('circlework.html')}#${links.road}`);
  const folder = info.outputPath('kit');
  writeFiles(
    folder,
    Object.entries(await bytesByPath(await bytesFrom(app.button('Download the ZIP')))),
  );
  spawnSync('sh', [join(folder, 'run.sh'), 'sh', '-c', 'read v t; echo $((v * t % 109))']);
  const results = readFileSync(join(folder, 'results.txt'));
  await app.drop(results);
  await expectValue(app.part('cause').first(), 'negative-remainder');
  await page.goto(`${siteFile('circlework.html')}#${links.house}`);
  await expect(app.part('statement')).toContainText('n places');
  await app.drop(results);
  await expect(app.alert).toContainText('for another problem');
});

test('the tag, the saved file and the package hold the whole problem @long', async ({
  app,
  course,
  page,
}, info) => {
  await app.open('problem=ring');
  await app.teach('set');
  await app.field('handin').fill('');
  await formOn(page).example(1);
  await formOn(page).control('story').fill('Первая "строка"\nВторая');
  const file = info.outputPath('task.html');
  await (await downloadFrom(app.button('Save as one HTML file'))).saveAs(file);
  const packed = await bytesByPath(await bytesFrom(app.part('scorm')));
  for (const [path, bytes] of Object.entries(packed))
    course.host.publish(`/package/${path}`, bytes);
  const statement = /Первая "строка"\s*Вторая.*109 places/s;
  await course.open(await app.shared('tag'));
  await expect(app.part('statement')).toContainText(statement);
  for (const address of [`file://${file}`, `${course.host.url}/package/index.html`]) {
    await page.goto(address);
    await expect(app.part('statement')).toContainText(statement);
    const bench = workbenchOn(page);
    await bench.open();
    await bench.check('v, t = map(int, input().split())\nprint(v * t % 109)', '100');
  }
});
