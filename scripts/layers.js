// The direction of the code: a folder imports only from the rows below its own, types included.
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { filesUnder, root, StepError } from './setup/shell.js';

/** `*` stands for each sub-folder, so those cannot import each other. */
const layers = {
  web: [
    ['entries'],
    ['app'],
    ['modes/*'],
    ['teacher'],
    ['widgets'],
    ['keys'],
    ['runners/python', 'runners/cpp', 'runners/native', 'runners/zip', 'host'],
    ['runners/checked', 'runners/workers'],
    ['runners', 'handin'],
    ['judge'],
    ['problems/index.ts'],
    ['problems/*'],
    ['problems/shared'],
    ['problems'],
    ['canvas', 'queries'],
    ['engine'],
    ['i18n'],
  ],
  cpp: [['problems/*'], ['bindings'], ['ring'], ['judge'], ['text'], ['math'], ['base']],
};

/**
 * @param {string} path From the root, with forward slashes.
 * @returns {{ folder: string, row: number } | undefined}
 */
function layerOf(path) {
  const [top, first, second, third] = path.split('/');
  const rows = top === 'web' || top === 'cpp' ? layers[top] : [];
  const inner = `${first}/${second?.replace(/\.js$/, '.ts')}`;
  /** @type {[pattern: string | undefined, folder: string | undefined][]} */
  const candidates = [
    [inner, inner],
    [third && `${first}/*`, inner],
    [first, first],
  ];
  for (const [pattern = '', folder] of candidates) {
    const row = rows.findIndex((patterns) => patterns.includes(pattern));
    if (row >= 0) return { folder: `${top}/${folder}`, row };
  }
  return undefined;
}

/**
 * @param {string} path
 * @param {string} text
 * @returns {string[]} What is wrong with the file's imports.
 */
export function wrongImports(path, text) {
  const own = layerOf(path);
  if (!own) return [`${path} is in no layer`];
  const isCpp = path.startsWith('cpp/');
  const pattern = isCpp ? /^#include "(.+)"/gm : /(?:from |import[ (])['"](\.[^'"]+)['"]/g;
  return [...text.matchAll(pattern)].flatMap(([, name = '']) => {
    const target = posix.join(name.startsWith('.') ? posix.dirname(path) : 'cpp', name);
    const other = layerOf(target);
    if (!other || other.folder === own.folder) return [];
    if (other.row <= own.row) return [`${path} imports ${target}, which is not below it`];
    if (layers.web[other.row]?.includes('problems/*') && !isCpp)
      return [`${path} names a problem: use problems/index.ts`];
    const knowsEmbind = other.folder === 'cpp/bindings' && !path.endsWith('/bindings.cpp');
    return knowsEmbind ? [`${path} may not know Embind: only bindings.cpp does`] : [];
  });
}

/** Throws if any import goes up or across. */
export function checkLayers() {
  const faults = Object.keys(layers)
    .flatMap((top) => filesUnder(join(root, top)).map((path) => `${top}/${path}`))
    .filter((path) => /^(web\/.*(?<!\.d)\.ts|cpp\/.*pp)$/.test(path))
    .flatMap((path) => wrongImports(path, readFileSync(join(root, path), 'utf8')));
  if (faults.length > 0)
    throw new StepError(`${faults.join('\n')}\nscripts/layers.js has the order.`);
}
