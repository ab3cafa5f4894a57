import type { Ending, OutputLimit } from '../../judging/runner.js';
import type { Order, RunRequest } from './messages.js';
import { RuntimeWorker } from './runtime-worker.js';

/** How long a run that is no longer wanted may go on, to save loading the runtime again. */
const patienceSeconds = 0.3;

/** A worker keeps a run's time itself, unless one long call in Python's library holds it. */
const graceSeconds = 1;

const timeUp: Ending = { output: '', error: '', verdict: 'time' };

export interface ProgramRunner {
  prepare(): Promise<void>;
  run(input: string, seconds: number, more?: Partial<Order>): Promise<Ending>;
}

/** A worker that runs programs. */
export class WorkerRunner<Program> extends RuntimeWorker<RunRequest<Program>> {
  private program: Program | undefined;

  override end(reason?: string): void {
    super.end(reason);
    this.program = undefined;
  }

  /** Runs this program until `signal` aborts. Only one runner may be in use at a time. */
  runnerOf(program: Program, outputLimit: OutputLimit, signal: AbortSignal): ProgramRunner {
    const prepare = async (): Promise<void> => {
      signal.throwIfAborted();
      this.hurry(patienceSeconds);
      await this.ready(signal);
      if (this.program === program) return;
      this.program = program;
      await this.ask({ program });
      signal.throwIfAborted();
    };
    return {
      prepare,
      run: async (input, seconds, more) => {
        await prepare();
        const order = { input, seconds, maxOutputBytes: outputLimit(input), ...more };
        const ending = await this.ask<Ending>(order, seconds + graceSeconds);
        signal.throwIfAborted();
        return ending ?? timeUp;
      },
    };
  }
}
