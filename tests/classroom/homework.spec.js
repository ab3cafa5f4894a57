import { load } from 'circlework';
import { sampled } from '../support/long-pass.js';
import { bytesFrom, expect, test } from '../support/page/app.js';

const singleFile = new URL('../../dist/site/circlework.html', import.meta.url).href;

const others = ['Кинотеатр', 'Конфеты', 'Считалка'];

async function make(app, page, fragment, { mixed = [], ...order }, button) {
  await page.context().setOffline(true);
  await page.goto(`${singleFile}#${fragment}`);
  await app.teach('print');
  for (const [key, value] of Object.entries(order)) await app.field(key).fill(value);
  for (const name of mixed) await page.getByRole('checkbox', { name }).check();
  return String(await bytesFrom(app.button(button)));
}

const pagesOf = async (page, format) =>
  (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g).length;

/** In points, with each figure's scale. */
const leastLettering = (page) =>
  page.evaluate(() => {
    const lettered = [...document.querySelectorAll('body *')].filter((element) =>
      [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim()),
    );
    const sizeOf = (element) =>
      parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.().a ?? 1) * 0.75;
    return Math.min(...lettered.map(sizeOf));
  });

async function showSheet(app, page, fragment, order) {
  const sheet = await make(app, page, `${fragment}&lang=ru`, order, 'Сохранить лист для печати');
  await page.goto('about:blank');
  await page.setContent(sheet);
}

for (const problems of [['wheel'], ['cinema'], ['sweets'], ['josephus'], ['wheel', ...others]]) {
  // Level 2 has the most text and a figure for every exercise.
  const isChosen = (levels) => levels === (problems.length > 1 ? '1-8' : '2');
  for (const levels of sampled(['1-8', '1-4', '2'], isChosen)) {
    test(`${problems}, levels ${levels}: a page for each pupil, a spare one, and the key`, async ({
      app,
      page,
    }) => {
      const order = { variants: '10', seed: '7', levels, mixed: problems.slice(1) };
      await showSheet(app, page, `problem=${problems[0]}`, order);
      expect([await pagesOf(page, 'A4'), await pagesOf(page, 'Letter')]).toEqual([12, 12]);
      expect(await leastLettering(page)).toBeGreaterThan(7.99);
      const titles = await page.locator('section').first().locator('h3').allTextContents();
      expect(new Set(titles.map((title) => title.slice(3))).size).toBe(problems.length);
      await expect(page.locator('section').last().locator('td b')).toHaveCount(80);
    });
  }
}

test('a variant has its seed’s practice tasks, and figures only of small rings', async ({
  app,
  page,
}) => {
  await page.goto(`${singleFile}#problem=sweets&lang=en&mode=practice&seed=8`);
  await app.part('task').waitFor();
  const practised = await page.locator('[part=task] .value').allTextContents();
  await page.goto('about:blank');
  await showSheet(app, page, 'problem=sweets', { variants: '2', seed: '7', levels: '1-8' });
  const tasks = page.locator('section').nth(1).locator('article');
  await expect(tasks.first().locator('b')).toHaveText(practised);
  const parts = await tasks.evaluateAll((all) =>
    all.map((task) => task.querySelectorAll(':scope > svg, .legend').length),
  );
  expect(parts).toEqual([2, 2, 2, 2, 0, 0, 0, 0]);
});

test('the largest set shows its progress, and can be cancelled', async ({ app, page }) => {
  await app.open('problem=sweets');
  await app.teach('print');
  await app.field('variants').fill('100');
  await app.field('count').fill('50');
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 6 });
  await app.button('Save a sheet to print').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await app.button('Cancel').click();
  await expect(page.getByRole('progressbar')).toHaveCount(0);
});

test('levels with too few variants say how many there are', async ({ app }) => {
  await app.open('problem=josephus');
  await app.teach('print');
  for (const [key, value] of Object.entries({ variants: '100', count: '1', levels: '3' }))
    await app.field(key).fill(value);
  await app.button('Save a sheet to print').click();
  await expect(app.alert).toContainText(/only \d+ different variants/);
});

test('the Moodle file has exact short answers and figures, and no two variants are the same', async ({
  app,
  page,
}) => {
  const order = { variants: '100', count: '2', seed: '1', levels: '1-8' };
  const xml = await make(app, page, 'problem=josephus', order, 'Save Moodle XML');
  expect(xml).toMatch(/^<\?xml /);
  const questions = await page.evaluate((source) => {
    const file = new DOMParser().parseFromString(source, 'application/xml');
    return [...file.querySelectorAll(':root > question')].map((question) => ({
      type: question.getAttribute('type'),
      name: question.querySelector('name > text, category > text').textContent,
      text: question.querySelector('questiontext[format=html] > text')?.textContent,
      figure: question.querySelector('questiontext > file[encoding=base64]')?.textContent,
      answer: question.querySelector('answer[fraction="100"] > text')?.textContent,
    }));
  }, xml);
  const tasks = questions.filter(({ type }) => type === 'shortanswer');
  expect(questions.filter(({ type }) => type === 'category').map(({ name }) => name)).toEqual([
    '$course$/Circlework Josephus 1/Task 01',
    '$course$/Circlework Josephus 1/Task 02',
  ]);
  expect(tasks).toHaveLength(200);
  expect(new Set(tasks.slice(100).map(({ text }) => text)).size).toBe(100);
  expect(tasks[0].text).toContain('src="@@PLUGINFILE@@/figure.svg"');
  expect(atob(tasks[0].figure)).toMatch(/^<svg xmlns=/);
  expect(tasks[100].figure).toBeUndefined();
  const { josephus } = await load();
  for (const { text, answer } of tasks) {
    const [, n, k] = /n = (\d+).*k = (\d+)/.exec(text);
    const gone = /so far: ([\d, ]+)/.exec(text)?.[1].split(',').length;
    expect(answer).toBe(String(josephus.nth({ n, k, m: gone ? gone + 1 : n })));
  }
});

test('a wrong number of variants says why', async ({ app }) => {
  await app.open();
  await app.teach('print');
  await app.field('variants').fill('101');
  await expect(app.alert).toContainText('from 1 to 100');
  await expect(app.button('Save Moodle XML')).toBeDisabled();
  await app.field('variants').fill('');
  await expect(app.alert).toContainText('Variants. Type how many you need');
  await app.field('variants').fill('3');
  await app.field('levels').fill('1,3');
  await expect(app.alert).toContainText('Write one level, such as 3, or a range, such as 1-5.');
});

for (const lang of ['en', 'ru']) {
  test(`no lettering is cut off a Moodle picture, in ${lang}`, async ({ app, page }) => {
    const order = { variants: '1', count: '8', levels: '1-4' };
    for (const problem of ['wheel', 'cinema', 'sweets', 'josephus']) {
      await page.goto('about:blank');
      const xml = await make(app, page, `problem=${problem}&lang=${lang}`, order, /Moodle XML/);
      const pictures = [...xml.matchAll(/base64">([^<]+)/g)].map(([, text]) => atob(text));
      await page.goto('about:blank');
      // DejaVu Sans is among the widest fonts that a reader may have.
      await page.setContent(
        `<style>text { font-family: "DejaVu Sans" }</style>${pictures.join('')}`,
      );
      const overhangs = await page.locator('body > svg > text').evaluateAll((texts) =>
        texts.map((text) => {
          const [own, picture] = [text, text.parentNode].map((one) => one.getBoundingClientRect());
          return Math.max(own.right - picture.right, own.bottom - picture.bottom);
        }),
      );
      expect(overhangs.length).toBeGreaterThan(10);
      expect(Math.max(...overhangs), problem).toBeLessThanOrEqual(1);
    }
  });
}
