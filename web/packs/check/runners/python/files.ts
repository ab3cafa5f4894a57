// Python's files and descriptors, which live in JavaScript and so need a reset of their own.
import type { Printed } from '../workers/printed.js';
import type { Emscripten, FileNode } from './emscripten.js';

const inputPath = '/tmp/.input';
/** Python's library is too large to copy for each run, so it is made read-only instead. */
const libraryPath = '/lib/python314.zip';
const readOnlyFile = 0o100444;

/** Makes /dev/stdin a file, as at a judge, and sends what is written to the current run. */
export function connectStreams({ FS }: Emscripten, current: () => Printed): void {
  for (const [minor, name] of (['stdout', 'stderr'] as const).entries()) {
    const device = FS.makedev(200, minor);
    FS.registerDevice(device, {
      write(_stream, heap, offset, length) {
        current()[name](new Uint8Array(heap.buffer, heap.byteOffset + offset, length));
        return length;
      },
    });
    FS.unlink(`/dev/${name}`);
    FS.mkdev(`/dev/${name}`, device);
  }
  FS.unlink('/dev/stdin');
  FS.symlink(inputPath, '/dev/stdin');
}

/** Leaves descriptors 0, 1 and 2 open, and no others. */
export function openStreams({ FS }: Emscripten, input: string): void {
  FS.streams.length = 0;
  FS.writeFile(inputPath, input);
  FS.open(inputPath, 'r');
  FS.open('/dev/stdout', 'w');
  FS.open('/dev/stderr', 'w');
}

function copyOf(node: FileNode): FileNode {
  const { contents } = node;
  if (node.mode === readOnlyFile) return { ...node };
  if (ArrayBuffer.isView(contents)) return { ...node, contents: contents.slice() };
  return { ...node, contents: contents && Object.assign(Object.create(null), contents) };
}

export function treeOf(node: FileNode): FileNode[] {
  const children = ArrayBuffer.isView(node.contents) ? [] : Object.values(node.contents ?? {});
  return [node, ...children.flatMap(treeOf)];
}

/** Returns a function that puts every file, and the current folder, back as they are now. */
export function saveFiles({ FS }: Emscripten): () => void {
  FS.chmod(libraryPath, readOnlyFile);
  const copies = treeOf(FS.root).map((node) => [node, copyOf(node)] as const);
  const { currentPath } = FS;
  const nameTable = [...FS.nameTable];
  return () => {
    for (const [node, copy] of copies) Object.assign(node, copyOf(copy));
    Object.assign(FS, { currentPath, nameTable: [...nameTable] });
  };
}
