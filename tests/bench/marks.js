// How long the table takes over a class of thirty.
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from '../support/chromium.js';
import { appOn } from '../support/page/app.js';
import { markText, openFiles, sitQuiz } from '../support/page/hand-in.js';
import { read, right } from '../support/page/workbench.js';
import { dist, serveDist, serveFolder } from '../support/static-server.js';
import { milliseconds, table } from './measure.js';

const pupils = 30;
const wrong = `${read}print((s + k) % n)`;
const slow = `${read}for _ in range(n - 1): s = (s - k - 1) % n\nprint(s)`;
/** The page cannot tell that this one is hopeless, and waits out its limit. */
const slowWhile = `${read}i = 1\nwhile i < n: s, i = (s - k - 1) % n, i + 1\nprint(s)`;
const cpp = (type) =>
  `#include <iostream>\nint main() { ${type} n, k, s; std::cin >> n >> k >> s; std::cout << (s + k + 1) % n; }`;
const copies = (count, code) => Array(count).fill(code);

const mixed = (tooSlow) => [
  ...copies(12, right),
  ...copies(10, wrong),
  ...copies(6, tooSlow),
  'while 1: pass',
  'while 1: print(1)',
];

const classes = [
  ['Python, all right', 'py', copies(pupils, right)],
  ['Python: 12 right, 10 wrong, 6 too slow, a loop and a flood', 'py', mixed(slow)],
  ['The same, with `while` in the slow ones', 'py', mixed(slowWhile)],
  [
    'C++: 20 right, 10 that overflow',
    'cpp',
    [...copies(20, cpp('long long')), ...copies(10, cpp('int'))],
  ],
];

const allScores = (page) =>
  page
    .locator('[part=pupil][data-value]')
    .nth(pupils - 1)
    .waitFor();

async function timeReceipts(browser) {
  const [server, page] = [await serveDist(), await browser.newPage({ locale: 'en-GB' })];
  const app = appOn(page, server);
  const chat = [];
  for (let i = 0; i < pupils; i++)
    chat.push(await sitQuiz(app, page, `Pupil ${i}`, [0, i % 2, 0, 1]));
  await app.open('mode=marks');
  const start = performance.now();
  await markText(app, chat.join('\n'));
  await allScores(page);
  const time = performance.now() - start;
  await page.close();
  server.close();
  return time;
}

async function timePrograms(browser, folder, ending, programs) {
  const [server, page] = [await serveFolder(folder), await browser.newPage({ locale: 'en-GB' })];
  page.setDefaultTimeout(0);
  await page.goto(`${server.url}/index.html#mode=marks`);
  await openFiles(
    page,
    Object.fromEntries(programs.map((code, i) => [`${i}.${ending}`, code + '\n'.repeat(i)])),
  );
  await page.locator('[part=open-editor]').click();
  const start = performance.now();
  await allScores(page);
  const scores = performance.now() - start;
  await page.getByRole('progressbar').waitFor({ state: 'detached' });
  const causes = performance.now() - start;
  await page.close();
  server.close();
  return { scores, causes };
}

/** CIRCLEWORK_EARLIER_SITE may name the folder of another build. */
export async function marks() {
  const browser = await chromium.launch(launchOptions);
  const earlier = process.env.CIRCLEWORK_EARLIER_SITE;
  const columns = ['All scores', 'All causes', 'Scores in the earlier build', 'Ratio'];
  const row = table('A class of thirty', 'What was handed in', ...columns);
  row('Receipts with four replies', milliseconds(await timeReceipts(browser)), '', '', '');
  for (const [name, ...handedIn] of classes) {
    const { scores, causes } = await timePrograms(browser, join(dist, 'site'), ...handedIn);
    const old = earlier && (await timePrograms(browser, earlier, ...handedIn)).scores;
    const beside = old ? [milliseconds(old), `${(scores / old).toFixed(2)}×`] : ['', ''];
    row(name, milliseconds(scores), milliseconds(causes), ...beside);
  }
  await browser.close();
}
