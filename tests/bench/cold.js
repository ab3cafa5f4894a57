import { chromium } from '@playwright/test';
import { launchOptions } from '../support/chromium.js';
import { serveDist } from '../support/static-server.js';
import { median, milliseconds, table } from './measure.js';

const jobs = [
  ['order', { n: '10^7', k: '1000' }],
  ['order', { n: '10^7', k: '3' }],
  ['order', { n: '2*10^5', k: '10^9+7' }],
  ['survivor', { n: '10^18', k: '10^6' }],
  ['survivor', { n: '10^8', k: '10^9+7' }],
  ['turnOf', { n: '10^18', k: '10^6', person: '285939544668917008' }],
];

/** A new browser each time, so that no compiled code is left from before. */
async function timesInNewBrowser(url, call, input) {
  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage();
    await page.goto(`${url}/site/NOTICES.txt`);
    await page.waitForTimeout(1000); // the browser's own start-up competes for the cores
    const times = await page.evaluate(
      async ([name, args]) => {
        const { josephus } = await (await import('/lib/index.js')).load();
        return Array.from({ length: 6 }, () => {
          const start = performance.now();
          josephus[name](args);
          return performance.now() - start;
        });
      },
      [call, input],
    );
    return { cold: times[0], warm: median(times.slice(1)), version: browser.version() };
  } finally {
    await browser.close();
  }
}

export async function cold() {
  const server = await serveDist();
  const row = table('A first call in Chromium', 'Job', 'First', 'Later', 'Ratio');
  let version;
  for (const [call, input] of jobs) {
    const runs = [];
    for (let run = 0; run < 5; run++) runs.push(await timesInNewBrowser(server.url, call, input));
    const [first, later] = ['cold', 'warm'].map((key) => median(runs.map((one) => one[key])));
    const job = `\`${call}\`, n = ${input.n.replace('*', '·')}, k = ${input.k}`;
    row(job, milliseconds(first), milliseconds(later), `${(first / later).toFixed(2)}×`);
    version = runs[0].version;
  }
  console.log(`\nChromium ${version}`);
  server.close();
}
