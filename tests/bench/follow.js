import { chromium } from '@playwright/test';
import { launchOptions } from '../support/chromium.js';
import { programsIn } from '../support/programs.js';
import { serveDist } from '../support/static-server.js';
import { median, milliseconds, table, timeOfPress } from './measure.js';

/** From a press of Follow until the trace is shown, once Python has loaded. */
export async function follow() {
  const server = await serveDist();
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage();
  const row = table('Following', 'Programs', 'Median', 'Slowest');
  for (const [problem, label, input] of [
    ['josephus', 'on their own small inputs'],
    ['josephus', 'on `41 3`', '41 3'],
    ['josephus', 'on `100 7`', '100 7'],
    ['sweets', 'on their own small inputs'],
  ]) {
    await page.goto('about:blank');
    await page.goto(`${server.url}/site/index.html#problem=${problem}&mode=check&lang=en`);
    await page.locator('[part=run]').click();
    if (await page.locator('[part=open-editor]').isVisible())
      await timeOfPress(page, 'open-editor');
    await timeOfPress(page, 'run');
    const times = [];
    for (const program of programsIn('simulations-aside').filter(
      (one) => one.problem === problem,
    )) {
      await page.locator('.cm-content').fill(program.code);
      await page.locator('[part=input]').fill(input ?? program.input);
      times.push(await timeOfPress(page, 'follow'));
    }
    const name = `${times.length} for \`${problem}\`, ${label}`;
    row(name, milliseconds(median(times)), milliseconds(Math.max(...times)));
  }
  await browser.close();
  server.close();
}
