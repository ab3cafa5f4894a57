// What people download: the site as a ZIP, the two single files, and the npm package.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runnerImport } from 'vite';
import { announce, filesUnder, findOnPath, manifest, root, run } from './setup/shell.js';
import { singleFiles, siteFolder } from './site.js';

/** @returns {Uint8Array} With the mark and the line ends that an old Notepad needs. */
function openingNote() {
  const text = readFileSync(join(root, 'docs/start-here.txt'), 'utf8');
  return Buffer.from(`\uFEFF${text.replace(/\r?\n/g, '\r\n')}`);
}

/** @returns {Promise<Uint8Array>} */
async function siteZip() {
  /** @type {{ module: typeof import('../web/packs/check/zip.js') }} */
  const { module: zip } = await runnerImport(join(root, 'web/packs/check/zip.ts'));
  const files = new Map([
    ['START-HERE.txt', openingNote()],
    ['LICENSE.txt', readFileSync(join(root, 'LICENSE'))],
  ]);
  for (const path of filesUnder(siteFolder)) files.set(path, readFileSync(join(siteFolder, path)));
  const blob = await zip.zipped([...files].map(([path, bytes]) => [`circlework/${path}`, bytes]));
  return new Uint8Array(await blob.arrayBuffer());
}

/**
 * Packs a copy, because in the checkout npm would run `prepare` and build everything again.
 * @param {string} folder
 * @returns {Promise<void>}
 */
export async function writePackage(folder) {
  const { scripts, devDependencies, overrides, ...published } = manifest;
  const copy = join(folder, 'package');
  mkdirSync(copy, { recursive: true });
  writeFileSync(join(copy, 'package.json'), `${JSON.stringify(published, null, 2)}\n`);
  for (const path of ['dist/lib', 'dist/site', 'docs', 'README.md', 'LICENSE']) {
    cpSync(join(root, path), join(copy, path), { recursive: true });
  }
  await run(findOnPath('npm') ?? 'npm', ['pack', '--offline', './package'], { cwd: folder });
  rmSync(copy, { recursive: true });
}

/**
 * @param {string} [folder]
 * @returns {Promise<void>}
 */
export async function writeRelease(folder = join(root, 'dist', 'release')) {
  announce(`Writing release ${manifest.version} to ${folder}`);
  rmSync(folder, { recursive: true, force: true });
  await writePackage(folder);
  writeFileSync(join(folder, `circlework-${manifest.version}-site.zip`), await siteZip());
  for (const name of Object.values(singleFiles)) cpSync(join(siteFolder, name), join(folder, name));
}
