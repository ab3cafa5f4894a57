import { readFileSync } from 'node:fs';
import { PassThrough } from 'node:stream';
import { expect, expectAccessible, test } from '../support/page/app.js';
import { workbenchOn } from '../support/page/workbench.js';
import { serveDist, sizesIn } from '../support/static-server.js';

test.use({ serviceWorkers: 'allow' });

test.describe.configure({ timeout: 600_000 });

const program = (body) => `#include <bits/stdc++.h>
int main() {
  long long n, k, s;
  std::cin >> n >> k >> s;
  ${body}
}`;
const right = program('std::cout << (s + k + 1) % n;');

async function expectRunsToNameTheLine(page) {
  const { write, part } = workbenchOn(page);
  const outcome = page.locator('.check-outcome');
  async function run(code, says) {
    await write(code);
    await part('run').dblclick();
    await expect(outcome).toContainText(says, { timeout: 100_000 });
  }

  await part('input').fill('1000000000000000000 1000000006 5');
  await run(
    program('std::cout << (s - (n - 1) * (k + 1)) % n;'),
    'Line 5: 999999999999999999 × 1000000007 does not fit in long long.',
  );
  await expect(page.locator('.blamed')).toContainText('(n - 1) * (k + 1)');
  await run(program('cuot << n;\n  n = 1 +;'), /Line 5: the name cuot/);
  await expect(page.locator('.blamed')).toHaveText('cuot << n;');
  await expect(page.locator('.check-compiler')).toContainText('expected expression');

  await page.setViewportSize({ width: 360, height: 700 });
  await expectAccessible(page, 'circle-work');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  const compiler = page.workers().find((worker) => worker.url().endsWith('compiler.js'));
  await run(program('for (;;) {}'), /time limit exceeded/i);
  await run(
    program('for (std::list<long> all;;) all.resize(all.size() + 1), *new char[1 << 26] = 1;'),
    /out of memory/i,
  );
  await run(right, 'The answer is right');
  expect(page.workers()).toContain(compiler);
}

test('C++ has a draft of its own', async ({ app, page }) => {
  await app.open('mode=check');
  const { editor, write } = workbenchOn(page);
  await write('print(1)');
  await app.button('C++').click();
  await expect(page).toHaveURL(/editor=cpp/);
  await expect(app.button('C++')).toBeFocused();
  await expect(page.getByText(/long has 64 bits.*A test gets 1\ss/)).toBeVisible();
  await expect(editor).toHaveText('');
  await app.button('Python').click();
  await expect(editor).toHaveText('print(1)');
});

test('C++ loads on request with true progress, can be stopped and retried, and runs offline', async ({
  page,
}) => {
  const site = await serveDist();
  const sizes = sizesIn('cpp');
  const total = sizes.reduce((sum, size) => sum + size);
  expect(total).toBeLessThan(45e6);
  expect(Math.max(...sizes)).toBeLessThan(25e6);

  const llvm = readFileSync('dist/site/cpp/llvm.bin');
  const slowly = new PassThrough();
  site.publish('/site/cpp/llvm.bin', slowly);
  await page.goto(`${site.url}/site/index.html#mode=check&editor=cpp`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const { check, part } = workbenchOn(page);
  await part('run').click();
  await expect(page.getByText(`about ${Math.round(total / 1e6)} MB`)).toBeVisible();
  expect(site.requested.filter((path) => /cpp\/(?!index)/.test(path))).toEqual([]);

  await part('open-editor').click();
  slowly.write(llvm.subarray(0, llvm.length - 9e6));
  await expect(page.getByText(/^29 of \d+ MB$/)).toBeVisible();
  await page.getByRole('button', { name: 'Stop' }).click();
  await expect(page.getByRole('alert')).toHaveCount(0);
  slowly.end();

  site.publish('/site/cpp/llvm.bin', llvm.subarray(0, 1e6));
  await part('run').click();
  await expect(page.getByRole('alert')).toContainText('C++ did not load');
  site.publish('/site/cpp/llvm.bin', llvm);
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.locator('#offline [lang=en]')).toHaveText(/except for running Python$/);

  site.close();
  await page.reload();
  await check(program('std::cout << (s + k) % n;'), '0');
  await expect(part('cause').getByRole('link')).toHaveAttribute('href', /mode=learn&step=1&/);
  await expect(part('report').getByRole('slider')).toHaveValue('1');
  await expect(part('follow')).toHaveCount(0);
  await check(right, '100');
  await test.step('Run names the line, and outlives an endless loop', () =>
    expectRunsToNameTheLine(page));
  await page.getByRole('button', { name: 'Python', exact: true }).click();
  await expect.poll(() => page.workers().length).toBe(0);
});

test('a site without cpp/ says so, and still has Python', async ({ page }) => {
  const site = await serveDist();
  site.publish('/site/cpp/index.js', '');
  await page.goto(`${site.url}/site/index.html#mode=check&editor=cpp`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const { editor } = workbenchOn(page);
  await expect(page.getByRole('alert')).toContainText(/published without C\+\+.*ZIP/);
  await page.getByRole('button', { name: 'Python' }).click();
  await expect(editor).toBeVisible();
  site.close();
});
