import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { cached } from '../../scripts/setup/cache.js';
import { setUpEmscripten } from '../../scripts/setup/emscripten.js';
import { hasVersion, run } from '../../scripts/setup/shell.js';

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

test.skipIf(process.platform === 'win32').each([
  ['path', { emcc: emcc('4.0.9', 0), micromamba: conda }],
  ['conda', { emcc: emcc('3.1.6', 0), mamba: conda }],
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
