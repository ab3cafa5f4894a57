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
 * @param {Chunk[]} chunks
 * @param {Chunk[]} all
 * @returns {Chunk[]} Those, and then all that they import.
 */
function withImports(chunks, all) {
  const reached = new Set(chunks);
  for (const { imports } of reached)
    for (const other of all) if (imports.includes(other.fileName)) reached.add(other);
  return [...reached];
}

/**
 * @param {Chunk} chunk
 * @param {Chunk[]} all
 * @returns {string[]} The packs that it and its imports come from, its own first.
 */
function packsBehind(chunk, all) {
  // A chunk's last module is the one that imports the rest, which may lie in a pack that it names.
  const ids = withImports([chunk], all).flatMap(({ moduleIds }) => moduleIds.toReversed());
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
  /** @type {(pack?: string) => Chunk[]} */
  const chunksOf = (pack) =>
    sorted.filter(({ packs }) => packs[0] === pack).map(({ chunk }) => chunk);
  const entry = chunks.find(({ isEntry }) => isEntry);
  const starts = chunksOf().filter(
    (one) => one === entry || entry?.dynamicImports.includes(one.fileName),
  );
  const core = withImports(starts, chunks);
  // What several packs share and the core does not need is small, so each has a copy.
  const shared = chunksOf().filter((chunk) => !core.includes(chunk));
  /** @type {(pack: string) => string} */
  const codeOf = (pack) => {
    const own = chunksOf(pack);
    const copies = shared.filter(({ fileName }) =>
      own.some((one) => one.imports.includes(fileName)),
    );
    return asFunctions([...own, ...withImports(copies, shared)]);
  };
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
  const release = `const release={needs:${JSON.stringify(needs)},chunks:${asFunctions(core)}};`;
  return files.set(
    'circlework.js',
    `(function circleworkScript(){"use strict";${credits}\n${release}${loader}})()`,
  );
}
