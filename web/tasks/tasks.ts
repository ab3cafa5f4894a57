import type { Call, Calls } from './calls.js';
import { type Core, Task } from './task.js';

/** What one input may start without a question; the margin lets a round 10^9 people through. */
const unaskedSteps = 1.05e9;

export type Ask = <Name extends keyof Calls>(
  name: Name,
  ...args: Parameters<Calls[Name]>
) => Task<ReturnType<Calls[Name]>>;

function isSameCall(a: Call, b: Call): boolean {
  return a.name === b.name && a.args.every((arg, i) => arg === b.args[i]);
}

/**
 * The calls behind what is on screen. Each update asks for what it needs and gets the same task
 * for the same call; any other is cancelled and forgotten. So an answer is only ever reached
 * through the input that it belongs to, and cannot be stale.
 */
export class Tasks {
  private current: Task[] = [];

  constructor(
    readonly core: Core,
    private readonly onChange: () => void,
  ) {}

  get running(): Task[] {
    return this.current.filter((task) => task.state.is === 'running');
  }

  /** For a short call outside an update, such as a decision in an event handler. */
  readonly askNow: Ask = (name, ...args) => new Task(this.core, { name, args }, 0, () => {});

  update<Result>(describe: (ask: Ask) => Result): Result {
    const asked: Task[] = [];
    const ask = (name: keyof Calls, ...args: unknown[]): Task => {
      const call = { name, args };
      const task = [...asked, ...this.current].find((known) => isSameCall(known.call, call));
      const found = task ?? new Task(this.core, call, unaskedSteps - stepsOf(asked), this.onChange);
      if (!asked.includes(found)) asked.push(found);
      return found;
    };
    const result = describe(ask as Ask);
    for (const task of this.current) if (!asked.includes(task)) task.cancel();
    this.current = asked;
    return result;
  }

  cancel(): void {
    for (const task of this.current) task.cancel();
    this.onChange();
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
