import deflated from '../../build/release/core.wasm?deflated';

let compiled: Promise<WebAssembly.Module> | undefined;

async function inflate(base64: string): Promise<ArrayBuffer> {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length).map((_, i) => binary.charCodeAt(i));
  const parts: BlobPart[] = [];
  // A Response would gather the parts too, but in Node it loads a whole HTTP client.
  await new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream('deflate'))
    .pipeTo(new WritableStream({ write: (part) => void parts.push(part) }));
  return new Blob(parts).arrayBuffer();
}

/** The wasm travels inside the script, because a page opened from a file cannot fetch one. */
export function compileCore(): Promise<WebAssembly.Module> {
  compiled ??= inflate(deflated).then((bytes) => WebAssembly.compile(bytes));
  return compiled;
}
