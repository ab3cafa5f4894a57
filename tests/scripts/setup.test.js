import { execFile, spawnSync } from 'node:child_process';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { cached } from '../../scripts/setup/cache.js';
import { setUpEmscripten } from '../../scripts/setup/emscripten.js';
import { hasVersion, run } from '../../scripts/setup/shell.js';
import { readChoice } from '../../scripts/test.js';
import { isLongPass } from '../support/long-pass.js';

let folder;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'circlework-'));
  vi.stubEnv('CIRCLEWORK_CACHE', folder);
  vi.spyOn(console, 'error').mockImplementation(() => {});
});
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(folder, { recursive: true });
});

test('a failed install says what to do, is redone from nothing, and is then kept', async () => {
  const words = { doing: 'Installing it', advice: 'Check the network.' };
  const failing = async (target) => {
    mkdirSync(join(target, 'half'), { recursive: true });
    throw new Error('cut off');
  };
  await expect(cached('tool', words, failing)).rejects.toThrow(/cut off\nCheck the network/);

  mkdirSync(join(folder, 'tool.holder'));
  writeFileSync(join(folder, 'tool.holder', '99999999'), ''); // left by a killed process
  const install = vi.fn(async (target) => mkdirSync(target));
  await cached('tool', words, install);
  await cached('tool', words, install);
  expect(install).toHaveBeenCalledTimes(1);
  expect(existsSync(join(folder, 'tool', 'half'))).toBe(false);
});

test('of several set-ups that meet a dead one’s lock together, one installs', async () => {
  mkdirSync(join(folder, 'tool.holder'));
  writeFileSync(join(folder, 'tool.holder', '99999999'), '');
  const script = `
    import { mkdirSync } from 'node:fs';
    import { setTimeout } from 'node:timers/promises';
    import { cached } from './scripts/setup/cache.js';
    await setTimeout(${Date.now() + 1000} - Date.now());
    await cached('tool', {}, async (target) => {
      console.log('installing');
      await setTimeout(300);
      mkdirSync(target);
    });`;
  const setUp = () => promisify(execFile)(process.execPath, ['--input-type=module', '-e', script]);
  const results = await Promise.all(Array.from({ length: 6 }, setUp));
  expect(results.map(({ stdout }) => stdout).join('')).toBe('installing\n');
  expect(readdirSync(folder)).toEqual(['tool']);
});

test('a step’s output is shown only if it fails', async () => {
  const written = vi.spyOn(process.stderr, 'write').mockImplementation(() => true);
  await run(process.execPath, ['-e', 'console.log("a table")']);
  await expect(
    run(process.execPath, ['-e', 'console.log("why"); process.exit(3)']),
  ).rejects.toThrow('failed (3)');
  expect(written.mock.calls.join()).toBe('why\n');
  written.mockRestore();
});

test('versions compare by number', () => {
  expect(hasVersion('emcc (like GCC) 4.0.10', '4.0.9')).toBe(true);
  expect(hasVersion('emcc 3.1.58', '4.0.9')).toBe(false);
  expect(hasVersion('', '4.0.9')).toBe(false);
});

// Stand-ins, alone on PATH, for programs that would take minutes or the network.
const emcc = (version, link) => `[ "$1" = --version ] && echo "emcc ${version}" || exit ${link}`;
const conda = '/bin/mkdir "$4"';
const git = `[ "$3" = --branch=4.0.9 ] && /bin/mkdir "$5" && echo '#!/bin/sh' > "$5/emsdk" && /bin/chmod +x "$5/emsdk"`;

test.each([
  ['path', { emcc: emcc('4.0.9', 0), micromamba: conda }],
  ['conda', { emcc: emcc('3.1.6', 0), mamba: conda }],
  ['conda', { emcc: emcc('4.0.10', 0), mamba: conda }],
  ['emsdk', { emcc: emcc('6.0.1', 0), git }],
  ['conda', { emcc: emcc('4.0.9', 1), conda }],
  ['emsdk', { git }],
  ['emsdk', { micromamba: 'exit 1', git }],
])('Emscripten comes by the %s route (%#)', async (route, programs) => {
  for (const [name, script] of Object.entries(programs)) {
    writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  vi.stubEnv('PATH', folder);
  vi.stubEnv('MAMBA_EXE', '');
  vi.stubEnv('CONDA_EXE', '');
  expect((await setUpEmscripten()).route).toBe(route);
});

/** Runs an npm script on a machine that is only pretended, with nothing on PATH to install with. */
function scriptAfter(pretence, ...args) {
  const options = { encoding: 'utf8', env: { CIRCLEWORK_CACHE: folder, PATH: folder } };
  const words = ['--import', `data:text/javascript,${pretence}`, 'scripts/main.js', ...args];
  return spawnSync(process.execPath, words, options);
}

test.each(['test', 'bench', 'fuzz'])('on Windows, %s stops at once and shows the way', (name) => {
  const windows = "Object.defineProperty(process, 'platform', { value: 'win32' })";
  const { status, stderr } = scriptAfter(windows, name);
  expect(status).toBe(1);
  expect(stderr).toMatch(new RegExp(`^\\s*.npm run ${name}. needs Linux.*wsl --install`, 's'));
  expect(readdirSync(folder)).toEqual([]);
});

test.each([
  ['18.20.4', false],
  ['20.18.3', false],
  ['20.19.0', true],
  ['21.7.3', false],
  ['22.11.0', false],
  ['22.12.0', true],
  ['23.11.0', false],
  ['26.0.0', true],
])('Node %s is accepted: %s', (version, isAccepted) => {
  const node = `Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
  expect(scriptAfter(node, 'test', 'nonsense').stderr).toContain(
    isAccepted ? 'no tests called "nonsense"' : `This is ${version}`,
  );
});

test('every folder of tests is a part, and so is every pack', () => {
  const { parts } = readChoice([]);
  const withTests = readdirSync('tests', { recursive: true })
    .filter((path) => /(\.test\.js|\.spec\.js|_test\.cpp)$/.test(path))
    .map((path) => path.split('/')[0]);
  expect(new Set(withTests)).toEqual(new Set(parts));
  expect(parts).toEqual(expect.arrayContaining(readdirSync('web/packs')));
});

test('parts can be chosen, with or without the slow cases', () => {
  expect(readChoice(['core'])).toEqual({ parts: ['core'], isLongPass: false, runsPrograms: false });
  expect(readChoice(['check', 'all', 'core'])).toEqual({
    parts: ['core', 'check'],
    isLongPass: true,
    runsPrograms: true,
  });
});

// Node 20 and 22 come with it. Unlike npm 11, it refuses a lock that leaves an optional peer unmet.
test.runIf(isLongPass)('npm 10 accepts the lock file', () => {
  for (const name of ['package.json', 'package-lock.json']) copyFileSync(name, join(folder, name));
  const args = ['--yes', 'npm@10.8.2', 'ci', '--dry-run', '--ignore-scripts'];
  const { status, stderr } = spawnSync('npx', args, { cwd: folder, encoding: 'utf8' });
  expect(status, stderr).toBe(0);
});
