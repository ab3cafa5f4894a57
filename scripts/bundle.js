import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { collectNotices } from './notices.js';
import { runPackage } from './setup/packages.js';
import { announce, root } from './setup/shell.js';

const banner =
  '/*! Circlework (MIT). Includes Lit (BSD-3-Clause, Google LLC), Emscripten and others: see NOTICES.txt */\n';

/**
 * @param {string} path
 * @returns {string}
 */
function read(path) {
  return readFileSync(join(root, path), 'utf8');
}

/**
 * ASCII runs the same on a host page in any encoding, and without these two openings a script can
 * stand inside HTML.
 * @param {string} script
 * @returns {string}
 */
function portable(script) {
  /** @param {string} character */
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return script.replace(/[\u0080-\uffff]|<(?=!--|\/script)/gi, escaped);
}

/**
 * @param {string} page
 * @param {[from: string, to: string][]} replacements
 * @returns {string}
 */
function rewrite(page, replacements) {
  return replacements.reduce((text, [from, to]) => {
    if (!text.includes(from)) throw new Error(`web/index.html no longer has ${from}`);
    return text.replace(from, () => to);
  }, page);
}

/** @param {string} notices */
function writeSite(notices) {
  const template = read('web/index.html');
  const style = read('web/page.css');
  const element = banner + portable(read('build/scripts/circlework.js'));
  const page = portable(read('build/scripts/page.js'));
  const elementTag = '<script type="module" src="embed.ts"></script>';
  const pageTag = '<script type="module" src="page.ts"></script>';
  const noticesAsHtml = notices.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  const files = {
    'circlework.js': element,
    'page.js': page,
    'page.css': style,
    'NOTICES.txt': notices,
    'index.html': rewrite(template, [
      [elementTag, '<script src="circlework.js"></script>'],
      [pageTag, '<script src="page.js"></script>'],
    ]),
    'circlework.html': rewrite(template, [
      ['<link rel="stylesheet" href="page.css" />', `<style>${style}</style>`],
      ['<a href="NOTICES.txt">', '<details><summary>'],
      ['</a>', `</summary><pre>${noticesAsHtml}</pre></details>`],
      [pageTag, `<script>${page}</script>`],
      [elementTag, `<script>${element}</script>`],
    ]),
  };
  const site = join(root, 'dist', 'site');
  rmSync(site, { recursive: true, force: true });
  mkdirSync(site, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(site, name), text);
}

/**
 * @param {import('./setup/toolchain.js').Toolchain} tools
 * @returns {Promise<void>}
 */
export async function bundle(tools) {
  announce('Writing dist/lib and dist/site');
  for (const mode of ['library', 'embed', 'page']) {
    await build({ configFile: join(root, 'vite.config.js'), mode, logLevel: 'warn' });
  }
  chmodSync(join(root, 'dist/lib/cli.js'), 0o755);
  await runPackage('typescript', ['-p', 'tsconfig.types.json']);
  writeSite(collectNotices(tools));
}
