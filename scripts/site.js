import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runnerImport } from 'vite';
import { buildClassicScript } from './classic-script.js';
import { filesUnder, manifest, root } from './setup/shell.js';

export const siteFolder = join(root, 'dist', 'site');
export const singleFiles = { plain: 'circlework.html', withPython: 'circlework-python.html' };

/**
 * @param {string | Uint8Array} content
 * @returns {import('node:crypto').Hash}
 */
function sha256(content) {
  return createHash('sha256').update(content);
}

/**
 * @param {[from: string, to: string][]} replacements
 * @returns {string} web/index.html after them, in ASCII, since a server may declare any encoding.
 */
function page(replacements) {
  /** @type {[from: string, to: string]} */
  const version = ['Circlework</span>', `Circlework ${manifest.version}</span>`];
  const html = [version, ...replacements].reduce(
    (text, [from, to]) => {
      if (!text.includes(from)) throw new Error(`web/index.html no longer has ${from}`);
      return text.replace(from, () => to);
    },
    readFileSync(join(root, 'web/index.html'), 'utf8'),
  );
  return html.replace(/\P{ASCII}/gu, (character) => `&#${character.codePointAt(0)};`);
}

/**
 * Lists what `folder` holds now, so it comes after every other file.
 * @param {string} folder
 * @returns {Promise<void>}
 */
export async function writeServiceWorker(folder) {
  const name = 'circlework-sw.js';
  const paths = filesUnder(folder).filter((path) => path !== name);
  const hashes = paths.map((path) => [
    path,
    `sha256-${sha256(readFileSync(join(folder, path))).digest('base64')}`,
  ]);
  const release = JSON.stringify({
    hashes: Object.fromEntries(hashes),
    // The runtimes are many times the size of the rest, and most visitors never run them.
    precached: paths.filter(
      (path) => !/^(python|cpp)\//.test(path) && path !== singleFiles.withPython,
    ),
    editors: paths.filter((path) => path.endsWith('/index.js')),
    large: paths.filter((path) => statSync(join(folder, path)).size > 2e6),
  });
  const script = await buildClassicScript('service-worker');
  writeFileSync(join(folder, name), `const release = ${release};\n${script}`);
}

/** @returns {string} */
const style = () => readFileSync(join(root, 'web/core/host/page.css'), 'utf8');
const styleTag = '<link rel="stylesheet" href="core/host/page.css" />';
const licencesLink =
  '<a href="NOTICES.txt"><span lang="en">Licences</span><span lang="ru">Лицензии</span></a>';
const scriptTag = '<script type="module" src="entries/script.ts"></script>';

/**
 * @param {import('../web/core/host/packing.js').SiteFiles} files
 * @param {string} notices
 * @returns {Promise<string>} The page with these files inside.
 */
export async function singleFile(files, notices) {
  /** @type {{ module: typeof import('../web/core/host/packing.js') }} */
  const { module: packing } = await runnerImport(join(root, 'web/core/host/packing.ts'));
  return page([
    [styleTag, `<style>${style()}</style>`],
    [licencesLink, packing.licencesTag(notices, files)],
    [scriptTag, await packing.packedTags(files)],
  ]);
}

/**
 * @param {Map<string, string>} scripts
 * @param {string} notices
 * @returns {Promise<void>}
 */
export async function writeSite(scripts, notices) {
  const script = scripts.get('circlework.js');
  // So that a browser's ordinary cache cannot pair a new page with an old script.
  const stamp = `?${sha256(script + style())
    .digest('hex')
    .slice(0, 8)}`;
  const files = {
    ...Object.fromEntries(scripts),
    // Chromium then compiles it off the page's thread. Inline, the same hint would slow it down.
    'circlework.js': `//# allFunctionsCalledOnLoad\n${script}`,
    'page.css': style(),
    'NOTICES.txt': `\uFEFF${notices}`, // plain text has no other way to name its encoding
    'index.html': page([
      [styleTag, `<link rel="stylesheet" href="page.css${stamp}" />`],
      [scriptTag, `<script src="circlework.js${stamp}"></script>`],
    ]),
    [singleFiles.plain]: await singleFile(scripts, notices),
  };
  rmSync(siteFolder, { recursive: true, force: true });
  mkdirSync(join(siteFolder, 'packs'), { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(siteFolder, name), text);
}

/**
 * @param {Map<string, string>} scripts
 * @param {string} notices
 * @returns {Promise<void>}
 */
export async function writePageWithPython(scripts, notices) {
  /** @type {import('../web/core/host/packing.js').SiteFiles} */
  const python = new Map();
  for (const name of filesUnder(join(siteFolder, 'python')))
    python.set(`python/${name}`, readFileSync(join(siteFolder, 'python', name)));
  const html = await singleFile(new Map([...python, ...scripts]), notices);
  writeFileSync(join(siteFolder, singleFiles.withPython), html);
}
