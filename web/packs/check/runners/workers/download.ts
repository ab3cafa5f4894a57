/** The size of the runtime's large files, filled in by scripts/runtimes.js. */
declare const DOWNLOAD_BYTES: number;

/** Makes a stream for each file to pass through. `report` gets the share of all that has arrived. */
export function progressCounter(report: (share: number) => void): () => TransformStream {
  let loaded = 0;
  function transform(chunk: Uint8Array, queue: TransformStreamDefaultController): void {
    loaded += chunk.length;
    report(Math.min(loaded / DOWNLOAD_BYTES, 1));
    queue.enqueue(chunk);
  }
  return () => new TransformStream({ transform });
}
