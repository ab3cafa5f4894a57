// The runs of a compiled program, each in a new instance and an empty folder.
import { crashVerdict } from '../../judging/crashes.js';
import type { Ending } from '../../judging/runner.js';
import { doubtAbout } from '../workers/browser-errors.js';
import type { Order } from '../workers/messages.js';
import type { Pace } from '../workers/pace.js';
import { Flood, Printed } from '../workers/printed.js';
import { Files } from './files.js';
import { type Exports, Meter } from './meter.js';
import { Stop } from './stop.js';
import { wasiCalls } from './wasi.js';
import { type Adapted, adapt } from './wasm/adapt.js';

/** About what each takes under Linux. */
const systemCallSeconds = 3e-7;
const throwSeconds = 1e-6;

const crash = (signal: string): Stop => new Stop({ verdict: 'crashed' }, signal);

/** How the run would have ended at a judge. Each browser words its traps in its own way. */
function stopFor(thrown: unknown): Stop {
  if (thrown instanceof Stop) return thrown;
  if (thrown instanceof Flood) return new Stop({ verdict: 'flood' });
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

  constructor(
    private readonly order: Order,
    pace: Pace,
  ) {
    this.printed = new Printed(order.maxOutputBytes);
    this.files = new Files(order.input, this.printed);
    this.meter = new Meter(order.seconds, pace);
    this.isChecked = order.environment.length > 0;
  }

  async run(module: WebAssembly.Module, { originOf }: Adapted): Promise<Ending> {
    const { meter, printed } = this;
    const thrown = await this.start(module).catch((reason: unknown) => reason);
    const { ending, badEnd } = stopFor(thrown);
    let error = `${badEnd && `${badEnd}\n`}${printed.error}`;
    if (ending.doubt || ending.verdict !== 'crashed') {
      const isOver = ending.verdict === 'ended' && meter.isOverMemory;
      return { ...ending, ...(isOver && { verdict: 'memory' }), output: printed.output, error };
    }
    if (this.isChecked) {
      // In the form that checks.cpp prints at home. Safari's traces have no addresses.
      const stack = thrown instanceof Error ? thrown.stack : this.stack;
      const places = stack?.match(/(?<=\]:)0x\w+/g) ?? [];
      const addresses = places.map((place) => `0x${originOf(Number(place)).toString(16)}`);
      error += `\ncirclework-stack ${addresses.join(' ')}`;
    }
    return { verdict: crashVerdict(error), output: printed.output, error };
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
    const bytesAt = (address: bigint, length: number | bigint): Uint8Array => {
      const { buffer } = meter.exports.memory;
      const [start, size] = [Number(address), Number(length)];
      if (start < 0 || size < 0 || start + size > buffer.byteLength) throw crash('SIGSEGV');
      return new Uint8Array(buffer, start, size);
    };
    const keepStack = (): void => {
      if (this.isChecked) this.stack = new Error().stack ?? '';
    };
    const giveUp = (reason: 'threads' | 'other', detail: string) => (): never => {
      throw new Stop({ verdict: 'crashed', doubt: { reason, detail } });
    };
    const { environment } = order;
    return {
      ...wasiCalls({ files, environment, bytesAt, seconds: () => meter.seconds }),
      open: (path: bigint, length: bigint, creates: number, empties: number) =>
        files.open(new TextDecoder().decode(bytesAt(path, length)), !!creates, !!empties),
      duplicate: (descriptor: number, copy: number) => files.duplicate(descriptor, copy),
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
