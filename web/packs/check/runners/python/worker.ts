import './classic-worker.js';
import { loadPyodide, type PyodideAPI } from 'pyodide';
import createPyodideModule from 'pyodide/pyodide.asm.mjs';
import type { HandedFiles, RunRequest } from '../workers/messages.js';
import { Pace } from '../workers/pace.js';
import { asWasm, countingFetch, fail, leaveFiles, serve, showLife } from '../workers/serve.js';
import { Interpreter, libraryImports } from './interpreter.js';

/** The problems' 256 MB, on top of what Python itself takes. */
const maxMemoryBytes = (256 + 32) * 2 ** 20;
const wasmPageBytes = 2 ** 16;

/** Pyodide has no way to report its progress, and only logs some failures and then waits for ever. */
function watchLoading(files: HandedFiles): void {
  const download = countingFetch();
  self.fetch = async (address): Promise<Response> => {
    const name = String(address).replace(/.*\//, '');
    return asWasm(files[name]?.stream() ?? (await download(name)));
  };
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

/** Sandboxes start one after another, so the first leaves a copy of its memory, which starts far sooner. */
async function startPython(files: HandedFiles): Promise<PyodideAPI> {
  const options = { indexURL: 'python:/', createPyodideModule, jsglobals: {} };
  if (files.memory) return loadPyodide({ ...options, _loadSnapshot: files.memory.arrayBuffer() });
  const _makeSnapshot = 'worker.js' in files;
  const pyodide = await loadPyodide({ ...options, _makeSnapshot });
  if (_makeSnapshot) {
    pyodide.runPython(libraryImports);
    leaveFiles({ memory: new Blob([pyodide.makeMemorySnapshot() as Uint8Array<ArrayBuffer>]) });
  }
  return pyodide;
}

serve<RunRequest<string>>(async (files) => {
  watchLoading(files);
  limitMemory();
  const python = new Interpreter(await startPython(files));
  return (request) =>
    'input' in request ? python.run(request, new Pace(showLife)) : python.load(request.program);
});
