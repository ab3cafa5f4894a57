import { execSync, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { buildChunks } from '../../scripts/classic-script.js';
import { filesUnder } from '../../scripts/setup/shell.js';
import { checkSizes } from '../../scripts/size.js';
import { installPackage } from '../support/install.js';

describe('installed from a tarball', () => {
  const folder = mkdtempSync(join(tmpdir(), 'circlework-'));
  const run = (command, input) => execSync(command, { cwd: folder, encoding: 'utf8', input });
  beforeAll(() => installPackage(folder), 120_000);
  afterAll(() => rmSync(folder, { recursive: true }));

  const program = `import { CircleworkError, load } from 'circlework';
    const { wheel } = await load();
    console.log(wheel.start({ n: 5n, k: 1, s: '4' }) + 1n, CircleworkError.name);`;

  test('the library and the command work', () => {
    writeFileSync(join(folder, 'use.js'), program);
    expect(run('node use.js')).toMatch(/2n.* CircleworkError/);
    expect(run('npx --offline --no circlework solve wheel', '5 1 4')).toBe('1\n');
  });

  test('the element can be imported where there is no page', () => {
    writeFileSync(
      join(folder, 'server.js'),
      "import 'circlework/element'; console.log(typeof HTMLElement)",
    );
    expect(run('node server.js')).toBe('undefined\n');
  });

  test('it brings the site without the compiler, and no other package', () => {
    const installed = join(folder, 'node_modules');
    expect(readdirSync(installed).filter((name) => name[0] !== '.')).toEqual(['circlework']);
    const filesIn = (site) => readdirSync(site, { recursive: true }).sort();
    expect(filesIn(join(installed, 'circlework/dist/site'))).toEqual(
      filesIn('dist/site').filter((path) => !path.startsWith('cpp')),
    );
  });

  test('the library and the element have types', () => {
    const typed = `${program}
      // @ts-expect-error
      wheel.start({ n: 5n });
      import 'circlework/element';
      document.createElement('circle-work').place = document.createElement('circle-work').n;
      document.createElement('circle-work').addEventListener('circlework-answer', ({ detail }) => {
        detail.answer satisfies string;
        // @ts-expect-error
        detail.score;
      });
      addEventListener('circlework-guess', ({ detail }) => detail.right satisfies boolean);
      document.createElement('circle-work').play();`;
    writeFileSync(join(folder, 'use.ts'), typed);
    const tsc = resolve('node_modules/typescript/bin/tsc');
    const args = '--strict --noEmit --module nodenext --target es2022 use.ts'.split(' ');
    const result = spawnSync(process.execPath, [tsc, ...args], { cwd: folder, encoding: 'utf8' });
    expect(result).toMatchObject({ status: 0, stdout: '' });
  });
});

test('the site ships the notices, and the wasm once', () => {
  for (const file of ['NOTICES.txt', 'circlework.html']) {
    expect(readFileSync(`dist/site/${file}`, 'utf8')).toMatch(
      /Google LLC.*zip\.js.*Emscripten.*musl.*Boost/s,
    );
  }
  expect(readFileSync('dist/site/cpp/NOTICES.txt', 'utf8')).toMatch(
    /LLVM Exceptions.*Nuxi.*Rich Felker.*browser_wasi_shim.*codemirror/s,
  );
  const script = readFileSync('dist/site/circlework.js', 'utf8');
  expect(script.match(/[\w+/]{1000,}/g)).toHaveLength(1);
});

test('every package that is built into the site or the library has its notice', async () => {
  const ids = (await buildChunks('circlework')).flatMap(({ moduleIds }) => moduleIds);
  const library = filesUnder('dist/lib').map((path) => readFileSync(`dist/lib/${path}`, 'utf8'));
  const names = [...ids, ...library].join('\n').match(/(?<=node_modules\/)(@[\w.-]+\/)?[\w.-]+/g);
  expect(names).toEqual(expect.arrayContaining(['lit-html', 'p-limit']));
  for (const file of ['dist/site/NOTICES.txt', 'dist/lib/NOTICES.txt']) {
    const notices = readFileSync(file, 'utf8');
    expect([...new Set(names)].filter((name) => !notices.includes(`=\n${name} `))).toEqual([]);
  }
});

test('a script over the budget fails the build, and says by how much', () => {
  const check = (path, size) => () => checkSizes(new Map([[path, randomBytes(size)]]));
  expect(check('circlework.js', 176_000)).toThrow(/1\d{3} over the budget of 175000/);
  expect(check('packs/learn.0123abcd.js', 100_000)).toThrow(/learn.* over the budget/);
  expect(check('packs/unheard.0123abcd.js', 10)).toThrow(/over the budget of 0/);
});
