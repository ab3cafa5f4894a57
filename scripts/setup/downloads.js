// Tools from their makers' releases, for a machine that has neither them nor conda.
import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cached } from './cache.js';
import { isWindows, run, StepError } from './shell.js';

const isArm = process.arch === 'arm64';
const isMac = process.platform === 'darwin';

/**
 * @param {string} url
 * @param {string} folder
 * @returns {Promise<string>} The file.
 */
async function download(url, folder) {
  const response = await fetch(url);
  if (!response.ok) throw new StepError(`${url} answered ${response.status}.`);
  mkdirSync(folder);
  const file = join(folder, url.slice(url.lastIndexOf('/') + 1));
  writeFileSync(file, new Uint8Array(await response.arrayBuffer()));
  return file;
}

/**
 * @param {string} what
 * @returns {{ doing: string, advice: string }}
 */
function wordsFor(what) {
  return {
    doing: `Downloading ${what}`,
    advice: `Check the network, or install ${what} or micromamba with your package manager.`,
  };
}

/** @returns {Promise<string>} The program. */
export async function downloadCmake() {
  const version = '3.31.6';
  let build = `linux-${isArm ? 'aarch64' : 'x86_64'}.tar.gz`;
  if (isMac) build = 'macos-universal.tar.gz';
  if (isWindows) build = `windows-${isArm ? 'arm64' : 'x86_64'}.zip`;
  const url = `https://github.com/Kitware/CMake/releases/download/v${version}/cmake-${version}-${build}`;
  const folder = await cached(`cmake-${version}`, wordsFor('CMake'), async (target) =>
    run('tar', ['-xf', await download(url, target), '--strip-components=1'], { cwd: target }),
  );
  return join(folder, isMac ? 'CMake.app/Contents' : '', 'bin', isWindows ? 'cmake.exe' : 'cmake');
}

/**
 * @param {string} cmake Unpacks the ZIP file.
 * @returns {Promise<string>} The program.
 */
export async function downloadNinja(cmake) {
  const version = '1.12.1';
  let build = isArm ? 'linux-aarch64' : 'linux';
  if (isMac) build = 'mac';
  if (isWindows) build = isArm ? 'winarm64' : 'win';
  const url = `https://github.com/ninja-build/ninja/releases/download/v${version}/ninja-${build}.zip`;
  const program = isWindows ? 'ninja.exe' : 'ninja';
  const folder = await cached(`ninja-${version}`, wordsFor('Ninja'), async (target) => {
    await run(cmake, ['-E', 'tar', 'xf', await download(url, target)], { cwd: target });
    chmodSync(join(target, program), 0o755);
  });
  return join(folder, program);
}
