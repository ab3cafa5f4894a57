import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { cached } from '../../scripts/setup/cache.js';
import { setUpEmscripten } from '../../scripts/setup/emscripten.js';
import { hasVersion } from '../../scripts/setup/shell.js';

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

  writeFileSync(join(folder, 'tool.lock'), '99999999'); // left by a killed process
  const install = vi.fn(async (target) => mkdirSync(target));
  await cached('tool', words, install);
  await cached('tool', words, install);
  expect(install).toHaveBeenCalledTimes(1);
  expect(existsSync(join(folder, 'tool', 'half'))).toBe(false);
});

test('versions compare by number', () => {
  expect(hasVersion('emcc (like GCC) 4.0.10', '4.0.9')).toBe(true);
  expect(hasVersion('emcc 3.1.58', '4.0.9')).toBe(false);
  expect(hasVersion('', '4.0.9')).toBe(false);
});

// Stand-ins, alone on PATH, for programs that would take minutes or the network.
const emcc = (version, link) => `[ "$1" = --version ] && echo "emcc ${version}" || exit ${link}`;
const conda = '/bin/mkdir "$4"';
const git = `/bin/mkdir "$4" && echo '#!/bin/sh' > "$4/emsdk" && /bin/chmod +x "$4/emsdk"`;

test.skipIf(process.platform === 'win32').each([
  ['path', { emcc: emcc('4.0.9', 0), micromamba: conda }],
  ['conda', { emcc: emcc('3.1.6', 0), mamba: conda }],
  ['conda', { emcc: emcc('4.0.9', 1), conda }],
  ['emsdk', { git }],
])('Emscripten comes by the %s route (%#)', async (route, programs) => {
  for (const [name, script] of Object.entries(programs)) {
    writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  vi.stubEnv('PATH', folder);
  vi.stubEnv('MAMBA_EXE', '');
  vi.stubEnv('CONDA_EXE', '');
  expect((await setUpEmscripten()).route).toBe(route);
});
