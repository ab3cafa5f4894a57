import wasmUrl from '../../build/release/core.wasm?url&inline';

let compiled: Promise<WebAssembly.Module> | undefined;

/** The wasm travels inside the script, because a page opened from a file cannot fetch one. */
export function compileCore(): Promise<WebAssembly.Module> {
  if (!compiled) {
    const binary = atob(wasmUrl.slice(wasmUrl.indexOf(',') + 1));
    compiled = WebAssembly.compile(
      new Uint8Array(binary.length).map((_, i) => binary.charCodeAt(i)),
    );
  }
  return compiled;
}
