// The page's C++ toolchain as it is built, run in this process and not in a browser's workers.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { build } from '../../web/packs/check/runners/cpp/builder.ts';
import { Llvm } from '../../web/packs/check/runners/cpp/llvm.ts';
import { load } from '../../web/packs/check/runners/cpp/process.ts';
import { Pace } from '../../web/packs/check/runners/workers/pace.ts';
import { bytesByPath } from './archive.js';

const unpacked = (name) => gunzipSync(readFileSync(`dist/site/cpp/${name}`));

export const llvm = new Llvm(
  await WebAssembly.compile(unpacked('llvm.bin')),
  await bytesByPath(unpacked('library.bin')),
);

/** Returns the compiler's errors, or what runs the program on an input. */
export function compileAsInPage(code) {
  const { wasm, errors } = build(llvm, code);
  if (!wasm) return { errors };
  const run = load(wasm);
  const order = { maxOutputBytes: 2 ** 16, environment: [] };
  return {
    run: (input, seconds = 1) => run({ ...order, input, seconds }, new Pace(() => {})),
  };
}
