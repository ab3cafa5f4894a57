import type { ReactiveController, ReactiveElement } from 'lit';
import type { Call, Calls } from './calls.js';
import type { Core } from './core.js';
import { longText } from './long-text.js';
import { Query } from './query.js';

/** What one input may start without a question; the margin lets a round 10^9 people through. */
const unaskedSteps = 1.05e9;

export type Ask = <Name extends keyof Calls>(
  name: Name,
  ...args: Parameters<Calls[Name]>
) => Query<ReturnType<Calls[Name]>>;

/** Long text would stay in the page's heap for good, and a file is slow to spell out. */
function isBulky({ name, args }: Call): boolean {
  return (
    name === 'orderFile' || args.some((arg) => typeof arg === 'string' && arg.length > longText)
  );
}

/** For a short call outside an update, such as a decision in an event handler. */
export function askingNow(core: Core): Ask {
  return ((name, ...args) => new Query(core, { name, args }).tryAtOnce()) as Ask;
}

function isSameCall(a: Call, b: Call): boolean {
  return a.name === b.name && a.args.every((arg, i) => arg === b.args[i]);
}

/**
 * The calls behind what is on screen. Each update asks for what it needs and gets the same query
 * for the same call; any other is cancelled and forgotten. So an answer is only ever reached
 * through the input that it belongs to, and cannot be stale.
 */
export class Queries implements ReactiveController {
  private current: Query[] = [];

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  hostDisconnected(): void {
    this.reset();
  }

  get running(): Query[] {
    return this.current.filter((query) => query.state.is === 'running');
  }

  update(core: Core, describe: (ask: Ask) => void): void {
    const asked: Query[] = [];
    const begin = (call: Call): Query => {
      const query = new Query(core, call, this.host);
      const allowedSteps = unaskedSteps - stepsOf(asked);
      if (!isBulky(call)) query.tryAtOnce();
      if (query.state.is === 'waiting' && query.steps <= allowedSteps) query.start(allowedSteps);
      return query;
    };
    const ask = (name: keyof Calls, ...args: unknown[]): Query => {
      const call = { name, args };
      const query =
        [...asked, ...this.current].find((known) => isSameCall(known.call, call)) ?? begin(call);
      if (!asked.includes(query)) asked.push(query);
      return query;
    };
    describe(ask as Ask);
    for (const query of this.current) if (!asked.includes(query)) query.cancel();
    this.current = asked;
  }

  cancel(): void {
    for (const query of this.current) query.cancel();
    this.host.requestUpdate();
  }

  /** Cancels and forgets what has no answer, so that the next update starts afresh. */
  reset(): void {
    this.cancel();
    this.current = this.current.filter((query) => query.state.is === 'done');
  }
}

function stepsOf(queries: Query[]): number {
  const started = queries.filter(({ state }) => state.is === 'running' || state.is === 'done');
  return Math.min(
    unaskedSteps,
    started.reduce((sum, query) => sum + query.steps, 0),
  );
}
