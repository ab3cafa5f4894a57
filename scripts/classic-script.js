import { join } from 'node:path';
import { build } from 'vite';
import { root } from './setup/shell.js';

/** Inside the script's function, so that a file saved from the page has it too. */
const credits = `/*! Circlework: MIT. Includes Lit (BSD-3-Clause, Copyright 2017 Google LLC), Emscripten, musl and fflate (MIT). The licences are in NOTICES.txt of the circlework package. */`;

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
  // web/core/own-script.ts reads the script's text back through this name.
  return mode === 'circlework' ? `(function circleworkScript(){${credits}\n${code}})()` : code;
}
