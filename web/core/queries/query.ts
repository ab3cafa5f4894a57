import type { ReactiveElement } from 'lit';
import type { Failure } from '../i18n/failure.js';
import { runInBackground } from './background.js';
import { type Call, type CallResult, perform } from './calls.js';
import type { Core } from './core.js';

/** What fits between two frames, so it runs on the page's own thread. */
const instantSteps = 2e6;

export type QueryState<Value> =
  | { is: 'done'; value: Value }
  | { is: 'failed'; failure: Failure }
  | { is: 'running'; progress: number }
  /** Too long to start unasked. */
  | { is: 'waiting' }
  | { is: 'cancelled' };

/** One call to the core: answered at once if it is short, and in the background if it is not. */
export class Query<Value = unknown> {
  state: QueryState<Value> = { is: 'waiting' };
  /** The core's estimate, known if the call was too long to answer at once. */
  steps = 0;
  private stop: (() => void) | undefined;

  constructor(
    private readonly core: Core,
    readonly call: Call,
    private readonly host?: ReactiveElement,
  ) {}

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

  /** Answers on this thread, or else is left waiting with the core's estimate. */
  tryAtOnce(): this {
    this.settle(
      perform(this.core.engine, this.call, { allowedSteps: instantSteps, progress() {} }),
    );
    return this;
  }

  start(allowedSteps: number = this.core.engine.maxSteps): void {
    if (this.state.is === 'running') return;
    this.state = { is: 'running', progress: 0 };
    const job = { module: this.core.module, call: this.call, allowedSteps };
    const isUrgent = (): boolean => this.host?.matches(':focus-within, :hover') ?? false;
    this.stop = runInBackground(job, isUrgent, (message) => {
      if ('progress' in message) this.state = { is: 'running', progress: message.progress };
      else this.settle(message);
      this.host?.requestUpdate();
    });
    this.host?.requestUpdate();
  }

  cancel(): void {
    if (this.state.is !== 'running') return;
    this.stop?.();
    this.state = { is: 'cancelled' };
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
