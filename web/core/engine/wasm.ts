import coreWasm from '../../../build/release/core.wasm?deflated';

type Deflated = typeof coreWasm;

let compiled: Promise<WebAssembly.Module> | undefined;

/** Reads the stream by hand, because a Blob is slow to start in browsers and a Response is in Node. */
async function inflate({ base64, size }: Deflated): Promise<BufferSource> {
  const { readable, writable } = new DecompressionStream('deflate');
  const bytes = atob(base64);
  const writer = writable.getWriter();
  const wasm = new Uint8Array(size);
  let filled = 0;
  function write(part: Uint8Array): void {
    wasm.set(part, filled);
    filled += part.length;
  }
  await Promise.all([
    writer.write(new Uint8Array(bytes.length).map((_, i) => bytes.charCodeAt(i))),
    writer.close(),
    readable.pipeTo(new WritableStream({ write })),
  ]);
  return wasm;
}

/** A wasm travels inside a script, because a page opened from a file cannot fetch one. */
export async function compileDeflated(wasm: Deflated): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await inflate(wasm));
}

export function compileCore(): Promise<WebAssembly.Module> {
  compiled ??= compileDeflated(coreWasm);
  return compiled;
}
