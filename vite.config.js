import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defineConfig, normalizePath } from 'vite';
import {
  builtWorker,
  deflatedWasm,
  highlightedPrograms,
  singleFileAddress,
} from './scripts/plugins.js';
import { target } from './scripts/target.js';

const web = fileURLToPath(new URL('web', import.meta.url));

/** Deflating a new wasm takes seconds, which the bundler would warn of. */
const checks = { bundlerTimings: false };

/** The same packs import the store and the judge, so the bundler would otherwise join the two. */
const storeChunk = {
  name: 'store',
  test: /[/\\](packs[/\\]store|node_modules[/\\]idb)[/\\]/,
  includeDependenciesRecursively: false,
};

/**
 * What only a page needs is one chunk. The bundler would make two, with a long list of exports between them.
 * @returns {import('vite').Rolldown.CodeSplittingGroup}
 */
function pageChunk() {
  /** @type {Set<string>[] | undefined} */
  let reached;
  return {
    name(id, graph) {
      reached ??= ['site/index.ts', 'script.ts'].map((entry) => {
        const ids = new Set([normalizePath(join(web, 'entries', entry))]);
        for (const one of ids)
          for (const other of graph.getModuleInfo(one)?.importedIds ?? []) ids.add(other);
        return ids;
      });
      const [byPage, byWorker] = reached;
      return byPage?.has(id) && !byWorker?.has(id) ? 'page' : null;
    },
    includeDependenciesRecursively: false,
  };
}

/**
 * @param {string} entry
 * @param {'iife' | 'cjs'} [format]
 * @returns {import('vite').BuildEnvironmentOptions}
 */
function classicScript(entry, format = 'iife') {
  return {
    target,
    write: false,
    minify: true,
    lib: { entry, name: 'circlework', formats: [format], fileName: () => 'script.js' },
    rolldownOptions: {
      // zip.js looks for its own address, which it needs only for workers that it is not asked to start.
      transform: { define: { 'import.meta.url': '""' } },
      preserveEntrySignatures: false,
      checks,
      output: {
        comments: false,
        charset: 'ascii',
        chunkFileNames: '[name].js',
        ...(format === 'cjs' && { codeSplitting: { groups: [storeChunk, pageChunk()] } }),
      },
    },
  };
}

/** @type {Record<string, import('vite').BuildEnvironmentOptions>} One for each `--mode`. */
const builds = {
  // In chunks, which scripts/site-scripts.js sorts into the core's script and the packs.
  circlework: classicScript('entries/script.ts', 'cjs'),
  loader: classicScript('entries/loader.ts'),
  worker: classicScript('entries/worker.ts'),
  'service-worker': classicScript('entries/service-worker.ts'),
  library: {
    target: [...target, 'node20'],
    outDir: '../dist/lib',
    emptyOutDir: true,
    minify: false,
    lib: {
      entry: {
        index: 'entries/library/index.ts',
        element: 'entries/element.ts',
        cli: 'entries/cli/main.ts',
      },
      formats: ['es'],
    },
    rolldownOptions: { checks, external: /^node:/, output: { chunkFileNames: 'shared/[name].js' } },
  },
};

export default defineConfig(({ mode }) => ({
  root: web,
  cacheDir: '../node_modules/.vite',
  plugins: [deflatedWasm(), builtWorker(), highlightedPrograms(), singleFileAddress(mode)],
  // Not Lit's development build, even where the development server asks for the script.
  resolve: { conditions: ['module', 'browser', 'production'] },
  build: builds[mode] ?? {},
  test: {
    include: ['tests/*/*.test.js'],
    setupFiles: 'web/entries/problems.ts',
    root: fileURLToPath(new URL('.', import.meta.url)),
    // Tests often wait for a time limit, so two cores have room for three.
    maxWorkers: 3,
    // No core is spare, so V8's helper threads only take time from other tests.
    execArgv: [
      '--single-threaded-gc',
      '--min-semi-space-size=32',
      '--wasm-tiering-budget=50000000',
    ],
    testTimeout: 120_000,
  },
}));
