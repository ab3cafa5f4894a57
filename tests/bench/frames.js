import { chromium } from '@playwright/test';
import { launchOptions } from '../support/chromium.js';
import { serveDist } from '../support/static-server.js';
import { median, milliseconds, table } from './measure.js';

const halls = (count) => Array.from({ length: count }, (_, i) => 10n ** 18n + BigInt(7 * i)).join();
const jobs = [
  ['`wheel`, n = 100', 'n=100&k=36&s=0', 16],
  ['`wheel`, n = 1000', 'n=1000&k=376&s=0', 16],
  ['`wheel`, n = 5000', 'n=5000&k=1236&s=0', 16],
  ['`wheel`, n = 2^64−59', 'n=2^64-59&k=11400714819323198484&s=0', 16],
  ...[2, 12, 200, 1000].map((count) => [
    `\`cinema\`, ${count} halls`,
    `problem=cinema&periods=${halls(count)}&t=10^17`,
    16,
  ]),
  ['`sweets`, n = 60, k = 37', 'problem=sweets&n=60&k=37&liked=1-60', 16],
  ['`sweets`, n = 100, k = 37', 'problem=sweets&n=100&k=37&liked=1-100', 16],
  ['`sweets`, n = 5000, k = 4999', `problem=sweets&n=5000&k=4999&bits=${'01'.repeat(2500)}`, 16],
  ['`josephus`, n = 1000, k = 7', 'problem=josephus&n=1000&k=7', 16],
  ['`sweets`, n = 1000, k = 999', 'problem=sweets&n=1000&k=999&liked=1-1000', 16],
  ['`josephus`, n = 5000, k = 10^9+7', 'problem=josephus&n=5000&k=10^9+7', 16],
  ['`josephus`, n = 10^18, k = 2', 'problem=josephus&n=10^18&k=2', 16],
  ['`josephus`, n = 10^18, k = 1000', 'problem=josephus&n=10^18&k=1000', 50],
  [
    '`sweets`, n = 10^18, k = 1000, 3 ranges',
    'problem=sweets&n=10^18&k=1000&liked=4-6,1e9..2e9,1e17..9e17',
    50,
  ],
  ['`ring`, n = 96, 12 cycles', 'problem=ring&n=96&steps=-36&moves=10^18', 16],
  ['`ring`, n = 2^64−59, 3 steps', 'problem=ring&n=2^64-59&steps=-7^22,3^40,5&moves=2^64-1', 16],
  ['`ring`, n = 1000, counts 3, −7', 'problem=ring&rule=out&n=1000&steps=3,-7', 16],
  ['`ring`, n = 10^5, counts 3, −7', 'problem=ring&rule=out&n=10^5&steps=3,-7', 16],
];

const lapJobs = ['2', '10^6'].map((k) => [
  `The laps of \`josephus\`, n = 10^18, k = ${k}`,
  `problem=josephus&n=10^18&k=${k}`,
  16,
  timeRepaints,
]);

/** Runs in the page. The turns crowd towards the end, where counting out costs most. */
async function timeJumps(element) {
  const { shadowRoot } = element;
  const last = BigInt(shadowRoot.querySelector('[name=turn]').value);
  const times = [];
  for (let i = 0n; i < 60n; i++) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    element.setAttribute('turn', i % 2n ? (last * i) / 60n : last - (last >> (i + 1n)));
    await element.updateComplete;
    while (shadowRoot.querySelector('progress')) await new Promise(requestAnimationFrame);
    shadowRoot.querySelector('canvas').getContext('2d').getImageData(0, 0, 1, 1); // rasterises
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b);
}

/** Runs in the page. A new theme paints the last turn again, which is the table of laps. */
async function timeRepaints(element) {
  const times = [];
  for (let i = 0; i < 60; i++) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    element.setAttribute('theme', i % 2 ? 'light' : 'dark');
    await element.updateComplete;
    element.shadowRoot.querySelector('canvas').getContext('2d').getImageData(0, 0, 1, 1);
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b);
}

export async function frames() {
  const server = await serveDist();
  const browser = await chromium.launch(launchOptions);
  const row = table(
    'A new turn on the page',
    'Input',
    'Median',
    '95th percentile',
    'Limit for the median',
  );
  for (const [name, fragment, limit, measure = timeJumps] of [...jobs, ...lapJobs]) {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
    await page.goto(`${server.url}/site/index.html#${fragment}`);
    await page.locator('[part=answer]').waitFor();
    await page.waitForTimeout(1000);
    const times = await page.locator('circle-work').evaluate(measure);
    const slow = times[Math.floor(0.95 * times.length) - 1];
    const verdict = `${limit} ms${median(times) < limit ? '' : ', MISSED'}`;
    row(name, milliseconds(median(times)), milliseconds(slow), verdict);
    await page.close();
  }
  await browser.close();
  server.close();
}
