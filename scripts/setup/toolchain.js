import { join } from 'node:path';
import { cacheFolder } from './cache.js';
import { condaEnvironment, findConda } from './conda.js';
import { downloadCmake, downloadNinja } from './downloads.js';
import { setUpEmscripten } from './emscripten.js';
import { findOnPath, hasVersion, orNothing, outputOf, root, StepError } from './shell.js';

/**
 * @typedef {object} BuildTools
 * @property {string} cmake
 * @property {string} ninja
 * @property {string | undefined} ccache
 * @property {string} [libraries] A folder with Boost and doctest. Without one, CMake fetches them.
 */
/**
 * `env` is for compiling only: its PATH may hold another Node.
 * @typedef {BuildTools & { env: NodeJS.ProcessEnv }} Toolchain
 */

/** @returns {Promise<BuildTools>} */
async function toolsFromConda() {
  const packages = ['cmake=4', 'ninja=1', 'ccache=4', 'libboost-headers=1.91', 'doctest=2.5'];
  const { prefix } = await condaEnvironment('build-tools-2', packages);
  /** @param {string} name */
  const program = (name) => join(prefix, 'bin', name);
  return {
    cmake: program('cmake'),
    ninja: program('ninja'),
    ccache: program('ccache'),
    libraries: prefix,
  };
}

/** @returns {Promise<BuildTools>} What the machine has, and the rest from the makers. */
async function toolsWithoutConda() {
  const found = findOnPath('cmake');
  const isRecent = found && hasVersion(outputOf(found, ['--version']), '3.20');
  const cmake = isRecent ? found : await downloadCmake();
  const ninja = findOnPath('ninja') ?? (await downloadNinja(cmake));
  return { cmake, ninja, ccache: findOnPath('ccache') };
}

/** @returns {Promise<Toolchain>} */
export async function setUpToolchain() {
  const { env } = await setUpEmscripten();
  const tools = (findConda() && (await orNothing(toolsFromConda()))) || (await toolsWithoutConda());
  // Paths are made relative, so that every clone finds what another has compiled.
  const caching = tools.ccache && {
    EM_COMPILER_WRAPPER: tools.ccache,
    CCACHE_DIR: join(cacheFolder(), 'ccache'),
    CCACHE_MAXSIZE: '500M',
    CCACHE_BASEDIR: root,
    CCACHE_NOHASHDIR: '1',
  };
  return { ...tools, env: { ...env, ...caching } };
}

/**
 * @param {'ruff' | 'mypy' | 'actionlint'} name
 * @returns {Promise<string>}
 */
export async function setUpLinter(name) {
  if (findConda()) {
    const packages = ['ruff=0.16', 'mypy=2.3', 'actionlint=1'];
    const { prefix } = await condaEnvironment('linters-1', packages);
    return join(prefix, 'bin', name);
  }
  const found = findOnPath(name);
  if (!found) throw new StepError(`Put ${name} on PATH, or install micromamba.`);
  return found;
}

/**
 * Layout and findings change between versions, so one is pinned. Before 22, clang-tidy spends
 * most of its time in the standard headers.
 * @param {'clang-format' | 'clang-tidy' | 'clang++'} name
 * @returns {Promise<string>}
 */
export async function setUpClangTool(name) {
  const found = [findOnPath(`${name}-22`), findOnPath(name)].find(
    (tool) => tool && /version 22\./.test(outputOf(tool, ['--version'])),
  );
  if (found) return found;
  if (!findConda()) throw new StepError(`Put ${name} 22 on PATH, or install micromamba.`);
  const environment =
    name === 'clang++'
      ? condaEnvironment('clangxx-22', ['clangxx=22', 'compiler-rt=22'])
      : condaEnvironment('clang-tools-22', ['clang=22', 'clang-format=22', 'clang-tools=22']);
  return join((await environment).prefix, 'bin', name);
}
