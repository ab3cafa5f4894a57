import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { launchOptions } from '../support/chromium.js';
import { dist, serveFolder } from '../support/static-server.js';
import { median, milliseconds, table } from './measure.js';

/** From the start of navigation to the frame after the answer, in a new browser with no cache. */
async function timeToAnswer(url, { slowdown, network }) {
  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage();
    await page.waitForTimeout(1000); // the browser's own start-up competes for the cores
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
    if (network) {
      await devTools.send('Network.enable');
      await devTools.send('Network.emulateNetworkConditions', network);
    }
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

/** Lighthouse's settings for a phone. */
const slowNetwork = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 90_000,
};

const settings = [
  ['index.html', 'Full speed', { slowdown: 1 }],
  ['index.html', '4× slower', { slowdown: 4 }],
  ['index.html', '4× slower, 1.6 Mbit/s', { slowdown: 4, network: slowNetwork }],
  ['circlework.html', '4× slower', { slowdown: 4 }],
  ['empty.html', '4× slower', { slowdown: 4 }],
];

/** The script is gzipped, as a real host sends it. The empty page shows what the browser itself takes. */
async function serveSite(folder) {
  const server = await serveFolder(folder);
  const script = gzipSync(readFileSync(join(folder, 'circlework.js')));
  server.publish('/circlework.js', script, { 'Content-Encoding': 'gzip' });
  server.publish('/empty.js', 'dispatchEvent(new Event("circlework-answer"))');
  server.publish('/empty.html', '<!doctype html><p>1</p><script src="empty.js"></script>');
  return server;
}

/** CIRCLEWORK_EARLIER_SITE may name the folder of another build. The two then take turns. */
export async function startup() {
  const folders = [join(dist, 'site'), process.env.CIRCLEWORK_EARLIER_SITE].filter(Boolean);
  const servers = await Promise.all(folders.map(serveSite));
  const compared = servers.length > 1 ? ['The earlier build', 'Ratio'] : [];
  const row = table('Time to the first answer', 'Page', 'Computer', 'This build', ...compared);
  for (const [file, name, computer] of settings) {
    const times = servers.map(() => []);
    for (let run = 0; run < runs; run++) {
      for (const [i, { url }] of servers.entries())
        times[i].push(await timeToAnswer(`${url}/${file}`, computer));
    }
    const [own, earlier] = times.map(median);
    const beside = earlier ? [milliseconds(earlier), (own / earlier).toFixed(2)] : [];
    row(`\`${file}\``, name, milliseconds(own), ...beside);
  }
  for (const server of servers) server.close();
}
