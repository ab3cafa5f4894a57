import type { Runner } from '../../judge/runner.js';
import type { Loading } from '../workers/language-worker.js';
import type { Machine } from '../workers/machine.js';
import { type ProgramRunner, WorkerRunner } from '../workers/worker-runner.js';

export class PythonMachine extends WorkerRunner<string> implements Machine {
  constructor(loading: Loading) {
    super(new URL(/* @vite-ignore */ './worker.js', import.meta.url), loading);
  }

  override runnerOf(
    code: string,
    maxOutputBytes: number,
    signal: AbortSignal,
  ): ProgramRunner & Runner {
    return {
      ...super.runnerOf(code, maxOutputBytes, signal),
      source: { code, writtenIn: 'python' },
    };
  }
}
