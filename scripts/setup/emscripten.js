import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cached, isCached } from './cache.js';
import { condaEnvironment, findConda } from './conda.js';
import {
  announce,
  findOnPath,
  isWindows,
  orNothing,
  outputOf,
  run,
  versionIn,
  withPath,
} from './shell.js';

/**
 * No other is accepted. Some earlier versions return large uint64 values as negative, and later ones
 * have renamed libraries that the page's compiler is given.
 */
const version = '4.0.9';
const emsdkName = `emsdk-${version}`;

/** @typedef {{ route: 'path' | 'conda' | 'emsdk', env: NodeJS.ProcessEnv }} Emscripten */

/** @returns {Promise<Emscripten | undefined>} */
async function fromPath() {
  const emcc = findOnPath('emcc');
  if (!emcc) return undefined;
  const banner = outputOf(emcc, ['--version']);
  if (versionIn(banner) !== version) {
    announce(`Not using ${emcc}: Circlework is built with version ${version}`);
    return undefined;
  }
  // The version is not enough: an installation with too old a Binaryen cannot link at -O3.
  const id = createHash('sha256').update(`${emcc}${banner}`).digest('hex').slice(0, 12);
  const words = { doing: `Trying ${emcc}`, advice: 'Looking for another Emscripten.' };
  await cached(`emcc-check-${id}`, words, async (folder) => {
    mkdirSync(folder);
    writeFileSync(join(folder, 'check.c'), 'int main(void) { return 0; }\n');
    const flags = ['-O3', '-msimd128', '-Wno-version-check', '--emit-tsd=check.d.ts'];
    await run(emcc, ['check.c', ...flags, '-o', 'check.js'], { cwd: folder });
  });
  return { route: 'path', env: process.env };
}

/** @returns {Promise<Emscripten>} */
async function fromConda() {
  const emscripten = await condaEnvironment(`emscripten-${version}`, [`emscripten=${version}`]);
  // That package pins Binaryen 117, which lacks an option that an -O3 link passes.
  const binaryen = await condaEnvironment('binaryen-121', ['binaryen=121']);
  const env = { ...withoutOtherSdk(), EM_BINARYEN_ROOT: binaryen.prefix };
  return { route: 'conda', env: withPath(emscripten.path, env) };
}

/** @returns {Promise<Emscripten>} */
async function fromEmsdk() {
  const words = {
    doing: `Installing the official emsdk ${version}`,
    advice:
      'It needs git, Python 3 and the network. ' +
      `Or install micromamba, or put an emcc ${version} on PATH.`,
  };
  const sdk = await cached(emsdkName, words, async (folder) => {
    // At the tag, because its head needs Python 3.10.
    const repository = 'https://github.com/emscripten-core/emsdk.git';
    await run('git', ['clone', '--depth=1', `--branch=${version}`, repository, folder]);
    const emsdk = join(folder, isWindows ? 'emsdk.bat' : 'emsdk');
    await run(emsdk, ['install', version], { cwd: folder });
    await run(emsdk, ['activate', version], { cwd: folder });
  });
  const env = { ...withoutOtherSdk(), EM_CONFIG: join(sdk, '.emscripten') };
  return { route: 'emsdk', env: withPath([join(sdk, 'upstream', 'emscripten')], env) };
}

/** @returns {NodeJS.ProcessEnv} The environment without the settings of an SDK that was passed over. */
function withoutOtherSdk() {
  const entries = Object.entries(process.env);
  return Object.fromEntries(entries.filter(([name]) => !/^(EM_|EMSDK)/.test(name)));
}

/** @returns {Promise<Emscripten>} */
export async function setUpEmscripten() {
  // conda-forge has no build for some machines. Once the emsdk is there, it is not asked again.
  const triesConda = findConda() && !isCached(emsdkName);
  return (
    (await orNothing(fromPath())) ??
    (triesConda ? await orNothing(fromConda()) : undefined) ??
    fromEmsdk()
  );
}
