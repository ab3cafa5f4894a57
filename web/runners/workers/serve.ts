// A worker's side of messages.ts.
import type { Reply } from './messages.js';

/** The size of what the worker fetches, filled in by scripts/languages.js. */
declare const DOWNLOAD_BYTES: number;

function reply(message: Reply): void {
  postMessage(message);
}

/** Tells the page that a long run is keeping its own time. */
export function showLife(): void {
  reply({ isAlive: true });
}

export function fail(error: unknown): never {
  reply({ failure: String(error) });
  throw error;
}

/** A `fetch` that tells the page what share of the language's files has arrived. */
export function countingFetch(): (address: RequestInfo | URL) => Promise<ReadableStream> {
  const plainFetch = fetch;
  let loaded = 0;
  function transform(chunk: Uint8Array, queue: TransformStreamDefaultController): void {
    loaded += chunk.length;
    reply({ loaded: Math.min(loaded / DOWNLOAD_BYTES, 1) });
    queue.enqueue(chunk);
  }
  return async (address) => {
    const response = await plainFetch(address).catch(fail);
    if (!response.ok) fail(`${address}: ${response.status}`);
    const counted = new TransformStream({ transform });
    void response.body?.pipeTo(counted.writable).catch(fail);
    return counted.readable;
  };
}

/** The type matters only for wasm, and some hosts have none for that. */
export function asWasm(body: ReadableStream): Response {
  return new Response(body, { headers: { 'Content-Type': 'application/wasm' } });
}

/** `start` loads the language, and returns what answers a request. */
export function serve<Request>(start: () => Promise<(request: Request) => unknown>): void {
  start()
    .then((answer) => {
      self.onmessage = async ({ data }: MessageEvent<Request>): Promise<void> => {
        try {
          reply({ answer: await answer(data) });
        } catch (error) {
          fail(error);
        }
      };
      reply({ answer: undefined });
    })
    .catch(fail);
}
