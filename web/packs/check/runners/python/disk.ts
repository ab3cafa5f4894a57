// Holds a run's files to the cap. They live in JavaScript, out of reach of the cap on Python's memory.
import { leastFileBytes, programCaps } from '../rules.js';
import { Overrun } from '../workers/printed.js';
import type { Emscripten } from './emscripten.js';
import { treeOf } from './files.js';

export class Disk {
  /** What Python's own files take. */
  private readonly atStart: number;
  /** Never less than the run's files take: what is written over or deleted still counts. */
  private estimate = 0;
  /** Written to stderr and to pipes, which have no length. */
  private streamed = 0;

  constructor(private readonly FS: Emscripten['FS']) {
    this.atStart = this.bytesOfFiles;
    const { write, doTruncate, mknod } = FS;
    FS.write = (stream, heap, offset, length, position, ...rest) => {
      const { usedBytes, contents } = stream.node;
      if (usedBytes !== undefined) {
        const end = (position ?? (stream.isAppend ? usedBytes : stream.position)) + length;
        this.requireRoom(end - usedBytes);
        // By itself a file grows by an eighth at a time, which leaves eight times its size as garbage.
        if (end > (contents as Uint8Array).length)
          FS.filesystems.MEMFS.expandFileStorage(stream.node, 2 * end);
      } else if (stream.path !== '/dev/null') {
        this.requireRoom(length);
        this.streamed += length;
      }
      return write(stream, heap, offset, length, position, ...rest);
    };
    FS.doTruncate = (stream, node, length) => {
      this.requireRoom(length - (node.usedBytes ?? 0));
      doTruncate(stream, node, length);
    };
    FS.mknod = (...what) => {
      this.requireRoom(leastFileBytes);
      return mknod(...what);
    };
  }

  /** The files have been put back. */
  reset(): void {
    this.estimate = this.streamed = 0;
  }

  /** A deleted file keeps its room for as long as it is open. */
  private get bytesOfFiles(): number {
    const { root, streams } = this.FS;
    const nodes = new Set([...treeOf(root), ...streams.flatMap((stream) => stream?.node ?? [])]);
    return [...nodes].reduce((sum, { usedBytes = 0 }) => sum + leastFileBytes + usedBytes, 0);
  }

  private requireRoom(bytes: number): void {
    if (bytes <= 0) return;
    if (this.estimate + bytes > programCaps.diskBytes)
      this.estimate = this.bytesOfFiles - this.atStart + this.streamed;
    if (this.estimate + bytes > programCaps.diskBytes) throw new Overrun('disk');
    this.estimate += bytes;
  }
}
