import { chromium } from '@playwright/test';
import { launchOptions } from '../support/chromium.js';
import { serveDist } from '../support/static-server.js';
import { median, milliseconds, table } from './measure.js';

/** From the start of navigation to the frame after the answer, in a new browser with no cache. */
async function timeToAnswer(url, slowdown) {
  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage();
    await page.waitForTimeout(1000); // the browser's own start-up competes for the cores
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
    await page.addInitScript(() => {
      window.answered = new Promise((resolve) => {
        const afterPaint = () => setTimeout(() => resolve(performance.now()));
        addEventListener('circlework-answer', () => requestAnimationFrame(afterPaint));
      });
    });
    await page.goto(url, { waitUntil: 'commit' });
    return await page.evaluate(() => window.answered);
  } finally {
    await browser.close();
  }
}

export async function startup() {
  const server = await serveDist();
  const row = table('Time to the first answer', 'Page', 'Full speed', 'CPU throttled 4×');
  for (const file of ['index.html', 'circlework.html']) {
    const times = [];
    for (const slowdown of [1, 4]) {
      const runs = [];
      for (let run = 0; run < 5; run++) {
        runs.push(await timeToAnswer(`${server.url}/site/${file}`, slowdown));
      }
      times.push(milliseconds(median(runs)));
    }
    row(`\`${file}\``, ...times);
  }
  server.close();
}
