import { chownSync } from 'node:fs';
import { test } from '@playwright/test';
import { expect, needsWorker, siteFile } from '../support/course.js';
import { launchFirefox } from '../support/firefox.js';
import { serveDist } from '../support/static-server.js';

let browser;
test.beforeAll(async () => {
  browser = await launchFirefox();
});
test.afterAll(() => browser?.close());

const inElement = (page, selector, property) =>
  page.evaluate(
    (selector, property) =>
      document.querySelector('circle-work')?.shadowRoot?.querySelector(selector)?.[property],
    selector,
    property,
  );

async function expectAnswer(page, digits) {
  await expect
    .poll(() => inElement(page, '[part=answer]', 'outerHTML'))
    .toContain(`data-value="${digits}"`);
}

test('Firefox opens the single file, takes typing and runs long work', {
  tag: '@long',
}, async () => {
  const page = await browser.newPage();
  await page.goto(`${siteFile('circlework.html')}#problem=josephus&n=&k=3`);
  await (await page.waitForSelector('circle-work >>> input[name=n]')).type('41');
  await expectAnswer(page, '31');
  // Too long for the page's own thread, which would refuse it.
  await page.evaluate(() => {
    location.hash = 'problem=josephus&n=3*10^8&k=2^64-1';
  });
  await expect.poll(() => inElement(page, 'progress', 'value')).toBeGreaterThan(0);
});

test("Firefox runs the element on another origin's windows-1251 page", {
  tag: '@long',
}, async () => {
  const [site, host] = [await serveDist(), await serveDist()];
  const body = `<script src="${site.url}/site/circlework.js"></script><circle-work lang="ru"></circle-work>`;
  const page = await browser.newPage();
  await page.goto(
    host.publish('/course.html', body, { 'Content-Type': 'text/html; charset=windows-1251' }),
  );
  await expectAnswer(page, '1');
  expect(await inElement(page, '[role=tablist]', 'textContent')).toContain('Кинотеатр');
  site.close();
  host.close();
});

test('Firefox opens the site with its server stopped', { tag: '@long' }, async () => {
  const site = await serveDist();
  const page = await browser.newPage();
  await page.goto(`${site.url}/site/`);
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  site.close();
  await page.goto(`${site.url}/site/index.html#${needsWorker.fragment}`);
  await expectAnswer(page, needsWorker.answer);
});

async function expectReport(page, draftKey, code, pattern) {
  await page.evaluate((key, draft) => localStorage.setItem(key, draft), draftKey, code);
  await page.evaluate(() => document.querySelector('circle-work').setAttribute('mode', 'check'));
  for (const part of ['check', 'open-editor']) {
    await expect.poll(() => inElement(page, `[part=${part}]`, 'disabled')).toBe(false);
    await page.click(`circle-work >>> [part=${part}]`);
  }
  await expect
    .poll(() => inElement(page, '.check-report', 'textContent'), { timeout: 100_000 })
    .toMatch(pattern);
}

test('Firefox runs Python afresh, frees a long list, and stops a loop', {
  tag: '@long',
}, async () => {
  const site = await serveDist();
  const page = await browser.newPage();
  await page.goto(`${site.url}/site/index.html#lang=en`);
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  const code = `open('mark', 'x')
n, k, s = map(int, input().split())
chain = None
for _ in range(50000): chain = [chain]
chain = None
while n > 10**5: pass
print((s + k + 1) % n)`;
  await expectReport(page, 'circlework-draft-wheel', code, /40\/100.*too slow with n = .*line 6/s);
  site.close();
});

test('Firefox compiles C++, recurses, names a line through the library, and stops a loop', {
  tag: '@long',
}, async () => {
  const site = await serveDist();
  const page = await browser.newPage();
  await page.goto(`${site.url}/site/index.html#lang=en&editor=cpp`);
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  const depth = (await page.evaluate(() => 'Suspending' in WebAssembly)) ? 1e6 : 100;
  const code = `#include <bits/stdc++.h>
long down(long n) { return n ? (down(n - 1) + 3) % n : 0; }
int main() {
  long n, k, s; std::cin >> n >> k >> s;
  std::cerr << down(n == 5 ? ${depth} : 1);
  while (n > 1000000 && k > 1000000) {}
  if (k > 100000 || n > 100000) std::vector<int>(3).at(5);
  std::cout << (s + k + 1) % n;
}`;
  await expectReport(
    page,
    'circlework-draft-wheel-cpp',
    code,
    /40\/100.*Line 7.*out_of_range.*time limit exceeded/s,
  );
  site.close();
});

test('Firefox starts as root where another user owns HOME', { tag: '@long' }, async () => {
  test.skip(process.getuid() !== 0, 'Only root is refused');
  const HOME = test.info().outputPath();
  chownSync(HOME, 1001, 1001);
  const other = await launchFirefox({ ...process.env, HOME });
  expect(await other.version()).toMatch(/firefox/i);
  await other.close();
});
