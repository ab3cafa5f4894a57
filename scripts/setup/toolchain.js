import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { cached } from './cache.js';
import { condaEnvironment, findConda } from './conda.js';
import { cloneRelease, downloadCmake, downloadNinja } from './downloads.js';
import { setUpEmscripten } from './emscripten.js';
import { findOnPath, hasVersion, outputOf, StepError } from './shell.js';

/** @typedef {{ cmake: string, ninja: string, headers: string[] }} BuildTools */
/** @typedef {BuildTools & { env: NodeJS.ProcessEnv }} Toolchain `env` is for compiling only: its PATH may hold another Node. */

/** @returns {string | undefined} */
function findCmake() {
  const cmake = findOnPath('cmake');
  return cmake && hasVersion(outputOf(cmake, ['--version']), '3.20') ? cmake : undefined;
}

/**
 * A folder that holds just this library: a system's include folder would hide Emscripten's libc.
 * @param {string} library
 * @param {string} header One that tells a recent enough version.
 * @returns {Promise<string | undefined>}
 */
async function findHeaders(library, header) {
  const prefixes = [process.env.CONDA_PREFIX, '/usr/local', '/opt/homebrew', '/usr'];
  const found = prefixes
    .flatMap((prefix) => (prefix ? [join(prefix, 'include', library)] : []))
    .find((folder) => existsSync(join(folder, header)));
  if (!found) return undefined;
  const words = { doing: `Linking ${found}`, advice: 'Check that the cache folder is writable.' };
  return cached(`link${found.replace(/\W+/g, '-')}`, words, async (folder) => {
    mkdirSync(folder);
    symlinkSync(found, join(folder, library), 'junction');
  });
}

/** @returns {Promise<BuildTools>} */
async function toolsFromConda() {
  const packages = ['cmake=4', 'ninja=1', 'libboost-headers=1.91', 'doctest=2.5'];
  const { path, include } = await condaEnvironment('build-tools-1', packages);
  const bin = path[0] ?? '';
  return { cmake: join(bin, 'cmake'), ninja: join(bin, 'ninja'), headers: [include] };
}

/** @returns {Promise<string[]>} */
async function cloneBoost() {
  const multiprecision = await cloneRelease('boostorg/multiprecision', 'boost-1.87.0');
  const config = await cloneRelease('boostorg/config', 'boost-1.87.0');
  return [join(multiprecision, 'include'), join(config, 'include')];
}

/** @returns {Promise<BuildTools>} What the machine has, and the rest from conda or the makers. */
async function findOrInstallTools() {
  let cmake = findCmake();
  const ninja = findOnPath('ninja');
  const boost = await findHeaders('boost', 'multiprecision/detail/standalone_config.hpp');
  const doctest = await findHeaders('doctest', 'doctest.h');
  if (!(cmake && ninja && boost && doctest) && findConda()) return toolsFromConda();
  cmake ??= await downloadCmake();
  return {
    cmake,
    ninja: ninja ?? (await downloadNinja(cmake)),
    headers: [
      ...(boost ? [boost] : await cloneBoost()),
      doctest ?? (await cloneRelease('doctest/doctest', 'v2.4.12')),
    ],
  };
}

/** @returns {Promise<Toolchain>} */
export async function setUpToolchain() {
  const { route, env } = await setUpEmscripten();
  return { env, ...(await (route === 'conda' ? toolsFromConda() : findOrInstallTools())) };
}

/**
 * Layout and findings change between versions, so one is pinned.
 * @param {'clang-format' | 'clang-tidy' | 'clang++'} name
 * @returns {Promise<string>}
 */
export async function setUpClangTool(name) {
  const found = [findOnPath(`${name}-21`), findOnPath(name)].find(
    (tool) => tool && /version 21\./.test(outputOf(tool, ['--version'])),
  );
  if (found) return found;
  if (!findConda()) throw new StepError(`Put ${name} 21 on PATH, or install micromamba.`);
  const packages = ['clang-format=21', 'clang-tools=21', 'clangxx=21', 'compiler-rt=21'];
  return join((await condaEnvironment('clang-21', packages)).prefix, 'bin', name);
}
