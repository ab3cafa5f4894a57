import { join } from 'node:path';
import { build } from 'vite';
import { root, StepError } from './setup/shell.js';

/** Inside the script's function, so that a file saved from the page has it too. */
const credits =
  '/*! Circlework: MIT. Includes Lit (BSD-3-Clause, Copyright 2017 Google LLC), ' +
  'Emscripten, musl, fflate, unzipit, lean-qr and @exodus/bytes (MIT), and d3-dsv (ISC). ' +
  'The licences are in NOTICES.txt of the circlework package. */';

/**
 * Builds one of the site's scripts. They are classic scripts, because neither a page opened from a
 * file nor a sandboxed frame can load a module.
 * @param {'circlework' | 'offline' | 'service-worker'} mode
 * @param {Record<string, string>} [define]
 * @returns {Promise<string>}
 */
export async function buildClassicScript(mode, define = {}) {
  const configFile = join(root, 'vite.config.js');
  const results = await build({ configFile, mode, define, logLevel: 'warn' });
  const [{ output }] = /** @type {[import('vite').Rolldown.RolldownOutput]} */ (results);
  // Without these two openings, a script can stand inside HTML.
  const code = output[0].code.replace(/<(?=!--|\/script)/gi, '\\x3c');
  // A script takes the encoding of the page that loads it, which may be windows-1251.
  const stray = /.{0,40}\P{ASCII}/u.exec(code);
  if (stray) throw new StepError(`Move this out of its tagged template, to be escaped: ${stray}`);
  // web/core/queries/own-script.ts reads the script's text back through this name.
  return mode === 'circlework' ? `(function circleworkScript(){${credits}\n${code}})()` : code;
}
