// The site's python/ and cpp/ folders: an editor and a runtime, which the page loads on request.
import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'vite';
import { noticeOf, section } from './notices.js';
import { setUpPythonLibrary } from './python-library.js';
import { setUpClangFiles } from './setup/clang.js';
import { root } from './setup/shell.js';
import { target } from './target.js';

/** @typedef {import('./setup/toolchain.js').Toolchain} Toolchain */

/**
 * @param {string} runtime
 * @returns {string} The licence texts that its packages come without, which are kept here.
 */
function keptLicences(runtime) {
  const folder = join(root, 'web/packs/check/runners', runtime, 'licences');
  const texts = readdirSync(folder)
    .filter((file) => file !== 'README.txt')
    .map((file) => section(basename(file, '.txt'), join(folder, file)));
  return [readFileSync(join(folder, 'README.txt')), ...texts].join('\n');
}

/**
 * @param {string} entry
 * @param {string} fileName
 * @param {string} outDir
 * @param {number} downloadBytes
 * @returns {Promise<string[]>} The folders of the packages that went into it.
 */
async function bundleEntry(entry, fileName, outDir, downloadBytes) {
  /** @type {string[]} */
  const packages = [];
  await build({
    configFile: false,
    root,
    logLevel: 'warn',
    define: { DOWNLOAD_BYTES: downloadBytes },
    plugins: [
      {
        // Or Vite would put a copy of Pyodide's wasm into the worker.
        name: 'no-own-address',
        enforce: 'pre',
        transform: (code, id) =>
          id.endsWith('pyodide.asm.mjs') ? code.replaceAll('import.meta.url', '""') : undefined,
      },
      {
        name: 'list-packages',
        transform: (_, id) =>
          void packages.push(...(id.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [])),
      },
    ],
    build: {
      outDir,
      emptyOutDir: false,
      target,
      // A sandboxed frame can start a worker only from a classic script.
      lib: {
        entry,
        name: 'worker',
        formats: [fileName === 'index.js' ? 'es' : 'iife'],
        fileName: () => fileName,
      },
      // Pyodide imports these only when it runs in Node.
      rolldownOptions: {
        external: [/^node:/, 'ws'],
        checks: { eval: false, commonJsVariableInEsm: false, emptyImportMeta: false },
        output: { minify: true },
      },
    },
  });
  return packages;
}

/**
 * @param {string} site
 * @param {string} runtime
 * @param {string[]} workers
 * @param {string[]} fetched The files that its worker fetches, behind a progress bar.
 * @returns {Promise<void>}
 */
async function writeFolder(site, runtime, workers, fetched) {
  const folder = join(site, runtime);
  const bytes = fetched.reduce((sum, file) => sum + statSync(file).size, 0);
  const packages = await bundleEntry(
    `web/entries/runtimes/${runtime}.ts`,
    'index.js',
    folder,
    bytes,
  );
  for (const name of workers) {
    const entry = `web/packs/check/runners/${runtime}/${name}.ts`;
    packages.push(...(await bundleEntry(entry, `${name}.js`, folder, bytes)));
  }
  for (const file of fetched) copyFileSync(file, join(folder, basename(file)));
  const notices = [keptLicences(runtime), ...[...new Set(packages)].sort().map(noticeOf)];
  writeFileSync(join(folder, 'NOTICES.txt'), `\uFEFF${notices.join('\n')}`);
}

/** @type {Record<'python' | 'cpp', (site: string, tools: Toolchain) => Promise<void>>} */
export const writeRuntime = {
  async python(site) {
    const pyodide = join(root, 'node_modules', 'pyodide');
    const own = ['pyodide.asm.wasm', 'pyodide-lock.json'].map((file) => join(pyodide, file));
    await writeFolder(site, 'python', ['worker'], [...own, await setUpPythonLibrary()]);
  },
  async cpp(site, tools) {
    await writeFolder(site, 'cpp', ['worker', 'compiler'], await setUpClangFiles(tools));
  },
};
