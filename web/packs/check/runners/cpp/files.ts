// A program's streams and its empty folder.
import { ConsoleStdout, type Fd, File, OpenFile } from '@bjorn3/browser_wasi_shim';
import { leastFileBytes, programCaps } from '../rules.js';
import { Overrun, type Printed } from '../workers/printed.js';
import { GrowingFile } from './growing-file.js';

const maxOpenFiles = 1024;

export class Files {
  /** By descriptor. */
  readonly opened: (Fd | undefined)[];
  private readonly made = new Map<string, GrowingFile>();
  private readonly devices: Map<string, () => Fd>;
  /** By the files and the error stream. */
  private usedBytes = 0;

  constructor(input: string, printed: Printed) {
    const stdin = new File(new TextEncoder().encode(input), { readonly: true });
    const stdout = new ConsoleStdout((bytes) => printed.stdout(bytes));
    const stderr = new ConsoleStdout((bytes) => {
      this.take(bytes.length);
      printed.stderr(bytes);
    });
    this.opened = [new OpenFile(stdin), stdout, stderr];
    this.devices = new Map<string, () => Fd>([
      ['/dev/stdin', () => new OpenFile(stdin)],
      ['/dev/stdout', () => stdout],
      ['/dev/stderr', () => stderr],
      ['/dev/null', () => new ConsoleStdout(() => {})],
    ]);
  }

  /** Like the next, it returns a descriptor, or -1. */
  open(path: string, creates: boolean, empties: boolean): number {
    const device = this.devices.get(path);
    if (device) return this.keep(device(), -1);
    if (creates && (empties || !this.made.has(path))) {
      const old = this.made.get(path);
      this.take(old ? -old.data.length : leastFileBytes);
      // One that is emptied may still be open elsewhere.
      const file: GrowingFile =
        old ?? new GrowingFile((length) => this.take(length - file.data.length));
      file.data = new Uint8Array();
      this.made.set(path, file);
    }
    return this.keep(this.made.get(path)?.path_open().fd_obj, -1);
  }

  duplicate(descriptor: number, copy: number): number {
    return this.keep(this.opened[descriptor], copy);
  }

  private keep(stream: Fd | undefined, wanted: number): number {
    const descriptor = wanted < 0 ? [...this.opened, undefined].indexOf(undefined) : wanted;
    if (!stream || descriptor >= maxOpenFiles) return -1;
    this.opened[descriptor] = stream;
    return descriptor;
  }

  private take(bytes: number): void {
    this.usedBytes += bytes;
    if (this.usedBytes > programCaps.diskBytes) throw new Overrun('disk');
  }
}
