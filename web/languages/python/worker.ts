import { loadPyodide, type PyodideAPI } from 'pyodide';
import harness from './harness.py?raw';
import type { Ending, Reply, Request } from './messages.js';

/** The bytes of Python's files, filled in by scripts/python.js. */
declare const PYTHON_BYTES: number;

/** The problems' 256 MB, on top of what Python itself takes. */
const maxMemoryBytes = (256 + 32) * 2 ** 20;
const wasmPageBytes = 2 ** 16;

const folder = new URL(/* @vite-ignore */ '.', import.meta.url).href;

let wasRefusedMemory = false;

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
    return new Response(response.body?.pipeThrough(new TransformStream({ transform: count })), {
      headers,
    });
  };
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (source, imports) =>
    instantiateStreaming(source, imports).catch(fail);
}

/** A refusal to grow becomes Python's MemoryError, long before the browser would end the tab. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages: number): number {
    if (this.buffer.byteLength + pages * wasmPageBytes > maxMemoryBytes) {
      wasRefusedMemory = true;
      throw new RangeError();
    }
    return grow.call(this, pages);
  };
}

/** The interpreter itself gave way: it had no memory left, or overflowed the browser's stack. */
function fatalEnding(printed: string, error: unknown): Ending {
  // Pyodide prints Python's stack as it dies.
  const [output = '', stack = ''] = printed.split('Stack (most recent call first):');
  const place = stack.match(/File "solution\.py".*\n/)?.[0] ?? '';
  const verdict = wasRefusedMemory ? 'memory' : 'crashed';
  return {
    output,
    verdict,
    error: place + (wasRefusedMemory ? 'MemoryError' : error),
    isFatal: true,
  };
}

function runner(pyodide: PyodideAPI): (request: Request) => Ending {
  const runProgram = pyodide.runPython(harness, { filename: 'harness.py' });
  pyodide.setStderr({ write: (bytes) => bytes.length });
  return ({ code, input, maxOutputBytes }) => {
    const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
    let output = '';
    let size = 0;
    function write(bytes: Uint8Array): number {
      if (size > maxOutputBytes) return bytes.length;
      size += bytes.length;
      output += decoder.decode(bytes.subarray(0, maxOutputBytes), { stream: true });
      // The program could catch an error raised here, so the page ends the worker instead.
      if (size > maxOutputBytes) reply({ output, verdict: 'flood', isFatal: true });
      return bytes.length;
    }
    pyodide.setStdout({ write });
    wasRefusedMemory = false;
    try {
      const ending = JSON.parse(runProgram(code, input));
      return { ...ending, output: output + decoder.decode() };
    } catch (error) {
      return fatalEnding(output, error);
    }
  };
}

async function start(): Promise<void> {
  watchLoading();
  limitMemory();
  const { default: createPyodideModule } = await import(
    /* @vite-ignore */ `${folder}pyodide.asm.js`
  );
  const run = runner(await loadPyodide({ indexURL: folder, createPyodideModule, jsglobals: {} }));
  self.onmessage = ({ data }: MessageEvent<Request>): void => reply(run(data));
  reply({ isReady: true });
}

start().catch(fail);
