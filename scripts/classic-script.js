// The site's scripts are classic ones, because neither a page on a disk nor a sandboxed frame can load a module.
import { join } from 'node:path';
import { minify } from '@swc/core';
import { build } from 'vite';
import { root, StepError } from './setup/shell.js';

/**
 * @param {'circlework' | 'loader' | 'worker' | 'service-worker'} mode
 * @returns {Promise<import('vite').Rolldown.OutputChunk[]>}
 */
export async function buildChunks(mode) {
  const results = await build({ configFile: join(root, 'vite.config.js'), mode, logLevel: 'warn' });
  const [{ output }] = /** @type {[import('vite').Rolldown.RolldownOutput]} */ (results);
  const chunks = output.filter((file) => file.type === 'chunk');
  if (mode !== 'circlework') return chunks;
  // The bundler's own minifier leaves about a hundredth that this one takes out.
  const options = { compress: { passes: 2 }, toplevel: true, format: { asciiOnly: true } };
  return Promise.all(
    chunks.map(async (chunk) => {
      const { code } = await minify(chunk.code, { ...options, ecma: 2022 });
      return { ...chunk, code };
    }),
  );
}

/**
 * @param {string} code
 * @returns {string} The same in a form that can stand inside any HTML page.
 */
export function embeddable(code) {
  // A script takes the encoding of the page that loads it, which may be windows-1251.
  const stray = /.{0,40}\P{ASCII}/u.exec(code);
  if (stray) throw new StepError(`Move this out of its tagged template, to be escaped: ${stray}`);
  return code.replace(/<(?=!--|\/script)/gi, '\\x3c');
}

/**
 * @param {'loader' | 'worker' | 'service-worker'} mode
 * @returns {Promise<string>} A script that is all in one piece.
 */
export async function buildClassicScript(mode) {
  return embeddable((await buildChunks(mode))[0]?.code ?? '');
}
