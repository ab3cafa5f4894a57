// `node scripts/clang-files.js CLANG OUT` makes the two large files of the site's cpp/ folder from
// the unpacked compiler and the Emscripten on PATH. It is a process of its own, since it computes for
// a minute without a pause.
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { runnerImport } from 'vite';
import { findOnPath, outputOf, root, run } from './setup/shell.js';

/** Of Clang's own headers. The rest are for other processors. */
const builtInHeaders = /^clang\/(__std|std|float|limits|inttypes|iso646|tgmath|__float)[^/]*$/;
/** Of Emscripten's. The rest are for graphics, sound, networks and its own interfaces. */
const libraryHeaders =
  /^usr\/include\/([^/]+$|(c\+\+|bits|sys|wasi|emscripten)\/|compat\/(?!.*intrin|arm))/;
/** Templates include these without using them, so an empty file will do. */
const unusedHeaders = [
  ...['imm', 'x86', 'emm', 'xmm', 'smm', 'nmm'].map((name) => `${name}intrin.h`),
  ...['rope', 'numeric', 'algorithm', 'pb_ds/detail/standard_policies.hpp'].map(
    (name) => `ext/${name}`,
  ),
  ...['hash_policy', 'priority_queue', 'trie_policy'].map((name) => `ext/pb_ds/${name}.hpp`),
];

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
const sources = join(root, 'web/packs/check/runners/cpp');
/** @type {{ module: typeof import('../web/packs/check/runners/cpp/llvm.js') }} */
const { module: tools } = await runnerImport(join(sources, 'llvm.ts'));
/** @type {{ module: typeof import('../web/packs/check/runners/cpp/commands.js') }} */
const { module: commands } = await runnerImport(join(sources, 'commands.ts'));
/** @type {{ module: typeof import('../web/packs/check/runners/cpp/wasm/bytes.js') }} */
const { module: bytes } = await runnerImport(join(sources, 'wasm/bytes.ts'));
/** @type {{ module: typeof import('../web/packs/check/zip.js') }} */
const { module: zip } = await runnerImport(join(sources, '../../zip.ts'));
/** @type {{ module: typeof import('../web/core/host/compression.js') }} */
const { module: zlib } = await runnerImport(join(root, 'web/core/host/compression.ts'));

/**
 * @param {string} tool One of Emscripten's.
 * @returns {string}
 */
const pathOf = (tool) => findOnPath(tool) ?? tool;

/**
 * Lowers a module's maximum from 4 GB. That is the end of its memory section, and takes three bytes.
 * @param {Uint8Array} wasm
 * @param {number} pages
 * @returns {void}
 */
function limitMemory(wasm, pages) {
  const memorySection = 5;
  const from = new bytes.Reader(wasm.subarray(8));
  while (from.byte() !== memorySection) from.sized();
  const maximum = from.sized().subarray(-3);
  if (new bytes.Reader(maximum).number() !== 2 ** 16) throw new Error('Clang has another memory.');
  maximum.set([128 + (pages % 128), 128 + ((pages >> 7) % 128), pages >> 14]);
}

await run(pathOf('embuilder'), ['--wasm64', 'build', ...commands.libraries]);
const sysroot = join(outputOf(pathOf('em-config'), ['CACHE']).trim(), 'sysroot');

/** @type {Record<string, Uint8Array>} */
const files = Object.fromEntries([
  ...filesIn(join(clangFolder, 'usr/include'), 'clang').filter(([path]) =>
    builtInHeaders.test(path),
  ),
  ...filesIn(join(sysroot, 'include'), 'usr/include').filter(([path]) => libraryHeaders.test(path)),
  ...unusedHeaders.map((name) => [`circlework/${name}`, new Uint8Array()]),
  ...filesIn(join(sources, 'library'), 'circlework'),
  ...filesIn(join(sources, '../gnu'), 'circlework'),
  ...filesIn(join(sources, '../checked'), 'circlework/circlework').filter(([path]) =>
    path.endsWith('.cpp'),
  ),
]);
mkdirSync(out);
for (const name of commands.libraries) {
  // Most of a library is debugging data.
  const stripped = join(out, `${name}.a`);
  await run(pathOf('emstrip'), [
    '-S',
    join(sysroot, 'lib/wasm64-emscripten', `${name}.a`),
    '-o',
    stripped,
  ]);
  files[`usr/lib/${name}.a`] = readFileSync(stripped);
  rmSync(stripped);
}
const wasm = readFileSync(join(clangFolder, 'llvm.core.wasm'));
limitMemory(wasm, tools.maxToolBytes / 2 ** 16);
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

const archive = await zip.zipped(Object.entries(files), {
  level: 0,
  lastModDate: new Date(2000, 0),
});
// Gzip, since a browser undoes it natively. A host that saw ".gz" might do so a first time.
// Not Node's own zlib, with which the size that the page states would vary from one Node to the next.
writeFileSync(join(out, 'llvm.bin'), await zlib.compressed(wasm, 'gzip'));
writeFileSync(join(out, 'library.bin'), await zlib.compressed(archive, 'gzip'));
