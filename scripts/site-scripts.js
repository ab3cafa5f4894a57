// circlework.js and the files of packs/, in the form that web/entries/loader.ts reads.
import { createHash } from 'node:crypto';
import { buildChunks, buildClassicScript, embeddable } from './classic-script.js';

/** @typedef {import('vite').Rolldown.OutputChunk} Chunk */

/** Inside the script's function, so that a file saved from the page has it too. */
const credits =
  '/*! Circlework: MIT. With its packs, it includes Lit (BSD-3-Clause, Copyright 2017 Google LLC), ' +
  'zip.js (BSD-3-Clause, Copyright 2023 Gildas Lormeau), entities (BSD-2-Clause, Copyright Felix Boehm), ' +
  'Emscripten, musl, lean-qr, @exodus/bytes, valibot and htmlparser2 (MIT), postal-mime (MIT-0), ' +
  'and d3-dsv and idb (ISC). The licences are in NOTICES.txt of the circlework package. */';

/**
 * @param {Chunk} chunk
 * @param {Chunk[]} all
 * @returns {string[]} The packs that it and its imports come from, its own first. None if it is the core's.
 */
function packsBehind(chunk, all) {
  const reached = new Set([chunk]);
  for (const { imports } of reached)
    for (const other of all) if (imports.includes(other.fileName)) reached.add(other);
  // A chunk's last module is the one that imports the rest, which may lie in a pack that it names.
  const ids = [...reached].flatMap(({ moduleIds }) => moduleIds.toReversed());
  return [...new Set(ids.flatMap((id) => /\/web\/packs\/(\w+)\//.exec(id)?.[1] ?? []))];
}

/**
 * @param {Chunk[]} chunks
 * @returns {string} An object with a function for each.
 */
function asFunctions(chunks) {
  const members = chunks.map(
    ({ fileName, code }) => `"./${fileName}"(exports,require,classicScript){${embeddable(code)}\n}`,
  );
  return `{${members.join()}}`;
}

/** @returns {Promise<Map<string, string>>} Text by path in the site. circlework.js is the last. */
export async function buildSiteScripts() {
  const chunks = await buildChunks('circlework');
  const loader = await buildClassicScript('loader');
  const hash = createHash('sha256').update(asFunctions(chunks) + loader);
  const stamp = hash.digest('hex').slice(0, 8);
  /** @type {(pack: string) => string} */
  const pathOf = (pack) => `packs/${pack}.${stamp}.js`;
  const sorted = chunks.map((chunk) => ({ chunk, packs: packsBehind(chunk, chunks) }));
  /** @type {(pack: string | undefined) => string} */
  const codeOf = (pack) =>
    asFunctions(sorted.filter(({ packs }) => packs[0] === pack).map(({ chunk }) => chunk));
  const needs = Object.fromEntries(
    sorted.map(({ chunk, packs }) => [`./${chunk.fileName}`, packs.map(pathOf)]),
  );

  const files = new Map();
  for (const pack of new Set(sorted.flatMap(({ packs }) => packs))) {
    const delivery = `{path:"${pathOf(pack)}",source,chunks:${codeOf(pack)}}`;
    files.set(
      pathOf(pack),
      `(function source(){"use strict";document.currentScript.circlework=${delivery}})()`,
    );
  }
  const release = `const release={needs:${JSON.stringify(needs)},chunks:${codeOf(undefined)}};`;
  return files.set(
    'circlework.js',
    `(function circleworkScript(){"use strict";${credits}\n${release}${loader}})()`,
  );
}
