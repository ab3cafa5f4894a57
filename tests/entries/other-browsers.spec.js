// The same short pass in Firefox and WebKit. Playwright drives only its own builds of them.
import { spawnSync } from 'node:child_process';
import { expect, test } from '@playwright/test';
import { siteFile } from '../support/course.js';
import { launchFirefox } from '../support/firefox.js';
import { right } from '../support/page/workbench.js';
import { storedReceipts } from '../support/receipts.js';
import { serveDist } from '../support/static-server.js';
import { launchWebKit } from '../support/webkit.js';

async function firefoxPage() {
  const browser = await launchFirefox();
  return Object.assign(await browser.newPage(), { close: () => browser.close() });
}

const rightCpp = `#include <cstdio>
int main() {
  long n, k, s;
  scanf("%ld %ld %ld", &n, &k, &s);
  try { throw s + k + 1; } catch (long sum) { printf("%ld", sum % n); }
}`;

const editors = [
  ['python', 'while True: pass', right],
  ['cpp', 'int main() { for (;;); }', rightCpp],
];

for (const [name, launch] of Object.entries({ Firefox: firefoxPage, WebKit: launchWebKit })) {
  test.describe(name, { tag: '@long' }, () => {
    const isMissing = name === 'WebKit' && !!spawnSync('WebKitWebDriver', ['--help']).error;
    test.skip(isMissing, 'WebKitGTK is not installed');
    test.describe.configure({ mode: 'default', timeout: 600_000 });

    let page;
    let site;
    test.beforeAll(async () => {
      [page, site] = [await launch(), await serveDist()];
    });
    test.afterAll(async () => {
      await page?.close();
      site?.close();
    });

    /** Calls `use` on an element of any shadow root, in the page. */
    const within = (selector, use) =>
      page.evaluate(
        new Function(
          'selector',
          `const rootsIn = (root) => [...root.querySelectorAll('*')].flatMap(({ shadowRoot }) =>
            shadowRoot ? [shadowRoot, ...rootsIn(shadowRoot)] : []);
          const found = rootsIn(document).map((root) => root.querySelector(selector)).find(Boolean);
          return found ? (${use})(found) : ''`,
        ),
        selector,
      );
    const until = (selector, pattern) =>
      expect
        .poll(() => within(selector, (one) => one.textContent), { timeout: 250_000 })
        .toMatch(pattern);
    async function press(selector) {
      await until(`${selector}:enabled`, /\S/);
      await within(selector, (button) => button.click());
    }

    test('gives an answer and draws its picture', async () => {
      await page.goto(`${site.url}/site/index.html#problem=josephus&n=41&k=3&lang=en`);
      await until('[part=answer]', /^31$/);
      const colours = (canvas) => {
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        return new Set(new Uint32Array(data.buffer)).size;
      };
      await expect.poll(async () => Number(await within('canvas', colours))).toBeGreaterThan(100);
    });

    for (const [editor, loop, solution] of editors) {
      test(`stops an endless loop in ${editor}, and then scores a right program`, async () => {
        async function write(code) {
          await page.evaluate((draft) => {
            const { shadowRoot } = document.querySelector('circle-work');
            shadowRoot.querySelector('circlework-workbench').draft.write(draft);
          }, code);
          await until('.cm-content', code.split('\n')[0]);
        }
        await page.goto(
          `${site.url}/site/index.html?${editor}#mode=check&editor=${editor}&lang=en`,
        );
        await until('[part=run]:enabled', /Run/);
        await write(loop);
        await press('[part=run]');
        await press('[part=open-editor]');
        await until('.check-outcome', /time limit exceeded/i);
        // This check is ended in the middle of the loop, by the next.
        await press('[part=check]');
        await until('circlework-workbench', /Running the tests/);
        await write(solution);
        await press('[part=check]');
        await until('[part=report]', /100\/100/);
      });
    }

    test('marks a program from a disk, in the sandbox', async () => {
      await page.goto(`${siteFile('circlework-python.html')}#mode=marks&lang=en`);
      await until('[part=mark]', /Mark/);
      await page.evaluate((receipt) => {
        const { shadowRoot } = document.querySelector('circle-work');
        shadowRoot.querySelector('circlework-marks').openFiles([new File([receipt], 'a.txt')]);
      }, storedReceipts.program);
      await until('[part=pupil]', /100/);
      await page.goto(`${siteFile('circlework-python.html')}?again#mode=marks&lang=en`);
      await until('[part=pupil]', /100/);
      expect(await within('.unsaved', (warning) => warning.textContent)).toBe('');
    });

    test('keeps a pupil’s work over a reload, and asks for no name then', async () => {
      const type = (selector, text) =>
        within(
          selector,
          `(box) => { box.value = '${text}'; box.dispatchEvent(new Event('input')) }`,
        );
      await page.goto(`${site.url}/site/index.html#view=task&mode=practice&handin=A&lang=en`);
      await until('[part=begin]', /Begin/);
      await type('[part=name]', 'Anna');
      await press('[part=begin]');
      await until('.sitter', /Anna/);
      await type('#reply', '77');
      await page.evaluate(() => {
        setTimeout(() => location.reload());
      });
      await expect(() => press('[part=resume]')).toPass();
      await until('.sitter', /Anna/);
      expect(await within('#reply', (box) => box.value)).toBe('77');
    });
  });
}
