import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { test as base, expect } from '@playwright/test';
import { serveDist } from '../static-server.js';

export { expect };

/** The built page, as a visitor uses it. */
export function appOn(page, server) {
  const field = (key) => page.locator(`input[name=${key}]`);
  async function stepNumbers() {
    await page.locator('[name=step]').waitFor();
    const names = await page.locator('[name=step] option:enabled').allTextContents();
    return names.map((name) => name.split('. ')[0]);
  }
  return {
    page,
    field,
    answer: page.locator('[part=answer]'),
    current: page.locator('[part=current]'),
    part: (name) => page.locator(`[part=${name}]`),
    more: () => page.getByRole('button', { name: /^(More|Ещё)$/ }).click(),
    stepNumbers,
    step: async (number) =>
      page
        .locator('[name=step]')
        .selectOption({ index: 1 + (await stepNumbers()).indexOf(number) }),
    /** Opens the teacher's tools, and in them 'show', 'set' or 'print'. */
    async teach(purpose) {
      await page.locator('[part=teacher]').click();
      const index = ['show', 'set', 'print'].indexOf(purpose);
      if (purpose) await page.locator('.purposes button').nth(index).click();
    },
    /** The text to hand out: 'link', 'frame' or 'tag'. */
    async shared(form = 'link') {
      await page.locator('select[name=form]').selectOption(form);
      return page.locator(`#share-${form}`).inputValue();
    },
    /** From 0; the sample comes after the examples. */
    example: (index) => page.locator('[name=examples]').selectOption({ index: index + 1 }),
    alert: page.getByRole('alert'),
    button: (name) => page.getByRole('button', { name, exact: true }),
    question: (id) => page.locator(`[data-question=${id}]`),
    open: (fragment = '', query = '') =>
      page.goto(`${server.url}/site/index.html${query}#${fragment}`),

    /** Through the real clipboard: over whatever the field holds, or after a key such as End. */
    async paste(key, text, caret = 'ControlOrMeta+A') {
      await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
      await field(key).focus();
      await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
      await page.keyboard.press(caret);
      await page.keyboard.press('ControlOrMeta+V');
    },

    /** One file's bytes, or several files'. */
    async drop(buffers, target = page.locator('#panel')) {
      const dataTransfer = await page.evaluateHandle(
        (binaries) => {
          const transfer = new DataTransfer();
          for (const binary of binaries) {
            const bytes = new Uint8Array(binary.length).map((_, i) => binary.charCodeAt(i));
            transfer.items.add(new File([bytes], 'input.txt'));
          }
          return transfer;
        },
        [buffers].flat().map((buffer) => buffer.toString('latin1')),
      );
      await target.dispatchEvent('drop', { dataTransfer });
    },
  };
}

/** Presses the control, and returns the download that it starts. */
export async function downloadFrom(control) {
  const started = control.page().waitForEvent('download');
  await control.click();
  return started;
}

export const bytesFrom = async (control) => readFile(await (await downloadFrom(control)).path());

/** The point of the canvas at a share of a turn and of the picture's radius. */
export async function onRing(page, angle, radius) {
  const { width, height } = await page.locator('canvas').boundingBox();
  const away = (radius * Math.min(width, height)) / 2;
  return {
    x: width / 2 + away * Math.sin(2 * Math.PI * angle),
    y: height / 2 - away * Math.cos(2 * Math.PI * angle),
  };
}

export async function clickRing(page, angle, radius) {
  await page.locator('canvas').click({ position: await onRing(page, angle, radius) });
}

/** Brings a run that plays by itself to its end, without the wait. The page's clock is installed. */
export const playOut = (page) => page.clock.runFor(7000);

export const expectValue = (locator, digits) =>
  expect(locator).toHaveAttribute('data-value', digits);

const axeScript = createRequire(import.meta.url).resolve('axe-core/axe.min.js');

/** Every rule of axe, its best practices included. `part` is a selector, for less than the page. */
export async function expectAccessible(page, part) {
  if (!(await page.evaluate(() => 'axe' in window)))
    await page.evaluate(await readFile(axeScript, 'utf8'));
  const violations = await page.evaluate(
    async (chosen) =>
      (await axe.run(chosen ?? document, { resultTypes: ['violations'] })).violations,
    part,
  );
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the fixtures from the pattern
    async ({}, use) => {
      const server = await serveDist();
      await use(server);
      server.close();
    },
    { scope: 'worker' },
  ],
  // For one-tab.js. Were it there, Playwright would start other workers for those tests.
  sharedTab: [
    ({ browser }, use) => browser.newPage({ locale: 'en-GB', serviceWorkers: 'block' }).then(use),
    { scope: 'worker' },
  ],
  app: async ({ page, server }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    await use(appOn(page, server));
    expect(errors).toEqual([]);
  },
});
