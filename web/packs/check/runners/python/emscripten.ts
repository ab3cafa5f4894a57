// The parts of Pyodide's private `_module` that are used here. They are why its version is pinned.
// With another version, renew licences/ too.

export interface FileNode {
  /** A folder's entries or a file's bytes. */
  contents?: Record<string, FileNode> | Uint8Array | null | undefined;
  mode?: number;
  /** A file's length. */
  usedBytes?: number;
}

interface Stream {
  node: FileNode;
  path?: string;
  position: number;
  isAppend: boolean;
}

interface Device {
  write(stream: unknown, heap: Int8Array, offset: number, length: number): number;
}

interface FileSystem {
  root: FileNode;
  filesystems: { MEMFS: { expandFileStorage(file: FileNode, capacity: number): void } };
  nameTable: unknown[];
  streams: (Stream | null | undefined)[];
  currentPath: string;
  makedev(major: number, minor: number): number;
  registerDevice(device: number, operations: Device): void;
  mkdev(path: string, device: number): void;
  mknod(path: string, mode: number, device: number): FileNode;
  write(stream: Stream, heap: Int8Array, offset: number, length: number, position?: number): number;
  doTruncate(stream: Stream | null, node: FileNode, length: number): void;
  mkdirTree(path: string): void;
  symlink(target: string, path: string): void;
  chmod(path: string, mode: number): void;
  unlink(path: string): void;
  open(path: string, mode: string): unknown;
  writeFile(path: string, text: string): void;
  readFile(path: string, options: { encoding: 'utf8' }): string;
}

export interface Emscripten {
  FS: FileSystem;
  finalizationRegistry: FinalizationRegistry<unknown>;
  HEAPU8: Uint8Array;
  wasmTable: WebAssembly.Table;
  addFunction(implementation: (address: number) => void, signature: string): number;
  setWasmTableEntry(index: number, entry: unknown): void;
  stringToNewUTF8(text: string): number;
  _sbrk(bytes: number): number;
  _emscripten_stack_get_current(): number;
  _emscripten_stack_get_end(): number;
  __emscripten_stack_restore(address: number): void;
  _PyRun_SimpleString(code: number): number;
  _PyType_GetSlot(type: number, slot: number): number;
}
