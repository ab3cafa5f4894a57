// What a pupil does in the editor once Python is there.
import { sampled } from '../support/long-pass.js';
import { expect, expectAccessible } from '../support/page/app.js';
import { test } from '../support/page/loaded.js';
import { read, right } from '../support/page/workbench.js';

test.describe.configure({ timeout: 300_000, mode: 'default' });

test('Run, the failing input and the report work together on one screen', async ({
  openEditor,
}) => {
  const { app, page, write, check, part, editor, report, score } = await openEditor(
    'python',
    'wheel',
  );
  await page.setViewportSize({ width: 1366, height: 657 });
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

test('Run says that it has stopped a check, and blames no line for a bad input', async ({
  openEditor,
}) => {
  const { app, page, write, check, part } = await openEditor('python', 'wheel');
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

test('endless recursion is recursion, at any limit', async ({ openEditor }) => {
  const { page, write, part } = await openEditor('python', 'wheel');
  await part('input').fill('5 1 4');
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

test('ordinary Python is scored, and each way to fail gets its verdict', async ({ openEditor }) => {
  const { app, page, check, editor, report, part } = await openEditor('python', 'wheel');

  const programs = [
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
    ['while True:\n try: print("again" * 999)\n except: pass', '0', 'output limit exceeded'],
    [`${read}while n > 10**5: pass\nprint((s + k + 1) % n)`, '40', 'time limit exceeded: test 21'],
    [
      `${read}for _ in range(n): pass\nprint((s + k + 1) % n)`,
      '40',
      'time limit exceeded: test 21',
    ],
  ];
  // These meet limits, rules and ways to end that other tests meet too.
  const isQuick = ([code]) =>
    !/sum\(range|while n|rows = |atexit|open\(0\)|1\.0|\(s \+ k\) %/.test(code);
  for (const [code, points, says] of sampled(programs, isQuick)) {
    await test.step(code, async () => {
      await check(code, points);
      await expect(report).toContainText(says);
    });
  }

  await expect(part('cause')).toHaveAttribute('data-line', '2');
  await app.button('Explore').click();
  await page.locator('circle-work').evaluate((element) => element.setAttribute('mode', 'check'));
  await expect(editor).toContainText('for _ in range(n)');
  await expect(report).toContainText('time limit exceeded');

  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 360, height: 700 });
    await expectAccessible(page, 'circle-work');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  }
});
