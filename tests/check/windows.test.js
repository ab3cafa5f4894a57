// The ZIP's run.bat under Wine, which has no PowerShell, so nothing here meets a limit.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { describeReport } from '../../web/packs/check/judging/describe.ts';
import { isLongPass } from '../support/long-pass.js';
import { reportIn, unpackKit } from '../support/zip.js';

/** Python and g++ for Windows. */
const programs = process.env.CIRCLEWORK_WINDOWS_PROGRAMS;
const hasWine = isLongPass && !spawnSync('wine', ['--version']).error;

const root = mkdtempSync(join(tmpdir(), 'circlework-'));
const folders = ['', 'Library/bin', 'Library/mingw-w64/bin'];
const env = {
  ...process.env,
  LC_ALL: 'C.UTF-8',
  WINEDEBUG: '-all',
  WINEPREFIX: join(root, 'wine'),
  WINEPATH: folders.map((one) => `Z:${join(programs ?? '', one).replaceAll('/', '\\')}`).join(';'),
  // Or Wine offers to download .NET and a browser, and opens a debugger after a crash.
  WINEDLLOVERRIDES: 'mscoree,mshtml,winedbg.exe=d',
};
afterAll(() => {
  spawnSync('wineserver', ['--kill'], { env });
  spawnSync('wineserver', ['--wait'], { env });
  rmSync(root, { recursive: true });
});

function runBat(name, code) {
  const cwd = join(root, `проверка (${name})`);
  mkdirSync(cwd);
  unpackKit('wheel', cwd);
  writeFileSync(join(cwd, name), code.replaceAll('\n', '\r\n'));
  const options = { cwd, env, stdio: 'ignore', timeout: 280_000 };
  expect(spawnSync('wine', ['cmd', '/c', 'run.bat', name], options).status).toBe(0);
  const report = reportIn(cwd);
  const { causes, doubt, failure } = describeReport(report, 'en');
  return {
    score: report.isSettled ? report.points : null,
    says: JSON.stringify([causes, doubt, failure]),
  };
}

const batch = (body) =>
  `@echo off\nset /p line=\nfor /f "tokens=1-3" %%a in ("%line%") do set /a bolt=${body}\necho %bolt%\n`;
const python = (body) => `n, k, s = map(int, input().split())\nprint(${body})\n`;
const cpp = (body) =>
  `#include <iostream>\nint main() {\n  long long n, k, s;\n  std::cin >> n >> k >> s;\n  std::cout << ${body};\n}\n`;

describe.runIf(hasWine)('run.bat', { timeout: 300_000 }, () => {
  // cmd has 32 bits, and Wine's turns every other exit status into 1.
  test.each([
    ['right.bat', batch('"(%%c + %%b + 1) %% %%a"'), 40, /./],
    ['crash.bat', '@echo off\necho oh no>&2\nexit /b 3\n', 0, /runtime error.*oh no/],
  ])('with %s', (name, code, score, says) => {
    expect(runBat(name, code)).toEqual({ score, says: expect.stringMatching(says) });
  });

  test.runIf(programs).each([
    ['моё решение.py', python('(s + k + 1) % n'), 100, /^\[\[\],null,null\]$/],
    ['wrong.py', python('(s + k) % n'), 0, /stride-k/],
    [
      'crash.py',
      python('(s + k + 1) % n // (n < 10**6)'),
      40,
      /Line 2: a division.*ZeroDivisionError/,
    ],
    ['right.cc', cpp('(s + k + 1) % n'), 100, /^\[\[\],null,null\]$/],
    [
      'crash.cxx',
      cpp('(s + k + 1) % n / (n / 1000 < 2 ? 1 : k / 2000000000000000000)'),
      20,
      /runtime error/,
    ],
    ['typo.cpp', cpp('bolt'), 0, /Line 5: the name bolt/],
    ['python.cpp', python('(s + k + 1) % n'), null, /written in Python/],
  ])('with %s', (name, code, score, says) => {
    expect(runBat(name, code)).toEqual({ score, says: expect.stringMatching(says) });
  });
});
