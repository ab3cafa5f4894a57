// The site's python/ folder: the editor and Pyodide, which the page loads only on request.
import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'vite';
import { root } from './setup/shell.js';
import { target } from './target.js';

const pyodide = join(root, 'node_modules', 'pyodide');
const fetchedByPyodide = ['pyodide.asm.wasm', 'python_stdlib.zip', 'pyodide-lock.json'];

/** @returns {string} Pyodide's package has no licence texts, so they are kept here. */
function pyodideLicences() {
  const folder = join(root, 'web/languages/python/licences');
  const texts = readdirSync(folder)
    .filter((file) => file !== 'README.txt')
    .map(
      (file) =>
        `${'-'.repeat(80)}\n${basename(file, '.txt')}\n\n${readFileSync(join(folder, file))}`,
    );
  return [readFileSync(join(folder, 'README.txt')), ...texts].join('\n');
}

/**
 * @param {string} folder A package's.
 * @returns {string}
 */
function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const text =
    name === 'pyodide' ? pyodideLicences() : readFileSync(join(folder, 'LICENSE'), 'utf8');
  return `${'='.repeat(80)}\n${name} ${version}: ${license}\n\n${text.trim()}\n`;
}

/**
 * @param {string} outDir
 * @param {string} name The entry in web/languages/python.
 * @returns {Promise<string[]>} The folders of the packages that went into it.
 */
async function bundleEntry(outDir, name) {
  const bytes = fetchedByPyodide.reduce((sum, file) => sum + statSync(join(pyodide, file)).size, 0);
  /** @type {string[]} */
  const packages = [];
  await build({
    configFile: false,
    root,
    logLevel: 'warn',
    define: { PYTHON_BYTES: bytes },
    plugins: [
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
      lib: {
        entry: `web/languages/python/${name}.ts`,
        formats: ['es'],
        fileName: () => `${name}.js`,
      },
      // Pyodide imports these only when it runs in Node.
      rolldownOptions: { external: [/^node:/, 'ws'], output: { minify: true } },
    },
  });
  return packages;
}

/**
 * @param {string} siteFolder
 * @returns {Promise<void>}
 */
export async function writePython(siteFolder) {
  const folder = join(siteFolder, 'python');
  const packages = [
    ...(await bundleEntry(folder, 'index')),
    ...(await bundleEntry(folder, 'worker')),
  ];
  for (const file of fetchedByPyodide) copyFileSync(join(pyodide, file), join(folder, file));
  // Some hosts do not serve .mjs as JavaScript.
  copyFileSync(join(pyodide, 'pyodide.asm.mjs'), join(folder, 'pyodide.asm.js'));
  const notices = [...new Set(packages)].sort().map(noticeOf);
  writeFileSync(join(folder, 'NOTICES.txt'), `\uFEFF${notices.join('\n')}`);
}
