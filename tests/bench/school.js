// The table of marks after a school year, beside an empty one.
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from '../support/chromium.js';
import { receiptOf, receiptsOfSchool } from '../support/class.js';
import { openFiles } from '../support/page/hand-in.js';
import { right } from '../support/page/workbench.js';
import { dist, serveFolder } from '../support/static-server.js';
import { median, milliseconds, table } from './measure.js';

const [pupils, works, programs, runs] = [300, 30, 6, 3];

/** In the page: waits for the frame after so many rows have a score, and returns the page's time. */
async function scored({ count, pressed }) {
  const root = () => document.querySelector('circle-work')?.shadowRoot;
  const start = pressed ? performance.now() : 0;
  if (pressed) root().querySelector(`[part=${pressed}]`).click();
  do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  while (!(root()?.querySelectorAll('[part=pupil][data-value]').length >= count));
  return performance.now() - start;
}

async function measure(folder, receipts) {
  const [server, browser] = [await serveFolder(folder), await chromium.launch(launchOptions)];
  const page = await browser.newPage({ locale: 'en-GB', serviceWorkers: 'block' });
  page.setDefaultTimeout(0);
  await page.goto(`${server.url}/index.html#mode=marks`);
  await openFiles(page, { 'year.txt': receipts.join('\n') });
  let count = receipts.length;
  await page.evaluate(scored, { count });
  const [adding, opening] = [[], []];
  for (let run = 0; run < runs; run++) {
    await page.locator('[part=receipts]').fill(receiptOf(`New ${run}`, 'Work 1', Array(8).fill(1)));
    adding.push(await page.evaluate(scored, { count: ++count, pressed: 'mark' }));
    await page.waitForFunction(
      () =>
        !document.querySelector('circle-work').shadowRoot.querySelector('[part=receipts]').value,
    );
    await page.reload({ waitUntil: 'commit' });
    opening.push(await page.evaluate(scored, { count }));
  }
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('HeapProfiler.collectGarbage');
  const { usedSize, embedderHeapUsedSize } = await devTools.send('Runtime.getHeapUsage');
  const files = Array.from({ length: programs }, (_, i) => [`${i}.py`, right]);
  await openFiles(page, Object.fromEntries(files));
  await page.locator('[part=open-editor]').waitFor();
  const marking = await page.evaluate(scored, { count: count + programs, pressed: 'open-editor' });
  await browser.close();
  server.close();
  const memory = `${Math.round((usedSize + embedderHeapUsedSize) / 1e6)} MB`;
  return [...[median(adding), median(opening), marking].map(milliseconds), memory];
}

/** CIRCLEWORK_EARLIER_SITE may name the folder of another build. */
export async function school() {
  const row = table(
    'A year of marks',
    'Build',
    'Rows',
    'One more receipt',
    'Opening the page',
    `${programs} Python programs`,
    'Script and page memory',
  );
  const builds = { This: join(dist, 'site'), Earlier: process.env.CIRCLEWORK_EARLIER_SITE };
  for (const [name, folder] of Object.entries(builds).filter(([, one]) => one)) {
    for (const receipts of [receiptsOfSchool(1, 1), receiptsOfSchool(pupils, works)])
      row(name, receipts.length, ...(await measure(folder, receipts)));
  }
}
