// One run of a compiled program, in a new instance and an empty folder.
import {
  ConsoleStdout,
  Directory,
  type Fd,
  File,
  Inode,
  OpenFile,
  PreopenDirectory,
  WASI,
  wasi,
} from '@bjorn3/browser_wasi_shim';
import type { Ending } from '../../judge/runner.js';
import type { Trial } from '../workers/messages.js';
import { Flood, Printed } from '../workers/printed.js';

/** No terminal, so that the program buffers its output as it would at a judge. */
class Pipe extends ConsoleStdout {
  override fd_fdstat_get(): { ret: number; fdstat: wasi.Fdstat } {
    return { ret: 0, fdstat: new wasi.Fdstat(wasi.FILETYPE_REGULAR_FILE, 0) };
  }
}

/** A file such as /dev/stdout. */
class Device extends Inode {
  constructor(private readonly stream: Fd) {
    super();
  }

  override path_open(): { ret: number; fd_obj: Fd } {
    return { ret: 0, fd_obj: this.stream };
  }

  override stat(): wasi.Filestat {
    return this.stream.fd_filestat_get().filestat as wasi.Filestat;
  }
}

/** The signal that would have ended it at a judge. Each browser words its traps in its own way. */
function signalOf({ message }: Error): string {
  if (/zero|unrepresentable|integer overflow/i.test(message)) return 'SIGFPE';
  return /unreachable/i.test(message) ? 'SIGABRT' : 'SIGSEGV';
}

/** In the form that checks.cpp prints at home. Safari's traces have no addresses. */
function stackOf({ stack = '' }: Error): string {
  return `\ncirclework-stack ${stack.match(/(?<=\]:)0x\w+/g)?.join(' ') ?? ''}`;
}

export function run(module: WebAssembly.Module, trial: Trial): Ending {
  const printed = new Printed(trial.maxOutputBytes);
  const input = new File(new TextEncoder().encode(trial.input));
  const stdout = new Pipe((bytes) => printed.stdout(bytes));
  const stderr = new ConsoleStdout((bytes) => printed.stderr(bytes));
  const devices = new Directory([
    ['stdin', input],
    ['stdout', new Device(stdout)],
    ['stderr', new Device(stderr)],
    ['null', new File([])],
  ]);
  const folder = new PreopenDirectory('/', new Map([['dev', devices]]));
  const streams = [new OpenFile(input), stdout, stderr, folder];
  const system = new WASI(['solution'], trial.environment, streams, { debug: false });

  function ending(verdict: Ending['verdict'], badEnd?: string, stack = ''): Ending {
    const made = folder.dir.contents.has('output.txt') ? '(it made output.txt)' : '';
    const error = `${badEnd ? `${badEnd}\n` : ''}${printed.error}${made}${stack}`;
    return { output: printed.output, error, verdict };
  }

  try {
    const instance = new WebAssembly.Instance(module, {
      wasi_snapshot_preview1: system.wasiImport,
    });
    const { memory } = instance.exports as { memory: WebAssembly.Memory };
    const nearNull = (): Uint8Array => new Uint8Array(memory.buffer, 0, 4096);
    // Wasm lets a null pointer be followed. What is read there now leads out of memory, and a write shows.
    nearNull().fill(255);
    const status = system.start(instance as never) & 255;
    if (nearNull().some((byte) => byte !== 255)) return ending('crashed', 'SIGSEGV');
    return status === 0 ? ending('passed') : ending('crashed', `exit status ${status}`);
  } catch (thrown) {
    if (thrown instanceof Flood) return ending('flood');
    // Not a trap, so the browser itself gave way, as when its stack overflows.
    if (!(thrown instanceof WebAssembly.RuntimeError))
      return { ...ending('crashed'), doubt: String(thrown) };
    const isOutOfMemory = /instance of 'std::(?:bad_alloc|length_error|bad_array)/.test(
      printed.error,
    );
    const isChecked = trial.environment.length > 0;
    return ending(
      isOutOfMemory ? 'memory' : 'crashed',
      signalOf(thrown),
      isChecked ? stackOf(thrown) : '',
    );
  }
}
