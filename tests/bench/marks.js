// How long the table takes over a class of thirty.
import { chromium } from '@playwright/test';
import { appOn } from '../browser/app.js';
import { markText, openFiles, sitQuiz } from '../browser/hand-in.js';
import { read, right } from '../browser/workbench.js';
import { launchOptions } from '../support/chromium.js';
import { serveDist } from '../support/static-server.js';
import { milliseconds, table } from './measure.js';

const pupils = 30;
const wrong = `${read}print((s + k) % n)`;
const slow = `${read}for _ in range(n - 1): s = (s - k - 1) % n\nprint(s)`;
const cpp = (type) =>
  `#include <iostream>\nint main() { ${type} n, k, s; std::cin >> n >> k >> s; std::cout << (s + k + 1) % n; }`;
const copies = (count, code) => Array(count).fill(code);

const classes = [
  ['Python, all right', 'py', copies(pupils, right)],
  [
    'Python: 12 right, 10 wrong, 6 too slow, a loop and a flood',
    'py',
    [
      ...copies(12, right),
      ...copies(10, wrong),
      ...copies(6, slow),
      'while 1: pass',
      'while 1: print(1)',
    ],
  ],
  ['Python, all too slow', 'py', copies(pupils, slow)],
  [
    'C++: 20 right, 10 that overflow',
    'cpp',
    [...copies(20, cpp('long long')), ...copies(10, cpp('int'))],
  ],
];

export async function marks() {
  const server = await serveDist();
  const browser = await chromium.launch(launchOptions);
  const row = table('A class of thirty', 'What was handed in', 'Time');
  async function time(name, prepare) {
    const page = await browser.newPage({ locale: 'en-GB' });
    const app = appOn(page, server);
    const press = await prepare(app, page);
    const start = performance.now();
    await press();
    await page
      .locator('[part=pupil][data-value]')
      .nth(pupils - 1)
      .waitFor({ timeout: 0 });
    row(name, milliseconds(performance.now() - start));
    await page.close();
  }

  await time('Receipts with four replies', async (app, page) => {
    const chat = [];
    for (let i = 0; i < pupils; i++)
      chat.push(await sitQuiz(app, page, `Pupil ${i}`, [0, i % 2, 0, 1]));
    await app.open('mode=marks');
    return () => markText(app, chat.join('\n'));
  });
  for (const [name, ending, programs] of classes) {
    await time(name, async (app, page) => {
      await app.open('mode=marks');
      await openFiles(
        page,
        Object.fromEntries(programs.map((code, i) => [`${i}.${ending}`, code])),
      );
      return () => app.part('open-editor').click();
    });
  }
  await browser.close();
  server.close();
}
