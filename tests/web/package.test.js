import { execSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

test('the published files are enough to run and to type-check a program', () => {
  const folder = mkdtempSync(join(tmpdir(), 'circlework-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const path of ['package.json', ...JSON.parse(readFileSync('package.json', 'utf8')).files]) {
    cpSync(path, join(folder, 'node_modules/circlework', path), { recursive: true });
  }
  const program = `import { CircleworkError, load } from 'circlework';
    const { wheel } = await load();
    console.log(wheel.start({ n: 5n, k: 1, s: '4' }) + 1n, CircleworkError.name);`;
  writeFileSync(join(folder, 'use.mjs'), program);
  expect(execSync('node use.mjs', { cwd: folder, encoding: 'utf8' })).toMatch(
    /2n.* CircleworkError/,
  );

  writeFileSync(
    join(folder, 'use.mts'),
    `${program}\n// @ts-expect-error\nwheel.start({ n: 5n });`,
  );
  const tsc = resolve('node_modules/typescript/bin/tsc');
  const args = [
    tsc,
    '--strict',
    '--noEmit',
    '--module',
    'nodenext',
    '--target',
    'es2022',
    'use.mts',
  ];
  const result = spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
  expect(result).toMatchObject({ status: 0, stdout: '' });
});

test('the site ships the notices, and the wasm once', () => {
  for (const file of ['NOTICES.txt', 'circlework.html']) {
    expect(readFileSync(`dist/site/${file}`, 'utf8')).toMatch(
      /Google LLC.*Emscripten.*musl.*Boost/s,
    );
  }
  const script = readFileSync('dist/site/circlework.js', 'utf8');
  expect(script.match(/[\w+/]{1000,}/g)).toHaveLength(1);
});
