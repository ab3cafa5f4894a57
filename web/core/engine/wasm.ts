import { fromBase64 } from '@exodus/bytes/base64.js';
import { base64, size } from '../../../build/release/core.wasm?deflated';

let compiled: Promise<WebAssembly.Module> | undefined;

/** A Blob or a Response would be shorter, but start slower: one in browsers, the other in Node. */
async function inflate(): Promise<BufferSource> {
  const { readable, writable } = new DecompressionStream('deflate');
  const writer = writable.getWriter();
  const wasm = new Uint8Array(size);
  let filled = 0;
  function write(part: Uint8Array): void {
    wasm.set(part, filled);
    filled += part.length;
  }
  await Promise.all([
    writer.write(fromBase64(base64)),
    writer.close(),
    readable.pipeTo(new WritableStream({ write })),
  ]);
  return wasm;
}

/** The wasm travels inside the script, because a page opened from a file cannot fetch one. */
export function compileCore(): Promise<WebAssembly.Module> {
  compiled ??= inflate().then((bytes) => WebAssembly.compile(bytes));
  return compiled;
}
