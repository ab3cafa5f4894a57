import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { sourceFlags } from './compile.js';
import { checkIncludes } from './layers.js';
import { checkLineWidth } from './line-width.js';
import { runPackage } from './setup/packages.js';
import { announce, filesUnder, findOnPath, outputOf, root, run } from './setup/shell.js';
import { setUpClangTool, setUpLinter } from './setup/toolchain.js';

/** web/ holds the reference solutions. */
const cppFolders = ['cpp', 'tests', 'web'];

/**
 * @param {string[]} folders
 * @returns {string[]}
 */
export function cppFilesIn(...folders) {
  return folders.flatMap((folder) =>
    filesUnder(join(root, folder))
      .filter((file) => /\.[ch]pp$/.test(file))
      .map((file) => join(folder, file)),
  );
}

/**
 * @param {import('./setup/toolchain.js').Toolchain} tools
 * @param {string[]} chosen Files to check, or none for all.
 * @returns {Promise<void>}
 */
async function tidy(tools, chosen) {
  const clangTidy = await setUpClangTool('clang-tidy');
  const wasm = ['-msimd128', '-fwasm-exceptions'];
  const target = outputOf(findOnPath('em++', tools.env) ?? '', ['--cflags', ...wasm], tools.env);
  const flags = [
    ...(target.trim().match(/'[^']*'|\S+/g) ?? []).map((flag) => flag.replace(/^'|'$/g, '')),
    ...[...wasm, '-Wall', '-Wextra'],
    ...(await sourceFlags(tools)),
  ];
  const files = chosen.length > 0 ? chosen : cppFilesIn(...cppFolders);
  // No .cpp includes the headers that the page's compiler gives to programs.
  const queue = files.filter((file) => /\.cpp$|^web.*\.hpp$/.test(file));
  /** @type {unknown[]} */
  const failures = [];
  async function work() {
    for (let file = queue.pop(); file; file = queue.pop()) {
      // That folder stands in for g++'s headers, which the benchmark's baselines really use.
      const own = file.startsWith('web')
        ? ['-Iweb/packs/check/runners/gnu', '-idirafterweb/packs/check/runners/cpp/library']
        : [];
      await run(clangTidy, ['--quiet', file, '--', ...flags, ...own]).catch((error) =>
        failures.push(error),
      );
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (failures.length > 0) throw failures[0];
}

/**
 * @param {import('./setup/toolchain.js').Toolchain} tools
 * @param {string[]} chosen Files for clang-tidy, which takes minutes over all of them.
 * @returns {Promise<void>}
 */
export async function lint(tools, chosen) {
  announce('The direction of imports, the width of lines, Biome and tsc');
  checkIncludes();
  await runPackage('dependency-cruiser', ['web']);
  checkLineWidth();
  await runPackage('@biomejs/biome', ['ci', '--error-on-warnings']);
  await runPackage('typescript', []);
  await runPackage('typescript', ['-p', 'tsconfig.worker.json']);
  announce('Ruff and mypy');
  const ruff = await setUpLinter('ruff');
  await run(ruff, ['check', 'web', 'scripts']);
  await run(ruff, ['format', '--check', 'web', 'scripts']);
  await run(await setUpLinter('mypy'), []);
  announce('actionlint');
  const workflows = '.github/workflows';
  const files = filesUnder(join(root, workflows)).map((name) => `${workflows}/${name}`);
  await run(await setUpLinter('actionlint'), files);
  announce('clang-format and clang-tidy');
  const clangFormat = await setUpClangTool('clang-format');
  await run(clangFormat, ['--dry-run', '--Werror', ...cppFilesIn(...cppFolders)]);
  await tidy(tools, chosen);
}

/** @returns {Promise<void>} */
export async function format() {
  await run(await setUpClangTool('clang-format'), ['-i', ...cppFilesIn(...cppFolders)]);
  await run(await setUpLinter('ruff'), ['format', 'web', 'scripts']);
  await runPackage('@biomejs/biome', ['check', '--write']);
}
