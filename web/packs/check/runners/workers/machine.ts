import type { OutputLimit, Runner } from '../../judging/runner.js';

/** A runtime that runs in the page. */
export interface Machine {
  /** Runs this program until `signal` aborts. A runner made earlier must have been aborted. */
  runnerOf(code: string, outputLimit: OutputLimit, signal: AbortSignal): Runner;
  /** Loads the runtime, if that is not done. */
  ready(signal: AbortSignal): Promise<void>;
  /** Ends the worker that has run programs, so that the next one gets a fresh worker. */
  forget(): void;
  endIfBusy(): void;
  end(): void;
}
