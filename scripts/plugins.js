// What Vite needs to make the script able to stand alone.
import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import highlighter from 'highlight.js';
import { buildClassicScript } from './classic-script.js';

/**
 * An import of `x.wasm?deflated` gives the file deflated, in base64. Base64 of the plain
 * bytes would hide their repeats from a server's gzip.
 * @returns {import('vite').Plugin}
 */
export function deflatedWasm() {
  return {
    name: 'deflated-wasm',
    enforce: 'pre',
    load(id) {
      if (!id.endsWith('.wasm?deflated')) return undefined;
      const wasm = readFileSync(id.replace('?deflated', ''));
      const base64 = deflateSync(wasm, { level: 9 }).toString('base64');
      return `export const base64 = '${base64}', size = ${wasm.length};`;
    },
    // Emscripten's loader names the wasm by URL for a fetch that never happens here. Left in, that
    // would bring a second copy into the bundle.
    transform: (code, id) =>
      id.endsWith('/build/release/core.js') ? code.replaceAll('import.meta.url', '""') : undefined,
  };
}

/**
 * unzipit can start Node's workers, which it is never asked to. Left in, that import would stop a
 * user's bundler.
 * @returns {import('vite').Plugin}
 */
export function unzipWithoutNode() {
  return {
    name: 'unzip-without-node',
    transform: (code, id) =>
      id.includes('/unzipit/') ? code.replace('await import(moduleId)', 'globalThis') : undefined,
  };
}

/**
 * `virtual:circlework.js` is the text of that script, for builds that are made of modules.
 * @returns {import('vite').Plugin}
 */
export function builtScript() {
  const name = 'virtual:circlework.js';
  const id = `\0${name}`;
  return {
    name: 'built-script',
    resolveId: (source) => (source === name ? id : undefined),
    async load(source) {
      if (source !== id) return undefined;
      return `export default ${JSON.stringify(await buildClassicScript('circlework'))};`;
    },
    hotUpdate() {
      const { moduleGraph } = this.environment;
      const stale = moduleGraph.getModuleById(id);
      if (stale) moduleGraph.invalidateModule(stale);
    },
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
