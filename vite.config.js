import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import {
  builtScript,
  deflatedWasm,
  highlightedPrograms,
  unzipWithoutNode,
} from './scripts/plugins.js';
import { target } from './scripts/target.js';

/**
 * @param {string} entry
 * @returns {import('vite').BuildEnvironmentOptions}
 */
function classicScript(entry) {
  return {
    target,
    write: false,
    minify: true,
    lib: { entry, name: 'circlework', formats: ['iife'] },
    rolldownOptions: { output: { comments: false, charset: 'ascii' } },
  };
}

/** @type {Record<string, import('vite').BuildEnvironmentOptions>} One for each `--mode`. */
const builds = {
  circlework: classicScript('entries/script.ts'),
  offline: classicScript('entries/offline/register.ts'),
  'service-worker': classicScript('entries/offline/service-worker.ts'),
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
    rolldownOptions: { external: /^node:/, output: { chunkFileNames: 'shared/[name].js' } },
  },
};

export default defineConfig(({ mode }) => ({
  root: fileURLToPath(new URL('web', import.meta.url)),
  cacheDir: '../node_modules/.vite',
  plugins: [deflatedWasm(), builtScript(), highlightedPrograms(), unzipWithoutNode()],
  // Not Lit's development build, even where the development server asks for the script.
  resolve: { conditions: ['module', 'browser', 'production'] },
  build: builds[mode] ?? {},
  test: {
    dir: 'tests/web',
    root: fileURLToPath(new URL('.', import.meta.url)),
    // Tests often wait for a time limit, so two cores have room for three.
    maxWorkers: 3,
    testTimeout: 120_000,
  },
}));
