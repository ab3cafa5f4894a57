import type { OutputLimit, Runner } from '../../judging/runner.js';
import { maxTraceBytes } from '../rules.js';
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
    const runner = super.runnerOf(code, outputLimit, signal);
    return {
      ...runner,
      source: { code, writtenIn: 'python' },
      record: (input, seconds, following) =>
        runner.run(input, seconds, { following, maxOutputBytes: maxTraceBytes }),
    };
  }
}
