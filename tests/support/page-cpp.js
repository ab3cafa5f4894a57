// The page's C++ toolchain as it is built, run in this process and not in a browser's workers.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { answerOf, build } from '../../web/packs/check/runners/cpp/builder.ts';
import { Llvm } from '../../web/packs/check/runners/cpp/llvm.ts';
import { CppMachine } from '../../web/packs/check/runners/cpp/machine.ts';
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
  const { wasm, errors, doubt } = build(llvm, code);
  if (!wasm) return { errors, doubt };
  const run = load(wasm);
  const order = { maxOutputBytes: 2 ** 16 };
  return {
    run: (input, seconds = 1) => run({ ...order, input, seconds }, new Pace(() => {})),
  };
}

/** Stands for a worker that answers each request in this way. */
const launchOf = (answer) => (hear) => {
  queueMicrotask(() => hear({ answer: undefined }));
  return { post: async (request) => hear({ answer: await answer(request) }), end() {} };
};

let loaded;
const machine = new CppMachine(
  launchOf((request) => answerOf(llvm, request)),
  launchOf((request) => {
    if ('input' in request) return loaded(request, new Pace(() => {}));
    loaded = load(request.program);
    return undefined;
  }),
);

/** All that Check and Run use. */
export const runnerAsInPage = (code) =>
  machine.runnerOf(code, () => 2 ** 16, new AbortController().signal);
