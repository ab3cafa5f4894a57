import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { announce, findOnPath, root, run } from './setup/shell.js';

/** @typedef {import('./setup/toolchain.js').Toolchain} Toolchain */
/** @typedef {'release' | 'sanitize'} Variant */

/**
 * @param {Toolchain} tools
 * @param {Variant} variant
 * @returns {Promise<string>} The build folder.
 */
async function configure(tools, variant) {
  const folder = join(root, 'build', variant);
  const emcmake = findOnPath('emcmake', tools.env) ?? 'emcmake';
  const args = [
    tools.cmake,
    ...['-S', root, '-B', folder, '-G', 'Ninja', `-DCMAKE_MAKE_PROGRAM=${tools.ninja}`],
    `-DCMAKE_CROSSCOMPILING_EMULATOR=${process.execPath}`,
    ...['BOOST_MULTIPRECISION', 'BOOST_CONFIG', 'DOCTEST'].map(
      (library) => `-DFETCHCONTENT_SOURCE_DIR_${library}=${tools.libraries ?? ''}`,
    ),
    `-DCIRCLEWORK_SANITIZE=${variant === 'sanitize'}`,
  ];
  // CMake cannot change compilers in place, or be trusted after an interrupted first run.
  const stamp = join(folder, 'configured-with');
  const recipe = [emcmake, ...args].join('\n');
  if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== recipe) {
    rmSync(folder, { recursive: true, force: true });
    await run(emcmake, args, { env: tools.env });
    writeFileSync(stamp, recipe);
  }
  return folder;
}

/**
 * @param {Toolchain} tools
 * @returns {Promise<string[]>} What another compiler needs to read the sources.
 */
export async function sourceFlags(tools) {
  const folders = readFileSync(join(await configure(tools, 'release'), 'libraries.txt'), 'utf8');
  const libraries = [...new Set(folders.split(';'))].map((folder) => `-isystem${folder}`);
  return ['-std=c++20', '-DBOOST_MP_STANDALONE', '-Icpp', ...libraries];
}

/**
 * @param {Toolchain} tools
 * @param {Variant} variant
 * @param {string[]} targets Of CMakeLists.txt.
 * @returns {Promise<string>} The build folder.
 */
export async function compile(tools, variant, ...targets) {
  announce(
    `Compiling ${targets.join(' and ')} (${variant}); the first link also builds system libraries`,
  );
  const folder = await configure(tools, variant);
  const jobs = String(availableParallelism());
  await run(tools.cmake, ['--build', folder, '--target', ...targets, '-j', jobs], {
    env: tools.env,
  });
  for (const target of targets.filter((one) => !one.endsWith('_tests'))) {
    // Embind types a string field as it may go in, which is as bytes too. Here it is always text.
    const types = join(folder, `${target}.d.ts`);
    writeFileSync(
      types,
      readFileSync(types, 'utf8').replace(/(?<=type EmbindString = ).*/, 'string;'),
    );
  }
  return folder;
}

/**
 * @param {Toolchain} tools
 * @param {Variant} variant
 * @param {string[]} parts 'core', 'judge' or both.
 * @returns {Promise<void>}
 */
export async function testCpp(tools, variant, parts) {
  const targets = parts.map((part) => `${part}_tests`);
  const folder = await compile(tools, variant, ...targets);
  const ctest = join(dirname(tools.cmake), 'ctest');
  const args = ['--test-dir', folder, '--verbose', '--parallel', '2', '-R', targets.join('|')];
  await run(ctest, args, { stdio: 'inherit' });
}
