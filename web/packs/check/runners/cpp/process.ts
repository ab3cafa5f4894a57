// The runs of a compiled program, each in a new instance and an empty folder.
import { crashVerdict } from '../../judging/crashes.js';
import type { Ending } from '../../judging/runner.js';
import { doubtAbout } from '../workers/browser-errors.js';
import type { Order } from '../workers/messages.js';
import type { Pace } from '../workers/pace.js';
import { Overrun, Printed } from '../workers/printed.js';
import { Files } from './files.js';
import { type Exports, Meter } from './meter.js';
import { Stop } from './stop.js';
import { wasiCalls } from './wasi.js';
import { type Adapted, adapt } from './wasm/adapt.js';

/** About what each takes under Linux. */
const systemCallSeconds = 4.5e-7;
const throwSeconds = 1e-6;

const crash = (signal: string): Stop => new Stop({ verdict: 'crashed' }, signal);

/** How the run would have ended at a judge. Each browser words its traps in its own way. */
function stopFor(thrown: unknown): Stop {
  if (thrown instanceof Stop) return thrown;
  if (thrown instanceof Overrun) return new Stop({ verdict: thrown.verdict });
  const doubt = doubtAbout(thrown);
  const isTrap = thrown instanceof WebAssembly.RuntimeError && doubt.reason !== 'stack';
  if (!isTrap) return new Stop({ verdict: 'crashed', doubt });
  return crash(
    /zero|unrepresentable|integer overflow/i.test(thrown.message) ? 'SIGFPE' : 'SIGSEGV',
  );
}

class Process {
  private readonly printed: Printed;
  private readonly files: Files;
  private readonly meter: Meter;
  private readonly isChecked: boolean;
  /** Of the last throw or abort, in a checked build. */
  private stack = '';
  /** The addresses of the two pointers between which stdout holds what it has not written yet. */
  private unwritten: bigint[] = [];

  constructor(
    private readonly order: Order,
    pace: Pace,
  ) {
    this.printed = new Printed(order.maxOutputBytes);
    this.files = new Files(order.input, this.printed);
    this.meter = new Meter(order.seconds, pace);
    this.isChecked = order.environment !== undefined;
  }

  async run(module: WebAssembly.Module, { originOf }: Adapted): Promise<Ending> {
    const { meter, printed } = this;
    const thrown = await this.start(module).catch((reason: unknown) => reason);
    const { ending, badEnd } = stopFor(thrown);
    if (['crashed', 'time', 'memory'].includes(ending.verdict)) this.writeRest();
    let error = `${badEnd && `${badEnd}\n`}${printed.error}`;
    if (ending.doubt || ending.verdict !== 'crashed') {
      const isOver = ending.verdict === 'ended' && meter.isOverMemory;
      const verdict = isOver ? 'memory' : ending.verdict;
      return { ...ending, verdict, output: printed.output, error, counted: meter.seconds };
    }
    if (this.isChecked) {
      // In the form that checks.cpp prints at home. Safari's traces have no addresses.
      const stack = thrown instanceof Error ? thrown.stack : this.stack;
      const places = stack?.match(/(?<=\]:)0x\w+/g) ?? [];
      const addresses = places.map((place) => `0x${originOf(Number(place)).toString(16)}`);
      if (meter.isStackFull) error += '\ncirclework-stack-full';
      error += `\ncirclework-stack ${addresses.join(' ')}`;
    }
    return { verdict: crashVerdict(error), output: printed.output, error };
  }

  /** A terminal would have shown it. The verdict is known by now, so this changes no score. */
  private writeRest(): void {
    try {
      const { buffer } = this.meter.exports.memory;
      const [start = 0, end = 0] = this.unwritten.map((at) =>
        new DataView(buffer).getUint32(Number(at), true),
      );
      this.files.opened[1]?.fd_write(new Uint8Array(buffer, start, end - start));
    } catch {
      // The program has written over those pointers, or has printed all that it may.
    }
  }

  /** It ends by throwing. */
  private async start(module: WebAssembly.Module): Promise<void> {
    const { meter } = this;
    const system = this.systemCalls();
    const imports: Record<string, Record<string, unknown>> = {};
    for (const { module: group, name } of WebAssembly.Module.imports(module)) {
      imports[group] ??= {};
      if (group === 'meter') imports[group][name] = meter[name as 'tick'];
      else if (group === 'deeper') imports[group][name] = meter.deeper(name as `${number}`);
      else imports[group][name] = this.charged(name, system[name]);
    }
    const { exports } = new WebAssembly.Instance(module, imports as WebAssembly.Imports);
    meter.exports = exports as unknown as Exports;
    await meter.call('_start', []);
  }

  private charged(name: string, call: CallableFunction | undefined): CallableFunction {
    return (...values: unknown[]) => {
      if (!call) throw new Stop({ verdict: 'crashed', doubt: { reason: 'other', detail: name } });
      this.meter.charge(name === 'throwing' ? throwSeconds : systemCallSeconds);
      return call(...values);
    };
  }

  /** library/circlework/host.hpp declares those that are not WASI's. */
  private systemCalls(): Record<string, CallableFunction> {
    const { files, meter, order } = this;
    let view: DataView | undefined;
    let buffer = new Uint8Array();
    function viewWith(address: bigint | number, length: bigint | number): DataView {
      // When memory grows, its old buffer becomes empty.
      if (!view || buffer.length === 0) {
        buffer = new Uint8Array(meter.exports.memory.buffer as ArrayBuffer);
        view = new DataView(buffer.buffer);
      }
      if (address < 0 || length < 0 || Number(address) + Number(length) > buffer.length)
        throw crash('SIGSEGV');
      return view;
    }
    function bytesAt(address: bigint | number, length: bigint | number): Uint8Array {
      viewWith(address, length);
      return buffer.subarray(Number(address), Number(address) + Number(length));
    }
    const keepStack = (): void => {
      if (this.isChecked) this.stack = new Error().stack ?? '';
    };
    const giveUp = (reason: 'threads' | 'other', detail: string) => (): never => {
      throw new Stop({ verdict: 'crashed', doubt: { reason, detail } });
    };
    const { environment = [], filling: { count, byte } = { count: 0, byte: 0 } } = order;
    return {
      ...wasiCalls({ files, environment, bytesAt, viewWith, seconds: () => meter.seconds }),
      open: (path: bigint, length: bigint, creates: number, empties: number) =>
        files.open(new TextDecoder().decode(bytesAt(path, length)), !!creates, !!empties),
      duplicate: (descriptor: number, copy: number) => files.duplicate(descriptor, copy),
      chooseFilling: (address: bigint) =>
        bytesAt(address, 8).set(new Uint8Array(Uint32Array.of(count, byte).buffer)),
      watchOutput: (...addresses: bigint[]) => {
        this.unwritten = addresses;
      },
      throwing: keepStack,
      abort(isForThrow: number) {
        if (!isForThrow) keepStack();
        throw crash('SIGABRT');
      },
      startThread: giveUp('threads', ''),
      startProcess: giveUp('other', 'fork, popen'),
    };
  }
}

/** Returns what runs the program that Clang's linker wrote. */
export function load(linked: Uint8Array): (order: Order, pace: Pace) => Promise<Ending> {
  try {
    const adapted = adapt(linked);
    const module = new WebAssembly.Module(adapted.wasm);
    return (order, pace) => new Process(order, pace).run(module, adapted);
  } catch (thrown) {
    return async () => ({ ...stopFor(thrown).ending, output: '', error: '' });
  }
}
