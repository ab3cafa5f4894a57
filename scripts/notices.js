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
    ["Vite's worker loader, https://vite.dev: MIT", join(root, 'node_modules/vite/LICENSE.md')],
    ['Emscripten, https://emscripten.org: MIT or NCSA', join(emscripten, 'LICENSE')],
    ['musl, https://musl.libc.org: MIT', join(emscripten, 'system/lib/libc/musl/COPYRIGHT')],
    // These two ask for no licence text beside compiled code.
    [
      'libc++, libc++abi, libunwind and compiler-rt, https://llvm.org: Apache 2.0 with LLVM exceptions',
    ],
    ['Boost.Multiprecision and Boost.Config, https://www.boost.org: Boost Software License 1.0'],
  ];
  const sections = parts.map(([title, file]) => {
    const text = file && existsSync(file) ? readFileSync(file, 'utf8') : '';
    // Vite goes on to list what its own program bundles, none of which is shipped.
    const [licence = ''] = text.split('# Licenses of bundled dependencies');
    return `${'='.repeat(80)}\n${title}\n\n${licence.trim()}`.trim();
  });
  return `${sections.join('\n\n')}\n`;
}
