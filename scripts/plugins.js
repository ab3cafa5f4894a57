// What Vite needs to make the script able to stand alone.
import { hash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zlibAsync } from '@gfx/zopfli';
import highlighter from 'highlight.js';
import { buildClassicScript } from './classic-script.js';
import { root } from './setup/shell.js';

/**
 * Zopfli packs a wasm about 4% tighter than zlib, and takes seconds, so its results are kept.
 * @param {Buffer} bytes
 * @returns {Promise<string>} In base64.
 */
async function deflated(bytes) {
  const kept = join(root, 'build', `${hash('sha256', bytes)}.deflated`);
  if (!existsSync(kept)) writeFileSync(kept, await zlibAsync(bytes, {}));
  return readFileSync(kept, 'base64');
}

/**
 * An import of `x.wasm?deflated` gives the file deflated, in base64. Base64 of the plain
 * bytes would hide their repeats from a server's gzip.
 * @returns {import('vite').Plugin}
 */
export function deflatedWasm() {
  return {
    name: 'deflated-wasm',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith('.wasm?deflated')) return undefined;
      const wasm = readFileSync(id.replace('?deflated', ''));
      const base64 = await deflated(wasm);
      return `export default { base64: '${base64}', size: ${wasm.length} };`;
    },
    // Emscripten's loader names the wasm by URL for a fetch that never happens here. Left in, that
    // would bring a second copy into the bundle.
    transform: (code, id) =>
      /\/build\/release\/\w+\.js$/.test(id) ? code.replaceAll('import.meta.url', '""') : undefined,
  };
}

/**
 * `virtual:worker.js` is the text of the core's worker, for builds that are made of modules.
 * @returns {import('vite').Plugin}
 */
export function builtWorker() {
  const name = 'virtual:worker.js';
  const id = `\0${name}`;
  return {
    name: 'built-worker',
    resolveId: (source) => (source === name ? id : undefined),
    async load(source) {
      if (source !== id) return undefined;
      return `export default ${JSON.stringify(await buildClassicScript('worker'))};`;
    },
    hotUpdate() {
      const { moduleGraph } = this.environment;
      const stale = moduleGraph.getModuleById(id);
      if (stale) moduleGraph.invalidateModule(stale);
    },
  };
}

/**
 * `virtual:single-file` gives the address of circlework.html, from which a build that is made of modules
 * takes the scripts for a saved file. A user's bundler copies such a file, and keeps it out of the bundle.
 * @param {string} mode
 * @returns {import('vite').Plugin}
 */
export function singleFileAddress(mode) {
  const id = '\0virtual:single-file';
  const address = "new URL('../../site/circlework.html', import.meta.url)";
  return {
    name: 'single-file-address',
    resolveId: (source) => (source === id.slice(1) ? id : undefined),
    load: (source) =>
      source === id
        ? `export default () => ${mode === 'library' ? 'SINGLE_FILE' : "'/circlework.html'"};`
        : undefined,
    // Last of all, or this build would itself put the file into its output.
    renderChunk: (code) => code.replace('SINGLE_FILE', address),
  };
}

/**
 * An import of `x.py?highlighted` gives its lines as pairs of text and HTML, so that the page needs no
 * highlighter. No token of a lesson's program spans two lines.
 * @returns {import('vite').Plugin}
 */
export function highlightedPrograms() {
  return {
    name: 'highlighted-programs',
    enforce: 'pre',
    load(id) {
      const [, path, extension] = /^(.*\.(\w+))\?(?:import&)?highlighted$/.exec(id) ?? [];
      if (!path || !extension) return undefined;
      this.addWatchFile(path);
      const lines = readFileSync(path, 'utf8').trimEnd().split(/\r?\n/);
      const pairs = lines.map((line) => [
        line,
        highlighter.highlight(line, { language: extension }).value,
      ]);
      return `export default ${JSON.stringify(pairs)};`;
    },
  };
}
