import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findOnPath, outputOf, root } from './setup/shell.js';

/**
 * @param {string} title
 * @param {...string} files Its licence texts.
 * @returns {string}
 */
export function section(title, ...files) {
  const texts = files.filter(existsSync).map((file) => `\n${readFileSync(file, 'utf8').trim()}\n`);
  return `${'='.repeat(80)}\n${title}\n${texts.join('')}`;
}

/**
 * @param {string} folder An npm package's.
 * @returns {string}
 */
export function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const licences = readdirSync(folder).filter((file) => /^LICENSE(-MIT|\.md|\.txt)?$/i.test(file));
  return section(`${name} ${version}: ${license}`, ...licences.map((file) => join(folder, file)));
}

/** Those in the core's script, the packs and the command line. Rolldown adds a few helpers of its own. */
const packages = [
  'lit',
  'lit-element',
  'lit-html',
  '@lit/reactive-element',
  '@zip.js/zip.js',
  '@exodus/bytes',
  'lean-qr',
  'd3-dsv',
  'idb',
  'valibot',
  'htmlparser2',
  'entities',
  'postal-mime',
  'p-limit',
  'yocto-queue',
  'rolldown',
];

/** The classroom imports it, because a page on a disk cannot fetch it for the files that it saves. */
const noticesFile = join(root, 'build', 'NOTICES.txt');

/** @returns {string} */
export const readNotices = () => readFileSync(noticesFile, 'utf8');

/**
 * The licences of all that goes into the built files, read from the versions in use.
 * @param {import('./setup/toolchain.js').Toolchain} tools
 */
export function writeNotices({ env }) {
  const emscripten = outputOf(findOnPath('em-config', env) ?? '', ['EMSCRIPTEN_ROOT'], env).trim();
  const sections = [
    section('Circlework: MIT', join(root, 'LICENSE')),
    ...packages.map((name) => noticeOf(join(root, 'node_modules', name))),
    section('Emscripten, https://emscripten.org: MIT or NCSA', join(emscripten, 'LICENSE')),
    section('musl, https://musl.libc.org: MIT', join(emscripten, 'system/lib/libc/musl/COPYRIGHT')),
    // These two ask for no licence text beside compiled code.
    section(
      'libc++, libc++abi, libunwind and compiler-rt, https://llvm.org: Apache 2.0 with LLVM exceptions',
    ),
    section(
      'Boost.Multiprecision and Boost.Config, https://www.boost.org: Boost Software License 1.0',
    ),
  ];
  writeFileSync(noticesFile, sections.join('\n'));
}
