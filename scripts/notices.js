import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findOnPath, outputOf, root } from './setup/shell.js';

/**
 * The licences of all that goes into the built files, read from the versions in use.
 * @param {import('./setup/toolchain.js').Toolchain} tools
 * @returns {string}
 */
export function collectNotices({ env }) {
  const emscripten = outputOf(findOnPath('em-config', env) ?? '', ['EMSCRIPTEN_ROOT'], env).trim();
  /** @type {[title: string, file?: string][]} */
  const parts = [
    ['Circlework: MIT', join(root, 'LICENSE')],
    ['Lit, https://lit.dev: BSD 3-Clause', join(root, 'node_modules/lit/LICENSE')],
    [
      'zip.js, https://github.com/gildas-lormeau/zip.js: BSD 3-Clause',
      join(root, 'node_modules/@zip.js/zip.js/LICENSE'),
    ],
    [
      '@exodus/bytes, https://github.com/ExodusOSS/bytes: MIT',
      join(root, 'node_modules/@exodus/bytes/LICENSE'),
    ],
    [
      'lean-qr, https://github.com/davidje13/lean-qr: MIT',
      join(root, 'node_modules/lean-qr/LICENSE'),
    ],
    ['d3-dsv, https://d3js.org/d3-dsv: ISC', join(root, 'node_modules/d3-dsv/LICENSE')],
    ["Rolldown's runtime, https://rolldown.rs: MIT", join(root, 'node_modules/rolldown/LICENSE')],
    ['Emscripten, https://emscripten.org: MIT or NCSA', join(emscripten, 'LICENSE')],
    ['musl, https://musl.libc.org: MIT', join(emscripten, 'system/lib/libc/musl/COPYRIGHT')],
    // These two ask for no licence text beside compiled code.
    [
      'libc++, libc++abi, libunwind and compiler-rt, https://llvm.org: Apache 2.0 with LLVM exceptions',
    ],
    ['Boost.Multiprecision and Boost.Config, https://www.boost.org: Boost Software License 1.0'],
  ];
  const sections = parts.map(([title, file]) => {
    const licence = file && existsSync(file) ? readFileSync(file, 'utf8') : '';
    return `${'='.repeat(80)}\n${title}\n\n${licence.trim()}`.trim();
  });
  return `${sections.join('\n\n')}\n`;
}
