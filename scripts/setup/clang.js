// Clang built for wasm. It is no dependency in package.json, or every install would wait for it.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { cached, isCached } from './cache.js';
import { findOnPath, root, run, StepError } from './shell.js';

/**
 * Neither LLVM nor Debian nor conda-forge publishes a Clang that itself runs in wasm.
 * With another version, renew web/packs/check/runners/cpp/licences too.
 */
const clang = {
  name: '@yowasp/clang',
  version: '22.0.0-git20695-13',
  sha512:
    'nNIUdoQKrttdSEvO7gpkgczB1fhRtiWEqxYNJHloD9EBf0HBu1bvcYnkTYTmUacXDItRGTFWnogWKnfSe+04Cg==',
};

/** @returns {Promise<string>} A folder with llvm.core.wasm and usr/. */
function setUpClang() {
  const words = {
    doing: 'Downloading Clang for the browser',
    advice: 'It needs the npm registry.',
  };
  return cached(`wasm-clang-${clang.version}`, words, async (cwd) => {
    mkdirSync(join(cwd, 'usr'), { recursive: true });
    await run(findOnPath('npm') ?? 'npm', ['pack', `${clang.name}@${clang.version}`], { cwd });
    const archive = readdirSync(cwd).find((name) => name.endsWith('.tgz')) ?? '';
    const hash = createHash('sha512').update(readFileSync(join(cwd, archive)));
    if (hash.digest('base64') !== clang.sha512) throw new StepError(`${archive} has another hash.`);
    await run('tar', ['-xf', archive, '--strip-components=2', 'package/gen'], { cwd });
    await run('tar', ['-xf', 'llvm-resources.tar', '-C', 'usr'], { cwd });
    for (const name of [archive, 'llvm-resources.tar']) rmSync(join(cwd, name));
  });
}

/** @returns {string} A cache folder's name, which changes with whatever goes into the large files. */
function filesName() {
  const sources = readdirSync(join(root, 'web/packs/check/runners'), {
    recursive: true,
    encoding: 'utf8',
  })
    .filter((path) => /\.[ch]p*$/.test(path))
    .map((path) => join('web/packs/check/runners', path))
    .sort();
  sources.push(
    'web/packs/check/runners/cpp/commands.ts',
    'web/packs/check/runners/cpp/llvm.ts',
    'web/packs/check/runners/rules.ts',
    'web/packs/check/zip.ts',
    'web/core/host/compression.ts',
    'scripts/clang-files.js',
  );
  const hash = createHash('sha256').update(clang.version);
  for (const path of sources) hash.update(readFileSync(join(root, path)));
  return `wasm-clang-files-${hash.digest('hex').slice(0, 12)}`;
}

/** @returns {boolean} */
export function hasClangFiles() {
  return isCached(filesName());
}

/**
 * @param {import('./toolchain.js').Toolchain} tools
 * @returns {Promise<string[]>} The two large files of the site's cpp/ folder.
 */
export async function setUpClangFiles({ env }) {
  const words = { doing: 'Precompiling the C++ library', advice: 'It needs about 2 GB of memory.' };
  const folder = await cached(filesName(), words, async (target) =>
    run(process.execPath, ['scripts/clang-files.js', await setUpClang(), target], { env }),
  );
  return ['llvm.bin', 'library.bin'].map((name) => join(folder, name));
}
