import './classic-worker.js';
import { loadPyodide, type PyodideAPI } from 'pyodide';
import createPyodideModule from 'pyodide/pyodide.asm.mjs';
import type { RunRequest, Start } from '../workers/messages.js';
import { Pace } from '../workers/pace.js';
import { asWasm, countingFetch, fail, leave, serve, showLife } from '../workers/serve.js';
import { Interpreter, installHarness } from './interpreter.js';

/** The problems' 256 MB, on top of what Python itself takes. */
const maxMemoryBytes = (256 + 32) * 2 ** 20;
const wasmPageBytes = 2 ** 16;

let compiled: WebAssembly.Module;

/** Pyodide has no way to report its progress, and only logs some failures and then waits for ever. */
function watchLoading({ files, made }: Start): void {
  const download = countingFetch();
  self.fetch = async (address): Promise<Response> => {
    const name = String(address).replace(/.*\//, '');
    if (made && name.endsWith('.wasm')) return new Response();
    return asWasm(files[name]?.stream() ?? (await download(name)));
  };
  WebAssembly.instantiateStreaming = async (source, imports) => {
    compiled = made?.compiled ?? (await WebAssembly.compileStreaming(source).catch(fail));
    return {
      module: compiled,
      instance: await WebAssembly.instantiate(compiled, imports).catch(fail),
    };
  };
}

/** A refusal to grow becomes Python's MemoryError, long before the browser would end the tab. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages: number): number {
    if (this.buffer.byteLength + pages * wasmPageBytes > maxMemoryBytes) throw new RangeError();
    return grow.call(this, pages);
  };
}

async function startPython({ files, made }: Start): Promise<PyodideAPI> {
  const options = { indexURL: 'python:/', createPyodideModule, jsglobals: {} };
  if (made) return loadPyodide({ ...options, _loadSnapshot: made.memory });
  const _makeSnapshot = 'worker.js' in files;
  const pyodide = await loadPyodide({ ...options, _makeSnapshot });
  if (_makeSnapshot) {
    installHarness(pyodide);
    leave({ compiled, memory: pyodide.makeMemorySnapshot() });
  }
  return pyodide;
}

serve<RunRequest<string>>(async (handed) => {
  watchLoading(handed);
  limitMemory();
  const python = new Interpreter(await startPython(handed));
  return (request) =>
    'input' in request ? python.run(request, new Pace(showLife)) : python.load(request.program);
});
