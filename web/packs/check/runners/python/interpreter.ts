import type { PyodideAPI } from 'pyodide';
import type { Doubt, Ending } from '../../judging/runner.js';
import { doubtAbout } from '../workers/browser-errors.js';
import type { Order } from '../workers/messages.js';
import type { Pace } from '../workers/pace.js';
import { Flood, Printed } from '../workers/printed.js';
import type { Emscripten } from './emscripten.js';
import { connectStreams, openStreams, saveFiles } from './files.js';
import { freeLongChains } from './long-chains.js';

const harness = import.meta.glob<string>('./harness/*.py', {
  query: '?raw',
  import: 'default',
  eager: true,
});
/** The harness's imports from Python's library, which take most of its time to start. */
export const libraryImports = Object.values(harness)
  .flatMap((text) => text.match(/^import \w+/gm) ?? [])
  .join('\n');
const library = '/lib/python3.14/site-packages';
/** The other side of these two is harness/ending.py. */
const doubtPath = '/tmp/.doubt';
const verdicts: Record<number, Ending['verdict']> = { 0: 'ended', 1001: 'memory', 1002: 'time' };
/** SIGXCPU. */
const timeSignal = 24;
/** Python asks for signals too often to read the clock each time. */
const asksPerLook = 16;

/** Gives each run a fresh Python, by writing back a copy of its memory and its files. */
export class Interpreter {
  private readonly module: Emscripten;
  private readonly restoreBare: () => void;
  private restoreLoaded: (() => void) | undefined;
  private printed = new Printed(Infinity);
  /** Missing once the run has been told that its time is up. */
  private isLate: (() => boolean) | undefined;

  constructor(pyodide: PyodideAPI) {
    const module = (pyodide as unknown as { _module: Emscripten })._module;
    this.module = module;
    freeLongChains(pyodide, module);
    module.FS.mkdirTree(`${library}/harness`);
    for (const [path, text] of Object.entries(harness)) {
      module.FS.writeFile(`${library}/${path}`, text);
    }
    module.FS.writeFile(doubtPath, '');
    connectStreams(module, () => this.printed);
    openStreams(module, '');
    pyodide.runPython('import importlib; importlib.invalidate_caches(); import harness');
    pyodide.setInterruptBuffer(this.signals());
    this.restoreBare = this.save();
  }

  load(code: string): void {
    this.restoreBare();
    this.printed = new Printed(Infinity);
    this.isLate = undefined;
    this.module.FS.writeFile('solution.py', code);
    this.call('load', '');
    this.restoreLoaded = this.save();
  }

  run({ input, seconds, maxOutputBytes }: Order, pace: Pace): Ending {
    this.restoreLoaded?.();
    this.printed = new Printed(maxOutputBytes);
    const isLate = (): boolean => pace.look() > seconds;
    this.isLate = isLate;
    const thrown = this.call('run', input);
    const { output, error } = this.printed;
    if (thrown instanceof Flood) return { output, error, verdict: 'flood' };
    const { status } = (thrown ?? {}) as { status?: number };
    // With no exit status, Python itself gave way, as when the browser's stack overflows.
    if (status === undefined)
      return { output, error, verdict: 'crashed', doubt: doubtAbout(thrown) };
    const verdict = status === 0 && isLate() ? 'time' : (verdicts[status] ?? 'crashed');
    return {
      output,
      error: verdict === 'crashed' ? `exit status ${status}\n${error}` : error,
      verdict,
      doubt: this.notedDoubt(),
    };
  }

  private notedDoubt(): Doubt | undefined {
    const [reason, detail = ''] = this.module.FS.readFile(doubtPath, { encoding: 'utf8' }).split(
      '\n',
    );
    return reason ? { reason: reason as Doubt['reason'], detail } : undefined;
  }

  /** Returns what was thrown: a run ends by exiting. Pyodide's own calls would take that as fatal. */
  private call(name: 'load' | 'run', input: string): unknown {
    const { module } = this;
    openStreams(module, input);
    try {
      module._PyRun_SimpleString(module.stringToNewUTF8(`__import__("harness").${name}()`));
    } catch (thrown) {
      return thrown;
    }
    return undefined;
  }

  private save(): () => void {
    const { module } = this;
    const memory = module.HEAPU8.slice(0, module._sbrk(0));
    const stack = module._emscripten_stack_get_current();
    const restoreFiles = saveFiles(module);
    return () => {
      module.HEAPU8.set(memory);
      module.__emscripten_stack_restore(stack);
      restoreFiles();
    };
  }

  /** Stands for the shared memory that most hosts do not allow, and so stops a loop in time. */
  private signals(): Int32Array {
    let asks = 0;
    const get = (): number => {
      if (++asks % asksPerLook !== 0 || !this.isLate?.()) return 0;
      this.isLate = undefined;
      return timeSignal;
    };
    return Object.defineProperty({}, 0, { get, set() {} }) as Int32Array;
  }
}
