import type { ReactiveController, ReactiveElement } from 'lit';
import type { Call, Calls } from './calls.js';
import type { Core } from './core.js';
import { longText } from './long-text.js';
import { Task } from './task.js';

/** What one input may start without a question; the margin lets a round 10^9 people through. */
const unaskedSteps = 1.05e9;

export type Ask = <Name extends keyof Calls>(
  name: Name,
  ...args: Parameters<Calls[Name]>
) => Task<ReturnType<Calls[Name]>>;

/** Long text would stay in the page's heap for good, and a file is slow to spell out. */
function isBulky({ name, args }: Call): boolean {
  return (
    name === 'fileOfLines' || args.some((arg) => typeof arg === 'string' && arg.length > longText)
  );
}

/** For a short call outside an update, such as a decision in an event handler. */
export function askingNow(core: Core): Ask {
  return ((name, ...args) => new Task(core, { name, args }).tryAtOnce()) as Ask;
}

function isSameCall(a: Call, b: Call): boolean {
  return a.name === b.name && a.args.every((arg, i) => arg === b.args[i]);
}

/**
 * The calls behind what is on screen. Each update asks for what it needs and gets the same task
 * for the same call; any other is cancelled and forgotten. So an answer is only ever reached
 * through the input that it belongs to, and cannot be stale.
 */
export class Tasks implements ReactiveController {
  private current: Task[] = [];

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  hostDisconnected(): void {
    this.reset();
  }

  get running(): Task[] {
    return this.current.filter((task) => task.state.is === 'running');
  }

  update(core: Core, describe: (ask: Ask) => void): void {
    const asked: Task[] = [];
    const begin = (call: Call): Task => {
      const task = new Task(core, call, this.host);
      const allowedSteps = unaskedSteps - stepsOf(asked);
      if (!isBulky(call)) task.tryAtOnce();
      if (task.state.is === 'waiting' && task.steps <= allowedSteps) task.start(allowedSteps);
      return task;
    };
    const ask = (name: keyof Calls, ...args: unknown[]): Task => {
      const call = { name, args };
      const task =
        [...asked, ...this.current].find((known) => isSameCall(known.call, call)) ?? begin(call);
      if (!asked.includes(task)) asked.push(task);
      return task;
    };
    describe(ask as Ask);
    for (const task of this.current) if (!asked.includes(task)) task.cancel();
    this.current = asked;
  }

  cancel(): void {
    for (const task of this.current) task.cancel();
    this.host.requestUpdate();
  }

  /** Cancels and forgets what has no answer, so that the next update starts afresh. */
  reset(): void {
    this.cancel();
    this.current = this.current.filter((task) => task.state.is === 'done');
  }
}

function stepsOf(tasks: Task[]): number {
  const started = tasks.filter(({ state }) => state.is === 'running' || state.is === 'done');
  return Math.min(
    unaskedSteps,
    started.reduce((sum, task) => sum + task.steps, 0),
  );
}
