import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from '../support/chromium.js';
import { dist, serveFolder } from '../support/static-server.js';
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

const runs = 9;

/** CIRCLEWORK_EARLIER_SITE may name the folder of another build. The two then take turns. */
export async function startup() {
  const folders = [join(dist, 'site'), process.env.CIRCLEWORK_EARLIER_SITE].filter(Boolean);
  const servers = await Promise.all(folders.map(serveFolder));
  const compared = servers.length > 1 ? ['The earlier build', 'Ratio'] : [];
  const row = table('Time to the first answer', 'Page', 'Slowdown', 'This build', ...compared);
  for (const file of ['index.html', 'circlework.html']) {
    for (const slowdown of [1, 4]) {
      const times = servers.map(() => []);
      for (let run = 0; run < runs; run++) {
        for (const [i, { url }] of servers.entries())
          times[i].push(await timeToAnswer(`${url}/${file}`, slowdown));
      }
      const [own, earlier] = times.map(median);
      const beside = earlier ? [milliseconds(earlier), (own / earlier).toFixed(2)] : [];
      row(`\`${file}\``, `${slowdown}×`, milliseconds(own), ...beside);
    }
  }
  for (const server of servers) server.close();
}
