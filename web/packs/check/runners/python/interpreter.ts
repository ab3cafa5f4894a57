import type { PyodideAPI } from 'pyodide';
import type { Doubt, Ending } from '../../judging/runner.js';
import { followFiles } from '../follow/files.js';
import { doubtAbout } from '../workers/browser-errors.js';
import type { Order } from '../workers/messages.js';
import type { Pace } from '../workers/pace.js';
import { Overrun, Printed } from '../workers/printed.js';
import { Disk } from './disk.js';
import type { Emscripten } from './emscripten.js';
import { connectStreams, openStreams, saveFiles } from './files.js';
import { freeLongChains } from './long-chains.js';

const harness = import.meta.glob<string>('./harness/*.py', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const library = '/lib/python3.14/site-packages';
/** The other side of these two is harness/ending.py. */
const doubtPath = '/tmp/.doubt';
const verdicts: Record<number, Ending['verdict']> = { 0: 'ended', 1001: 'memory', 1002: 'time' };
/** The signals that a run gets, each once it has used that share of its time: SIGPROF and SIGXCPU. */
const alarms = [
  { share: 0.04, signal: 27 },
  { share: 1, signal: 24 },
];
/** Python asks for signals too often to read the clock each time. */
const asksPerLook = 16;

const moduleOf = (pyodide: PyodideAPI): Emscripten =>
  (pyodide as unknown as { _module: Emscripten })._module;

/** A copy of Python's memory may have it already. Such a copy has no files. */
export function installHarness(pyodide: PyodideAPI): void {
  const module = moduleOf(pyodide);
  for (const name of ['harness', 'follow']) module.FS.mkdirTree(`${library}/${name}`);
  for (const [path, text] of Object.entries(harness))
    module.FS.writeFile(`${library}/${path}`, text);
  for (const [name, text] of followFiles) module.FS.writeFile(`${library}/follow/${name}`, text);
  module.FS.writeFile(doubtPath, '');
  openStreams(module, '');
  pyodide.runPython('import importlib; importlib.invalidate_caches(); import harness');
}

/** Gives each run a fresh Python, by writing back a copy of its memory and its files. */
export class Interpreter {
  private readonly module: Emscripten;
  private readonly disk: Disk;
  private readonly restoreBare: () => void;
  private restoreLoaded: (() => void) | undefined;
  private printed = new Printed(Infinity);
  /** The signal that has become due, or 0. */
  private nextSignal = (): number => 0;

  constructor(pyodide: PyodideAPI) {
    const module = moduleOf(pyodide);
    this.module = module;
    // Memory is written back before each run, so a finalizer would free what is no longer there.
    module.finalizationRegistry.register = (): void => {};
    freeLongChains(pyodide, module);
    connectStreams(module, () => this.printed);
    installHarness(pyodide);
    this.disk = new Disk(module.FS);
    pyodide.setInterruptBuffer(this.signals());
    this.restoreBare = this.save();
  }

  load(code: string): void {
    this.restoreBare();
    this.printed = new Printed(Infinity);
    this.nextSignal = (): number => 0;
    this.module.FS.writeFile('solution.py', code);
    this.call('load()', '');
    this.restoreLoaded = this.save();
  }

  run({ input, seconds, maxOutputBytes, following = '' }: Order, pace: Pace): Ending {
    this.restoreLoaded?.();
    this.printed = new Printed(maxOutputBytes);
    const waiting = [...alarms];
    this.nextSignal = (): number =>
      waiting[0] && pace.look() > seconds * waiting[0].share ? (waiting.shift()?.signal ?? 0) : 0;
    const thrown = this.call(`run(${JSON.stringify(following)})`, input);
    const { output, error } = this.printed;
    if (thrown instanceof Overrun) return { output, error, verdict: thrown.verdict };
    const { status } = (thrown ?? {}) as { status?: number };
    // With no exit status, Python itself gave way, as when the browser's stack overflows.
    if (status === undefined)
      return { output, error, verdict: 'crashed', doubt: doubtAbout(thrown) };
    const verdict =
      status === 0 && pace.look() > seconds ? 'time' : (verdicts[status] ?? 'crashed');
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
  private call(expression: string, input: string): unknown {
    const { module } = this;
    openStreams(module, input);
    try {
      module._PyRun_SimpleString(module.stringToNewUTF8(`__import__("harness").${expression}`));
    } catch (thrown) {
      return thrown;
    }
    return undefined;
  }

  private save(): () => void {
    const { module } = this;
    const stack = module._emscripten_stack_get_current();
    // The free part of the stack lies between the two, and is 10 MB.
    const globals = module.HEAPU8.slice(0, module._emscripten_stack_get_end());
    const heap = module.HEAPU8.slice(stack, module._sbrk(0));
    const restoreFiles = saveFiles(module);
    return () => {
      module.HEAPU8.set(globals);
      module.HEAPU8.set(heap, stack);
      module.__emscripten_stack_restore(stack);
      restoreFiles();
      this.disk.reset();
    };
  }

  /** Stands for the shared memory that most hosts do not allow, and so stops a loop in time. */
  private signals(): Int32Array {
    let asks = 0;
    const get = (): number => (++asks % asksPerLook === 0 ? this.nextSignal() : 0);
    return Object.defineProperty({}, 0, { get, set() {} }) as Int32Array;
  }
}
