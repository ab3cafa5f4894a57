import type { Engine } from '../engine/engine.js';
import type { Failure } from '../i18n/failure.js';
import { runInBackground } from './background.js';
import { type Call, type CallResult, perform } from './calls.js';
import { longText } from './long-text.js';

/** What fits between two frames, so it runs on the page's own thread. */
const instantSteps = 2e6;

export interface Core {
  module: WebAssembly.Module;
  engine: Engine;
}

export type TaskState<Value> =
  | { is: 'done'; value: Value }
  | { is: 'failed'; failure: Failure }
  | { is: 'running'; progress: number }
  /** Too long to start unasked. */
  | { is: 'waiting' }
  | { is: 'cancelled' };

/** Long text would stay in the page's heap for good, and a file is slow to spell out. */
function isBulky({ name, args }: Call): boolean {
  const isLong = (arg: unknown): boolean => typeof arg === 'string' && arg.length > longText;
  return name === 'josephusOrderFile' || args.some(isLong);
}

/** One call to the core: answered at once if it is short, and in the background if it is not. */
export class Task<Value = unknown> {
  state: TaskState<Value> = { is: 'waiting' };
  /** The core's estimate, known if the call was too long to answer at once. */
  steps = 0;
  private stop: (() => void) | undefined;

  /** Waits for `start` if the call needs more than `unaskedSteps`. */
  constructor(
    private readonly core: Core,
    readonly call: Call,
    unaskedSteps: number,
    private readonly onChange: () => void,
  ) {
    if (!isBulky(call)) {
      this.settle(perform(core.engine, call, { allowedSteps: instantSteps, progress: () => {} }));
    }
    if (this.state.is === 'waiting' && this.steps <= unaskedSteps) this.run(unaskedSteps);
  }

  get value(): Value | undefined {
    return this.state.is === 'done' ? this.state.value : undefined;
  }

  get failure(): Failure | undefined {
    return this.state.is === 'failed' ? this.state.failure : undefined;
  }

  /** Whether it has a value or a failure. */
  get isSettled(): boolean {
    return this.state.is === 'done' || this.state.is === 'failed';
  }

  start(): void {
    if (this.state.is === 'running') return;
    this.run(this.core.engine.maxSteps);
    this.onChange();
  }

  cancel(): void {
    if (this.state.is !== 'running') return;
    this.stop?.();
    this.state = { is: 'cancelled' };
  }

  private run(allowedSteps: number): void {
    this.state = { is: 'running', progress: 0 };
    const job = { module: this.core.module, call: this.call, allowedSteps };
    this.stop = runInBackground(job, (message) => {
      if ('progress' in message) this.state = { is: 'running', progress: message.progress };
      else this.settle(message);
      this.onChange();
    });
  }

  private settle(result: CallResult): void {
    if ('value' in result) {
      this.state = { is: 'done', value: result.value as Value };
      return;
    }
    const { failure } = result;
    this.steps = failure.reason === 'too-much-work' ? Number(failure.details.steps) : 0;
    const couldRun = this.steps > 0 && this.steps <= this.core.engine.maxSteps;
    this.state = couldRun ? { is: 'waiting' } : { is: 'failed', failure };
  }
}
