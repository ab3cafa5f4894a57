import type { Runner } from '../../judge/runner.js';
import { describeCompileErrors } from '../checked/fault-words.js';
import { locateFault } from '../checked/faults.js';
import { compileSeconds } from '../rules.js';
import { LanguageWorker, type Loading } from '../workers/language-worker.js';
import type { Machine } from '../workers/machine.js';
import { type ProgramRunner, WorkerRunner } from '../workers/worker-runner.js';
import type { Built } from './builder.js';
import type { BuildRequest } from './compiler.js';
import { diagnosticsIn } from './diagnostics.js';

/** Clang is several times slower in a browser. */
const patienceSeconds = 2 * compileSeconds;
const tooLong: Built = { errors: '', doubt: { reason: 'build', detail: `> ${patienceSeconds} s` } };

const beside = (name: string): URL => new URL(/* @vite-ignore */ name, import.meta.url);

/** Two workers, so that ending an endless program does not lose the compiler. */
export class CppMachine implements Machine {
  private readonly compiler: LanguageWorker<BuildRequest>;
  private readonly runs = new WorkerRunner<Uint8Array>(beside('worker.js'));
  /** So that Check after Run compiles nothing. */
  private last: { code: string; plain: Built; checked?: Built } | undefined;

  constructor(loading: Loading) {
    this.compiler = new LanguageWorker(beside('compiler.js'), loading);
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
    const build = async (isChecked: boolean): Promise<Built> =>
      (await ask<Built>({ code, isChecked })) ?? tooLong;
    const runnerOf = (wasm: Uint8Array): ProgramRunner =>
      this.runs.runnerOf(wasm, maxOutputBytes, signal);
    let plain: Uint8Array;

    return {
      compile: async () => {
        if (this.last?.code !== code || this.last.plain === tooLong)
          this.last = { code, plain: await build(false) };
        const result = this.last.plain;
        if ('wasm' in result) {
          plain = result.wasm;
          return undefined;
        }
        return { ...result, findings: describeCompileErrors(diagnosticsIn(result.errors)) };
      },
      prepare: () => runnerOf(plain).prepare(),
      run: (input, seconds) => runnerOf(plain).run(input, seconds),
      locate: async (...suspicion) => {
        const { last } = this;
        if (!last) return undefined;
        last.checked ??= await build(true);
        const { checked } = last;
        if (!('wasm' in checked)) return undefined;
        const symbolize = async (addresses: string[]): Promise<string> =>
          (await ask<string>({ wasm: checked.wasm, addresses })) ?? '';
        return locateFault({ run: runnerOf(checked.wasm).run, symbolize }, ...suspicion);
      },
    };
  }
}
