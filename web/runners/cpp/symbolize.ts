import type { Llvm } from './llvm.js';

const codeSection = 10;

/** A stack trace counts from the start of the file, and debugging data from the start of the code. */
function startOfCode(wasm: Uint8Array): number {
  for (let at = 8; at < wasm.length; ) {
    const section = wasm[at++];
    let size = 0;
    for (let shift = 0, byte = 128; byte >= 128; shift += 7) {
      byte = wasm[at++] ?? 0;
      size += (byte % 128) << shift;
    }
    if (section === codeSection) return at;
    at += size;
  }
  return 0;
}

/** The file and line of each of these places in a checked build. */
export function symbolize(llvm: Llvm, wasm: Uint8Array, addresses: string[]): string {
  const start = startOfCode(wasm);
  const inCode = addresses.map((address) => String(Number(address) - start));
  return llvm.run(['symbolizer', '-e', 'wasm', '--functions=none', ...inCode], { wasm }).printed;
}
