import { loadPyodide } from 'pyodide';
import type { Reply, Request } from '../messages.js';
import { Interpreter } from './interpreter.js';

/** The bytes of Python's files, filled in by scripts/python.js. */
declare const PYTHON_BYTES: number;

/** The problems' 256 MB, on top of what Python itself takes. */
const maxMemoryBytes = (256 + 32) * 2 ** 20;
const wasmPageBytes = 2 ** 16;

const folder = new URL(/* @vite-ignore */ '.', import.meta.url).href;

function reply(message: Reply): void {
  postMessage(message);
}

/** Pyodide only logs some failures and then waits for ever, so they are caught on their way. */
function fail(error: unknown): never {
  reply({ failure: String(error) });
  throw error;
}

/** Counts the bytes as Pyodide fetches them, which it has no way to report. */
function watchLoading(): void {
  const plainFetch = fetch;
  let loaded = 0;
  const count = (chunk: Uint8Array, queue: TransformStreamDefaultController): void => {
    loaded += chunk.length;
    reply({ loaded: Math.min(loaded / PYTHON_BYTES, 1) });
    queue.enqueue(chunk);
  };
  self.fetch = async (address): Promise<Response> => {
    const response = await plainFetch(address).catch(fail);
    if (!response.ok) fail(`${address}: ${response.status}`);
    // The type matters only for the wasm, and some hosts have none for that.
    const headers = { 'Content-Type': 'application/wasm' };
    const counted = new TransformStream({ transform: count });
    void response.body?.pipeTo(counted.writable).catch(fail);
    return new Response(counted.readable, { headers });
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

async function start(): Promise<void> {
  watchLoading();
  limitMemory();
  const { default: createPyodideModule } = await import(
    /* @vite-ignore */ `${folder}pyodide.asm.js`
  );
  const python = new Interpreter(
    await loadPyodide({ indexURL: folder, createPyodideModule, jsglobals: {} }),
  );
  self.onmessage = ({ data }: MessageEvent<Request>): void => {
    if ('code' in data) python.load(data.code);
    reply('code' in data ? { isReady: true } : python.run(data));
  };
  reply({ isReady: true });
}

start().catch(fail);
