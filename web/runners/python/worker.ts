import { loadPyodide } from 'pyodide';
import type { RunRequest } from '../workers/messages.js';
import { Pace } from '../workers/pace.js';
import { asWasm, countingFetch, fail, serve, showLife } from '../workers/serve.js';
import { Interpreter } from './interpreter.js';

/** The problems' 256 MB, on top of what Python itself takes. */
const maxMemoryBytes = (256 + 32) * 2 ** 20;
const wasmPageBytes = 2 ** 16;

const folder = new URL(/* @vite-ignore */ '.', import.meta.url).href;

/** Pyodide has no way to report its progress, and only logs some failures and then waits for ever. */
function watchLoading(): void {
  const download = countingFetch();
  self.fetch = async (address): Promise<Response> => asWasm(await download(address));
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (source, imports) =>
    instantiateStreaming(source, imports).catch(fail);
}

/** A refusal to grow becomes Python's MemoryError, long before the browser would end the tab. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages: number): number {
    if (this.buffer.byteLength + pages * wasmPageBytes > maxMemoryBytes) throw new RangeError();
    return grow.call(this, pages);
  };
}

serve<RunRequest<string>>(async () => {
  watchLoading();
  limitMemory();
  const { default: createPyodideModule } = await import(
    /* @vite-ignore */ `${folder}pyodide.asm.js`
  );
  const python = new Interpreter(
    await loadPyodide({ indexURL: folder, createPyodideModule, jsglobals: {} }),
  );
  return (request) =>
    'input' in request ? python.run(request, new Pace(showLife)) : python.load(request.program);
});
