import type { Reply, Start } from './messages.js';

/** A worker that has been started, wherever it runs. */
export interface Thread {
  post(request: unknown): void;
  end(): void;
}

export type Launch = (hear: (reply: Reply) => void) => Thread;

/** A worker of the page's own origin, from the runtime's folder. It fetches its files itself. */
export function inPage(name: string): Launch {
  return (hear) => {
    const worker = new Worker(new URL(/* @vite-ignore */ name, import.meta.url));
    worker.onerror = (): void => hear({ failure: 'the worker failed' });
    worker.onmessage = ({ data }: MessageEvent<Reply>): void => hear(data);
    worker.postMessage({ files: {} } satisfies Start);
    return { post: (request) => worker.postMessage(request), end: () => worker.terminate() };
  };
}
