// Holds an adapted program to its limits on time, memory and depth.
import { programCaps, stackBytes } from '../rules.js';
import type { Pace } from '../workers/pace.js';
import { Stop } from './stop.js';
import {
  type Globals,
  type Hooks,
  maxPages,
  oneFrame,
  pageBytes,
  segmentBytes,
} from './wasm/contract.js';

/** About what g++'s code does on a fast processor. "Counted steps" in docs/performance.md compares them. */
const stepsPerSecond = 9e9;
const stepsPerTick = 5e6;
/** Steps do not see a wait for memory, so the clock stops a run that takes this many times its limit. */
const clockFactor = 10;
/** g++'s 256 MB of stack hold about as many. */
const maxFrames = 5e6;
/** Growing takes a browser milliseconds, and the library asks for a page at a time. */
const leastGrowthPages = 1024;
const maxStackBytes = 2 ** 30;

type Call = (...values: unknown[]) => unknown;

/** JavaScript Promise Integration, under which each call of a `promising` function has its own stack. */
const { Suspending, promising } = WebAssembly as {
  Suspending?: new (call: Call) => object;
  promising?(call: Call): Call;
};

export interface Exports extends Globals, Record<`${number}` | '_start', Call> {
  memory: WebAssembly.Memory;
  /** The program's own stack pointer, which starts at `stackBytes` and goes down. */
  stack: WebAssembly.Global;
}

export class Meter implements Hooks {
  /** Set before the program starts. */
  exports!: Exports;
  /** All the fuel so far, of which the program still holds some. */
  private given = 0;
  private stacks = 0;

  constructor(
    private readonly limit: number,
    private readonly pace: Pace,
  ) {}

  get seconds(): number {
    return (this.given - (this.exports?.fuel.value ?? 0)) / stepsPerSecond;
  }

  /** For what the host does in the program's place. */
  charge(seconds: number): void {
    this.exports.fuel.value -= Math.round(seconds * stepsPerSecond);
  }

  readonly tick = (): void => {
    if (this.seconds > this.limit || this.pace.look() > clockFactor * this.limit)
      throw new Stop({ verdict: 'time' });
    if (this.isOverMemory) throw new Stop({ verdict: 'memory' });
    this.given += stepsPerTick - this.exports.fuel.value;
    this.exports.fuel.value = stepsPerTick;
  };

  readonly bulk = (address: bigint, bytes: bigint): void => {
    const { buffer } = this.exports.memory;
    const end = Number(address + BigInt.asUintN(64, bytes));
    if (end > buffer.byteLength) throw new Stop({ verdict: 'crashed' }, 'SIGSEGV');
    new Uint8Array(buffer).fill(1, Number(address) / pageBytes, Math.ceil(end / pageBytes));
    if (this.isOverMemory) throw new Stop({ verdict: 'memory' });
  };

  readonly grow = (pages: bigint): bigint => {
    const { memory, bound } = this.exports;
    const before = memory.buffer.byteLength / pageBytes;
    if (pages < 0n || before + Number(pages) > maxPages) return -1n;
    try {
      memory.grow(Math.min(Math.max(Number(pages), leastGrowthPages), maxPages - before));
    } catch (thrown) {
      throw new Stop({ verdict: 'crashed', doubt: { reason: 'memory', detail: String(thrown) } });
    }
    bound.value = BigInt(memory.buffer.byteLength - pageBytes);
    return BigInt(before);
  };

  /** As at a judge, only the pages that have been written to count. */
  get isOverMemory(): boolean {
    const { buffer } = this.exports.memory;
    if (buffer.byteLength <= programCaps.memoryBytes) return false;
    const written = new Uint8Array(buffer, 0, buffer.byteLength / pageBytes);
    return written.reduce((sum, mark) => sum + mark) * pageBytes > programCaps.memoryBytes;
  }

  get isStackFull(): boolean {
    const pointer: bigint = this.exports.stack.value;
    return pointer < pageBytes || pointer > stackBytes;
  }

  /** Calls an export, on a new stack where the browser can make one. */
  call(name: `${number}` | '_start', values: unknown[]): unknown {
    const exported = this.exports[name] as Call;
    return (promising?.(exported) ?? exported)(...values);
  }

  /** The import that a function calls when the current stack is full. */
  deeper(name: `${number}`): object {
    if (!Suspending) return (...values: unknown[]) => this.goDeeper(name, values);
    return new Suspending(async (...values) => {
      // From an empty stack, or the engine's own would grow with each new one.
      await undefined;
      const result = await this.goDeeper(name, values);
      this.stacks -= 1;
      return result;
    });
  }

  private goDeeper(name: `${number}`, values: unknown[]): unknown {
    const { depth } = this.exports;
    const frames = Math.floor(Number(depth.value) / oneFrame);
    if (frames > maxFrames) throw new Stop({ verdict: 'memory' }, 'SIGSEGV (stack overflow)');
    // The search's short runs stop sooner. Chromium reuses some 500 stacks, and leaks the rest.
    if (frames > maxFrames * this.limit) throw new Stop({ verdict: 'time' });
    if (Suspending && ++this.stacks * segmentBytes > maxStackBytes)
      throw new Stop({ verdict: 'crashed', doubt: { reason: 'stack' } });
    depth.value = BigInt(frames * oneFrame);
    return this.call(name, values);
  }
}
