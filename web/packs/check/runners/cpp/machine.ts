import type { Runner } from '../../judging/runner.js';
import { type CheckedBuild, type Fill, locateFault } from '../checked/faults.js';
import { describeCompileError } from '../compile-errors.js';
import { compileSeconds } from '../rules.js';
import type { Launch } from '../workers/launch.js';
import type { Machine } from '../workers/machine.js';
import { type Loading, RuntimeWorker } from '../workers/runtime-worker.js';
import { type ProgramRunner, WorkerRunner } from '../workers/worker-runner.js';
import type { Built } from './builder.js';
import type { BuildRequest } from './compiler.js';

/** Clang is several times slower in a browser. */
const patienceSeconds = 2 * compileSeconds;
const tooLong: Built = { errors: '', doubt: { reason: 'build', detail: `> ${patienceSeconds} s` } };

/** Two workers, so that ending an endless program does not lose the compiler. */
export class CppMachine implements Machine {
  private readonly compiler: RuntimeWorker<BuildRequest>;
  private readonly runs: WorkerRunner<Uint8Array>;
  /** So that Check after Run compiles nothing. */
  private last: ({ code: string; plain: Built } & Partial<Record<Fill, Built>>) | undefined;

  constructor(compiler: Launch, runs: Launch, loading: Loading) {
    this.compiler = new RuntimeWorker(compiler, loading);
    this.runs = new WorkerRunner(runs);
  }

  /** Starts both, so that all their files are there when the network is gone. */
  async ready(signal: AbortSignal): Promise<void> {
    await this.compiler.ready(signal);
    await this.runs.ready(signal);
  }

  endIfBusy(): void {
    this.compiler.endIfBusy();
    this.runs.endIfBusy();
  }

  forget(): void {
    this.runs.end();
  }

  end(): void {
    this.compiler.end();
    this.runs.end();
  }

  runnerOf(code: string, maxOutputBytes: number, signal: AbortSignal): Runner {
    const ask = async <Answer>(request: BuildRequest): Promise<Answer | undefined> => {
      // An abandoned loop would take the compiler's processor.
      this.runs.endIfBusy();
      await this.compiler.ready(signal);
      const answer = await this.compiler.ask<Answer>(request, patienceSeconds);
      signal.throwIfAborted();
      return answer;
    };
    const build = async (fill?: Fill): Promise<Built> =>
      (await ask<Built>({ code, fill })) ?? tooLong;
    const runnerOf = (wasm: Uint8Array): ProgramRunner =>
      this.runs.runnerOf(wasm, maxOutputBytes, signal);
    const buildChecked = async (fill: Fill): Promise<CheckedBuild | undefined> => {
      const { last } = this;
      const built = last?.[fill] ?? (await build(fill));
      if (last) last[fill] = built;
      if (!('wasm' in built)) return undefined;
      const { wasm, printed } = built;
      const symbolize = async (addresses: string[]): Promise<string> =>
        (await ask<string>({ wasm, addresses })) ?? '';
      return { printed, run: runnerOf(wasm).run, symbolize };
    };
    let plain: { wasm: Uint8Array; printed: string };

    return {
      source: { code, writtenIn: 'cpp' },
      compile: async () => {
        if (this.last?.code !== code || this.last.plain === tooLong)
          this.last = { code, plain: await build() };
        const result = this.last.plain;
        if ('wasm' in result) {
          plain = result;
          return undefined;
        }
        const { errors } = result;
        return { ...result, findings: errors ? [describeCompileError(errors, code)] : [] };
      },
      prepare: () => runnerOf(plain.wasm).prepare(),
      run: (input, seconds) => runnerOf(plain.wasm).run(input, seconds),
      locate: (suspect, seconds) =>
        locateFault({ code, printed: plain.printed, build: buildChecked }, suspect, seconds),
    };
  }
}
