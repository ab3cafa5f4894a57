// What Vite needs to make the script small and able to stand alone.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inflateSync } from 'node:zlib';
import { zlibAsync } from '@gfx/zopfli';
import { Visitor } from 'vite';
import { buildClassicScript } from './classic-script.js';
import { root } from './setup/shell.js';

/**
 * Zopfli saves 6% over zlib but takes seconds, so its result is kept until the wasm changes.
 * @param {Uint8Array} wasm
 * @returns {Promise<Uint8Array>}
 */
async function deflate(wasm) {
  const kept = join(root, 'build', 'core.wasm.deflated');
  try {
    const bytes = readFileSync(kept);
    if (inflateSync(bytes).equals(wasm)) return bytes;
  } catch {
    // It is missing, or was cut short.
  }
  const bytes = await zlibAsync(wasm, { numiterations: 8 });
  writeFileSync(kept, bytes);
  return bytes;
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
      const base64 = Buffer.from(await deflate(wasm)).toString('base64');
      return `export const base64 = '${base64}', size = ${wasm.length};`;
    },
    // Emscripten's loader names the wasm by URL for a fetch that never happens here. Left in, that
    // would bring a second copy into the bundle.
    transform: (code, id) =>
      id.endsWith('/build/release/core.js') ? code.replaceAll('import.meta.url', '""') : undefined,
  };
}

/**
 * Drops the indentation of Lit's templates, which a minifier has to take for text.
 * @returns {import('vite').Plugin}
 */
export function unindentedTemplates() {
  return {
    name: 'unindented-templates',
    apply: 'build',
    transform(code, id) {
      if (!id.endsWith('.ts')) return undefined;
      /** @type {{ start: number, end: number }[]} */
      const pieces = [];
      new Visitor({
        TaggedTemplateExpression({ tag, quasi }) {
          const isLit = tag.type === 'Identifier' && ['html', 'svg', 'css'].includes(tag.name);
          if (isLit) pieces.push(...quasi.quasis);
        },
      }).visit(this.parse(code));
      return pieces
        .sort((a, b) => b.start - a.start)
        .reduce(
          (text, { start, end }) =>
            text.slice(0, start) + text.slice(start, end).replace(/\n\s*/g, ' ') + text.slice(end),
          code,
        );
    },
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
