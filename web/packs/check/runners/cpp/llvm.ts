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

/** An object file spells out every zero of a global array. */
function requireRoom(length: number): void {
  if (length > compilerCaps.diskBytes) throw new RangeError('the compiled program is too large');
}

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

export class Llvm {
  private readonly lasting: Map<string, Inode>;

  /** `lasting` files are there for every run. */
  constructor(
    private readonly module: WebAssembly.Module,
    lasting: Files,
  ) {
    this.lasting = treeOf(lasting);
  }

  /** The first argument is the tool. Throws if LLVM itself gives way. */
  run(args: string[], files: Files): ToolRun {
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
    const status = wasi.start(new WebAssembly.Instance(this.module, imports) as never);
    const { data = new Uint8Array() } = (folder.get('out') ?? {}) as { data?: ToolRun['made'] };
    return { hasFailed: status !== 0, printed, made: data };
  }
}
