import { spawnSync } from 'node:child_process';
import { test } from '@playwright/test';
import { expect, siteFile } from '../support/course.js';
import { storedReceipts } from '../support/receipts.js';
import { serveDist } from '../support/static-server.js';
import { launchWebKit } from '../support/webkit.js';

test.skip(!!spawnSync('WebKitWebDriver', ['--help']).error, 'WebKitGTK is not installed');
test.describe.configure({ timeout: 600_000 });

test('WebKit stops an endless C++ loop, then scores a right program, and marks one from a disk', async () => {
  const site = await serveDist();
  const page = await launchWebKit();
  const textOf = (selector) =>
    page.evaluate(
      (one) =>
        document.querySelector('circle-work')?.shadowRoot?.querySelector(one)?.textContent ?? '',
      selector,
    );
  const until = (selector, pattern) =>
    expect.poll(() => textOf(selector), { timeout: 250_000 }).toMatch(pattern);
  async function press(label, code) {
    await until('circlework-workbench', new RegExp(label));
    await page.evaluate(
      (name, draft) => {
        if (draft) localStorage.setItem('circlework-draft-wheel-cpp', draft);
        dispatchEvent(new Event('storage'));
        const buttons = document
          .querySelector('circle-work')
          .shadowRoot.querySelectorAll('circlework-workbench button');
        [...buttons].find((button) => button.textContent === name).click();
      },
      label,
      code ?? '',
    );
  }

  try {
    await page.goto(`${site.url}/site/index.html#mode=check&editor=cpp&lang=en`);
    await until('[part=run]:enabled', /Run/);
    await press('Run', 'int main() { for (;;); }');
    await press('Download');
    await until('.check-outcome', /time limit exceeded/i);
    await press('Check');
    await press('Stop');
    await press(
      'Check',
      `#include <cstdio>
      int main() {
        long n, k, s;
        scanf("%ld %ld %ld", &n, &k, &s);
        try { throw s + k + 1; } catch (long sum) { printf("%ld", sum % n); }
      }`,
    );
    await until('[part=report]', /100\/100/);

    await page.goto(`${siteFile('circlework-python.html')}#mode=marks&lang=en`);
    await until('[part=mark]', /Mark/);
    await page.evaluate((receipt) => {
      const marks = document
        .querySelector('circle-work')
        .shadowRoot.querySelector('circlework-marks');
      marks.openFiles([new File([receipt], 'a.txt')]);
    }, storedReceipts.program);
    await until('[part=pupil]', /100/);
  } finally {
    page.close();
    site.close();
  }
});
