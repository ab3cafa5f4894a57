import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

/**
 * Emscripten's loader names core.wasm by URL for a fetch that never happens here. Left in, that
 * would put a second and a third copy of the wasm into the bundle.
 * @returns {import('vite').Plugin}
 */
function withoutWasmUrl() {
  return {
    name: 'without-wasm-url',
    enforce: 'pre',
    transform: (code, id) =>
      id.endsWith('/build/release/core.js') ? code.replaceAll('import.meta.url', '""') : undefined,
  };
}

const target = ['chrome109', 'firefox115', 'safari16.4'];

/**
 * @param {string} entry
 * @param {string} name
 * @returns {import('vite').BuildEnvironmentOptions}
 */
function classicScript(entry, name) {
  return {
    target,
    outDir: '../build/scripts',
    emptyOutDir: false,
    lib: { entry, name, formats: ['iife'], fileName: () => `${name}.js` },
  };
}

/** @type {Record<string, import('vite').BuildEnvironmentOptions>} One for each `--mode`. */
const builds = {
  // Classic scripts, because a page opened from a file cannot load modules.
  embed: classicScript('embed.ts', 'circlework'),
  page: classicScript('page.ts', 'page'),
  library: {
    target: [...target, 'node20'],
    outDir: '../dist/lib',
    emptyOutDir: true,
    minify: false,
    lib: { entry: { index: 'core/index.ts', cli: 'cli/main.ts' }, formats: ['es'] },
    rolldownOptions: { external: /^node:/, output: { chunkFileNames: 'shared.js' } },
  },
};

export default defineConfig(({ mode }) => ({
  root: fileURLToPath(new URL('web', import.meta.url)),
  cacheDir: '../node_modules/.vite',
  plugins: [withoutWasmUrl()],
  worker: { plugins: () => [withoutWasmUrl()] },
  build: builds[mode] ?? {},
  test: {
    dir: 'tests/web',
    root: fileURLToPath(new URL('.', import.meta.url)),
    testTimeout: 120_000,
  },
}));
