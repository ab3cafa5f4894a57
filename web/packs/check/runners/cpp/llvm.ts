// LLVM's tools, run on files in memory. The build uses this too, to precompile the library.
import {
  ConsoleStdout,
  Directory,
  File,
  type Inode,
  OpenFile,
  PreopenDirectory,
  WASI,
} from '@bjorn3/browser_wasi_shim';
import { compilerCaps } from '../rules.js';
import { GrowingFile } from './growing-file.js';

/** By path, with no slash before it. */
export type Files = Record<string, Uint8Array>;

export interface ToolRun {
  hasFailed: boolean;
  printed: string;
  /** The file `out`. */
  made: Uint8Array<ArrayBuffer>;
}

/** The build holds LLVM's own memory to this. The rest of the cap is for its files, which are memory too. */
export const maxToolBytes = compilerCaps.memoryBytes * (9 / 16);
/** An object file spells out every zero of a global array. */
const maxObjectBytes = compilerCaps.memoryBytes - maxToolBytes;
/** A linked program is copied several times on its way to a run. */
export const maxLinkedBytes = compilerCaps.memoryBytes / 8;

function treeOf(files: Files): Map<string, Inode> {
  const root = new Map<string, Inode>();
  for (const [path, data] of Object.entries(files)) {
    const names = path.split('/');
    const fileName = names.pop() ?? '';
    let folder = root;
    for (const name of names) {
      if (!folder.has(name)) folder.set(name, new Directory([]));
      folder = (folder.get(name) as Directory).contents;
    }
    // The constructor would copy it.
    folder.set(fileName, Object.assign(new File([]), { data }));
  }
  return root;
}

/** The program's own lines are quoted with an indent. */
const outOfMemory = /^(?:LLVM ERROR|wasm-ld|bad_alloc).*(?:out of memory|bad_alloc|was thrown)/im;

export class OverMemory extends Error {}

export class Llvm {
  private readonly lasting: Map<string, Inode>;

  /** `lasting` files are there for every run. */
  constructor(
    private readonly module: WebAssembly.Module,
    lasting: Files,
  ) {
    this.lasting = treeOf(lasting);
  }

  /** The first argument is the tool. Throws OverMemory, or else if LLVM itself gives way. */
  run(args: string[], files: Files): ToolRun {
    function requireRoom(length: number): void {
      if (length > (args[0] === 'wasm-ld' ? maxLinkedBytes : maxObjectBytes))
        throw new OverMemory();
    }
    const folder = new Map([
      ...this.lasting,
      ...treeOf(files),
      ['out', new GrowingFile(requireRoom)],
    ]);
    const decoder = new TextDecoder();
    let printed = '';
    const terminal = new ConsoleStdout((bytes) => {
      printed += decoder.decode(bytes, { stream: true });
    });
    const streams = [
      new OpenFile(new File([])),
      terminal,
      terminal,
      new PreopenDirectory('/', folder),
    ];
    const wasi = new WASI(['llvm', ...args], [], streams, { debug: false });
    const imports = { wasi_snapshot_preview1: wasi.wasiImport };
    let status = 1;
    try {
      status = wasi.start(new WebAssembly.Instance(this.module, imports) as never);
    } catch (thrown) {
      if (!outOfMemory.test(printed)) throw thrown;
    }
    if (status !== 0 && outOfMemory.test(printed)) throw new OverMemory();
    const { data = new Uint8Array() } = (folder.get('out') ?? {}) as { data?: ToolRun['made'] };
    return { hasFailed: status !== 0, printed, made: data };
  }
}
