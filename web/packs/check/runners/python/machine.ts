import type { OutputLimit, Runner } from '../../judging/runner.js';
import type { Machine } from '../workers/machine.js';
import { type ProgramRunner, WorkerRunner } from '../workers/worker-runner.js';

export class PythonMachine extends WorkerRunner<string> implements Machine {
  forget(): void {
    this.end();
  }

  override runnerOf(
    code: string,
    outputLimit: OutputLimit,
    signal: AbortSignal,
  ): ProgramRunner & Runner {
    return {
      ...super.runnerOf(code, outputLimit, signal),
      source: { code, writtenIn: 'python' },
    };
  }
}
