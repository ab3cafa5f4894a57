// A worker's side of messages.ts.
import { progressCounter } from './download.js';
import type { Made, Reply, Start } from './messages.js';

function reply(message: Reply): void {
  postMessage(message);
}

/** Tells the page that a long run is keeping its own time. */
export function showLife(): void {
  reply({ isAlive: true });
}

/** Before it is ready, a worker in a sandbox may leave these for those that start after it. */
export function leave(made: Made): void {
  reply({ made });
}

export function fail(error: unknown): never {
  reply({ failure: String(error) });
  throw error;
}

/** A `fetch` that tells the page what share of the runtime's files has arrived. */
export function countingFetch(): (address: RequestInfo | URL) => Promise<ReadableStream> {
  const plainFetch = fetch;
  const counter = progressCounter((loaded) => reply({ loaded }));
  return async (address) => {
    const response = await plainFetch(address).catch(fail);
    if (!response.ok) fail(`${address}: ${response.status}`);
    const counted = counter();
    void response.body?.pipeTo(counted.writable).catch(fail);
    return counted.readable;
  };
}

/** The type matters only for wasm, and some hosts have none for that. */
export function asWasm(body: ReadableStream): Response {
  return new Response(body, { headers: { 'Content-Type': 'application/wasm' } });
}

/** `start` loads the runtime, and returns what answers a request. */
export function serve<Request>(
  start: (handed: Start) => Promise<(request: Request) => unknown>,
): void {
  self.onmessage = async ({ data: handed }: MessageEvent<Start>): Promise<void> => {
    const answer = await start(handed).catch(fail);
    self.onmessage = async ({ data }: MessageEvent<Request>): Promise<void> => {
      try {
        reply({ answer: await answer(data) });
      } catch (error) {
        fail(error);
      }
    };
    reply({ answer: undefined });
  };
}
