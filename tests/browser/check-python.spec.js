import { readFileSync } from 'node:fs';
import { PassThrough } from 'node:stream';
import axe from 'axe-core';
import { expect, expectValue, test } from '../support/course.js';
import { serveDist } from '../support/static-server.js';
import { read, right, workbenchOn } from './workbench.js';

test.describe.configure({ timeout: 300_000 });

test('ordinary Python is scored, and each way to fail gets its verdict', async ({ app, page }) => {
  await app.open('mode=check');
  const { open, check, editor, report, part } = workbenchOn(page);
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
    [`${read}\nprint(n // 0)`, '0', /Line 3: a division.*ZeroDivisionError.*runtime error/s],
    [`${right}\nexit(3)`, '0', /runtime error.*exit status 3/s],
    ['print(', '0', /^(?!.*runtime error).*A syntax error on line 1.*SyntaxError/s],
    [
      // Each of these would break the next test if it were still there.
      `import sys, builtins\nassert 'n' not in globals()\n` +
        `${right}\nsys.stdin = builtins.input = None\nsys.stdout.close()`,
      '100',
      'passed',
    ],
    ['rows = []\nwhile True: rows.append([0] * 10**6)', '0', /out of memory.*line 2/s],
    [`import maths\n${right}`, '0', /misspelt.*No module named 'maths'/s],
    [`${right}\nif n > 10**5: sum(range(n))`, '40', /too slow with n = /],
    ['while True:\n try: print("again")\n except: pass', '0', 'output limit exceeded'],
    [`${read}while n > 10**5: pass\nprint((s + k + 1) % n)`, '40', 'time limit exceeded: test 21'],
  ]) {
    await test.step(code, async () => {
      await check(code, points);
      await expect(report).toContainText(says);
    });
  }

  await expect(part('cause')).toHaveAttribute('data-line', '2');
  await app.button('Explore').click();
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
  const code = readFileSync('web/problems/sweets/solutions/plain.py', 'utf8');
  server.requested.length = 0;
  await app.open('problem=sweets&mode=check&code=print(1)');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  expect(server.requested.join()).not.toContain('pyodide');
  const { open, check, write, editor, score } = workbenchOn(page);
  await open();
  await expect(editor).toHaveText('');
  await check(code, '100');

  await page.context().setOffline(true);
  await page.reload();
  await write(`${code}\nprint(0)`);
  await app.button('Check').click();
  await expectValue(score, '0');
  await check(code, '100');

  await write('while True: pass');
  await app.button('Check').click();
  await app.button('Stop').click();
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(app.alert).toHaveCount(0);

  await editor.press('Escape');
  await page.keyboard.press('Tab');
  await expect(app.button('Check')).toBeFocused();
});

test('endless recursion is recursion, at any limit', async ({ app, page }) => {
  await app.open('mode=check');
  const { open, write, part } = workbenchOn(page);
  await open();
  for (const [limit, ending] of [
    ['1000', ''],
    ['10**6', '# except'],
    ['2 * 10**6', ''],
    ['10**9', ''],
  ]) {
    await write(
      `import sys\nsys.setrecursionlimit(${limit})\ndef f(n): return f(n + 1)\nf(0) ${ending}`,
    );
    await part('run').click();
    await expect(page.locator('.check-outcome')).toContainText(
      'Line 3: the recursion goes too deep',
      { timeout: 30_000 },
    );
  }
});

test('Run says that it has stopped a check, and blames no line for a bad input', async ({
  app,
  page,
}) => {
  await app.open('mode=check');
  const { open, write, check, part } = workbenchOn(page);
  await open();
  await write(`${read}for i in range(n - 1): s = (s - k - 1) % n\nprint(s)`);
  await part('check').click();
  await part('input').fill('');
  await part('run').click();
  await expect(page.locator('.check-stderr')).toContainText('EOFError', { timeout: 60_000 });
  await expect(page.getByText('The check was stopped')).toBeVisible();
  await expect(app.alert).toContainText('The input is empty');
  await expect(part('cause')).toHaveCount(0);
  await part('input').fill('5 1');
  await part('run').click();
  await expect(page.locator('.check-stderr')).toContainText('ValueError');
  await expect(part('cause')).toHaveCount(0);
  await check(right, '100');
  await expect(page.getByText('The check was stopped')).toHaveCount(0);
});

test('Run, the failing input and the report work together on one screen', async ({ app, page }) => {
  await page.setViewportSize({ width: 1366, height: 657 });
  await app.open('mode=check');
  const { open, write, check, part, editor, report, score } = workbenchOn(page);
  await open();
  await write(`import sys\nprint('note', file=sys.stderr)\n${read}print((s + k) % n)`);
  await expect(part('input')).toHaveValue('5 1 4\n');
  await part('run').dblclick();
  await expect(part('output')).toHaveText('0', { timeout: 60_000 });
  await expect(page.locator('.check-run pre').last()).toHaveText('1');
  await expect(page.locator('.check-stderr')).toContainText('note');
  await part('input').fill('10^18 2 5');
  await expect(page.getByText('gets this text as it is')).toBeVisible();
  await part('input').fill('5 1');
  await expect(app.alert).toBeVisible();
  await expect(page.getByText('has changed since this run')).toBeVisible();

  await check(`${read}print((s + k) % n)`, '0');
  await expect(part('cause')).toHaveAttribute('data-value', 'stride-k');
  const [worker] = page.workers();
  await app.button('Run on this input').click();
  await expect(part('input')).toHaveValue('3 0 0\n');
  await expect(part('output')).toHaveText('0');
  await report.locator('canvas').press('Home');
  await expect(report.getByRole('slider')).toHaveValue('0');
  for (const shown of [
    part('statement'),
    editor,
    part('output'),
    score,
    report.locator('canvas'),
  ]) {
    await expect(shown).toBeInViewport({ ratio: 1 });
  }
  expect(page.workers()).toEqual([worker]);

  await editor.press('#');
  await expect(report).toContainText('Old report');
  await editor.press('Backspace');
  await expect(report).not.toContainText('Old report');

  await write('while True: pass');
  await part('check').click();
  await expect(page.getByText('Running the tests')).toBeVisible();
  await check(right, '100');
  await expect(app.alert).toHaveCount(0);
});

test('a second tab takes a newer draft, and never overwrites it', async ({
  app,
  page,
  context,
}) => {
  await app.open('mode=check');
  const second = await context.newPage();
  // As a tab that was asleep, it hears nothing of the other.
  await second.addInitScript(() =>
    addEventListener('storage', (event) => event.stopImmediatePropagation()),
  );
  await second.goto(page.url());
  const [one, two] = [workbenchOn(page), workbenchOn(second)];
  await two.write('old');
  await expect(one.editor).toHaveText('old');
  await one.write('newer');
  await second.waitForFunction(() => localStorage.getItem('circlework-draft-wheel') === 'newer');
  await second.keyboard.type('!');
  await expect(two.editor).toContainText('newer');
  await expect(one.editor).toContainText('newer');
  await two.write('newest');
  await expect(one.editor).toHaveText('newest');
});

test('the bar moves while Python comes through the service worker', async ({ page }) => {
  const site = await serveDist();
  const wasm = readFileSync('dist/site/python/pyodide.asm.wasm');
  const slowly = new PassThrough();
  site.publish('/site/python/pyodide.asm.wasm', slowly);
  await page.goto(`${site.url}/site/index.html#mode=check`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const { open, check } = workbenchOn(page);
  await open();
  slowly.write(wasm.subarray(0, 6e6));
  const share = () => page.getByRole('progressbar').evaluate((bar) => bar.value);
  await expect.poll(share).toBeGreaterThan(0.6);
  expect(await share()).toBeLessThan(0.8);
  slowly.end(wasm.subarray(6e6));
  await check(right, '100');
  site.close();
});

test('a script from another origin offers the ZIP instead', async ({ course, page }) => {
  await course.open(`${course.script}<circle-work mode="check"></circle-work>`);
  await expect(page.getByText('has no editor, so write your program')).toBeVisible();
  await expect(course.button('Download the ZIP')).toBeVisible();
  await expect(course.button('Run')).toHaveCount(0);
});

test('a failed load says so, and can be tried again', async ({ browser, server }) => {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.route('**/python/index.js*', (route) => route.abort(), { times: 1 });
  await page.context().route('**/pyodide.asm.wasm', (route) => route.fulfill({ status: 404 }));
  await page.goto(`${server.url}/site/index.html#mode=check&lang=en`);
  const { open, editor } = workbenchOn(page);
  await expect(page.getByRole('alert')).toContainText('Python did not load');
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(editor).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await open();
  await expect(page.getByRole('alert')).toContainText('ZIP');
  await expect(page.getByRole('button', { name: 'Download the ZIP' })).toBeVisible();
  await page.close();
});
