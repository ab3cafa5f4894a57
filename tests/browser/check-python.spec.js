import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import { expect, expectValue, test } from '../support/course.js';

const read = 'n, k, s = map(int, input().split())\n';
const right = `${read}print((s + k + 1) % n)`;

function panelOn(page) {
  const editor = page.getByRole('textbox', { name: 'Your Python program' });
  const score = page.locator('[part=score]');
  async function write(code) {
    await editor.focus();
    await page.keyboard.press('ControlOrMeta+A');
    await page.keyboard.insertText(code);
  }
  return {
    editor,
    score,
    write,
    report: page.getByRole('region', { name: 'Score' }),
    open: () => page.getByRole('button', { name: 'Open the editor' }).click(),
    async check(code, points) {
      await write(code);
      await page.keyboard.press('ControlOrMeta+Enter');
      await expect(score).toHaveAttribute('data-value', points, { timeout: 100_000 });
    },
  };
}

test.describe.configure({ timeout: 300_000 });

test('ordinary Python is scored, and each way to fail gets its verdict', async ({ app, page }) => {
  await app.open('mode=check');
  const { open, check, editor, report } = panelOn(page);
  await open();

  for (const [code, points, says] of [
    [right, '100', 'Time limit: 5 s'],
    [`${read}print((s + k) % n)`, '0', 'A step of k.'],
    [`${read}print(int((s + k + 1.0) % n))`, '40', 'Floating-point'],
    [right.replace('input()', 'input("<b>n k s: ")'), '0', /Extra text.*<b>n k s: 1/s],
    [
      'n, k, s = map(int, open(0).read().split())\nprint((s + k + 1) % n)\nexit()\nprint(5)',
      '100',
      'passed',
    ],
    [`${read}import atexit\natexit.register(print, (s + k + 1) % n)`, '100', 'passed'],
    [`${right}\nused = [False] * n`, '40', 'out of memory: test 21'],
    [`${read}\nprint(n // 0)`, '0', /runtime error.*line 3.*ZeroDivisionError/s],
    [`${right}\nexit(3)`, '0', /runtime error.*SystemExit: 3/s],
    ['print(', '0', /line 1.*SyntaxError/s],
    [
      // Each of these would break the next test if it were still there.
      `import sys, builtins\nassert 'n' not in globals()\n${right}\nsys.stdin = builtins.input = None\nsys.stdout.close()`,
      '100',
      'passed',
    ],
    ['rows = []\nwhile True: rows.append([0] * 10**6)', '0', /out of memory.*line 2/s],
    ['while True:\n try: print("again")\n except: pass', '0', 'output limit exceeded'],
    [`${read}while n > 10**5: pass\nprint((s + k + 1) % n)`, '40', 'time limit exceeded: test 21'],
  ]) {
    await test.step(code, async () => {
      await check(code, points);
      await expect(report).toContainText(says);
    });
  }

  await app.button('Play it on the circle').click();
  await expect(app.field('n')).toHaveValue('1000000000000000000');
  await page.locator('circle-work').evaluate((element) => element.setAttribute('mode', 'check'));
  await expect(editor).toContainText('while n > 10**5');
  await expect(report).toContainText('time limit exceeded');

  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 360, height: 700 });
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run('circle-work'));
    expect(violations).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  }
});

test('Python loads on request, works offline, and keeps the draft', async ({
  app,
  page,
  server,
}) => {
  const code = readFileSync('web/problems/sweets/solution.py', 'utf8');
  server.requested.length = 0;
  await app.open('problem=sweets&mode=check&code=print(1)');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  expect(server.requested.join()).not.toContain('python');
  const { open, check, write, editor, score } = panelOn(page);
  await open();
  await expect(editor).toHaveText('');
  await check(code, '100');

  await page.context().setOffline(true);
  await page.reload();
  await open();
  await app.button('Check').click();
  await expectValue(score, '100');

  await write('while True: pass');
  await app.button('Check').click();
  await app.button('Stop').click();
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(app.alert).toHaveCount(0);

  await editor.press('Escape');
  await page.keyboard.press('Tab');
  await expect(app.button('Check')).toBeFocused();
});

test('a script from another origin offers the ZIP instead', async ({ course, page }) => {
  await course.open(`${course.script}<circle-work mode="check"></circle-work>`);
  await expect(page.getByText('Check your program with the ZIP instead')).toBeVisible();
  await expect(course.button('Open the editor')).toHaveCount(0);
});

test('a failed load says so, and can be tried again', async ({ browser, server }) => {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(`${server.url}/site/index.html#mode=check&lang=en`);
  await page.route('**/python/index.js*', (route) => route.abort(), { times: 1 });
  await page.context().route('**/pyodide.asm.wasm', (route) => route.fulfill({ status: 404 }));
  const { open, editor } = panelOn(page);
  await open();
  await expect(page.getByRole('alert')).toContainText('Python did not load');
  await open();
  await expect(editor).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('ZIP');
  await page.close();
});
