// `node scripts/clang-files.js CLANG OUT` makes the two large files of the site's cpp/ folder from
// the unpacked compiler. It is a process of its own, since it computes for a minute without a pause.
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { runnerImport } from 'vite';
import { root } from './setup/shell.js';

/** Of Clang's own headers. The rest are for other processors. */
const builtInHeaders =
  /^usr\/include\/(__std|std|float|limits|inttypes|iso646|tgmath|__float)[^/]*$/;
const libraryHeaders = /^usr\/include\/(wasm32-wasip1(?!\/fts)|c\+\+\/v1(?!\/__cxx03))\//;

/**
 * @param {string} folder
 * @param {string} prefix
 * @returns {[path: string, data: Uint8Array][]}
 */
function filesIn(folder, prefix) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile())
    .sort()
    .map((path) => [`${prefix}/${path.replaceAll(sep, '/')}`, readFileSync(join(folder, path))]);
}

const [clangFolder = '', out = ''] = process.argv.slice(2);
const sources = join(root, 'web/runners/cpp');
/** @type {{ module: typeof import('../web/runners/cpp/llvm.js') }} */
const { module: tools } = await runnerImport(join(sources, 'llvm.ts'));
/** @type {{ module: typeof import('../web/runners/cpp/commands.js') }} */
const { module: commands } = await runnerImport(join(sources, 'commands.ts'));

const files = Object.fromEntries([
  ...filesIn(join(clangFolder, 'usr'), 'usr').filter(
    ([path]) =>
      builtInHeaders.test(path) || libraryHeaders.test(path) || commands.linkedPaths.includes(path),
  ),
  ...filesIn(join(sources, 'library'), 'circlework'),
  ...filesIn(join(root, 'web/runners/checked'), 'circlework/circlework').filter(([path]) =>
    path.endsWith('.cpp'),
  ),
]);
const wasm = readFileSync(join(clangFolder, 'llvm.core.wasm'));
const llvm = new tools.Llvm(await WebAssembly.compile(wasm), files);

/**
 * @param {string[]} args
 * @returns {Uint8Array}
 */
function clang(...args) {
  const { hasFailed, printed, made } = llvm.run(commands.clang('-O2', ...args), {});
  if (hasFailed) throw new Error(printed);
  return made;
}

for (const name of commands.runtimeObjects) {
  files[`circlework/${name}.o`] = clang('-emit-obj', `/circlework/circlework/${name}.cpp`);
}
files[commands.precompiledPath] = clang(
  ...['-emit-pch', '-fno-pch-timestamp', '-fpch-instantiate-templates'],
  ...['-x', 'c++-header', `/${commands.preludePath}`],
);

// Gzip, since a browser undoes it natively. A host that saw ".gz" might do so a first time.
mkdirSync(out);
const archive = zipSync(files, { level: 0, mtime: '2000-01-01' });
writeFileSync(join(out, 'llvm.bin'), gzipSync(wasm, { level: 9 }));
writeFileSync(join(out, 'library.bin'), gzipSync(archive, { level: 9 }));
