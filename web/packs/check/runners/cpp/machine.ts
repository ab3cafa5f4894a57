import { otherDialectIn } from '../../judging/other-dialect.js';
import type { Diagnosis, OutputLimit, Runner, Suspect } from '../../judging/runner.js';
import { type CheckedBuild, type Fill, locateFault } from '../checked/faults.js';
import { describeCompileError } from '../compile-errors.js';
import { compileSeconds } from '../rules.js';
import type { Launch } from '../workers/launch.js';
import type { Machine } from '../workers/machine.js';
import { type Loading, RuntimeWorker } from '../workers/runtime-worker.js';
import { type ProgramRunner, WorkerRunner } from '../workers/worker-runner.js';
import type { BuildRequest, Built } from './builder.js';
import { findUnset } from './unset.js';

/** Clang is several times slower in a browser. */
const patienceSeconds = 2 * compileSeconds;
const tooLong: Built = { errors: '', doubt: { reason: 'build', detail: `> ${patienceSeconds} s` } };

/** The highest ratio under "Counted steps" in docs/performance.md, rounded up. */
const countError = 2.7;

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

  runnerOf(code: string, outputLimit: OutputLimit, signal: AbortSignal): Runner {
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
      this.runs.runnerOf(wasm, outputLimit, signal);
    const buildChecked = async (fill: Fill): Promise<CheckedBuild | undefined> => {
      const { last } = this;
      const built = last?.[fill] ?? (await build(fill));
      if (last) last[fill] = built;
      if (!('wasm' in built)) return undefined;
      const { wasm, printed } = built;
      const symbolize = async (addresses: string[]): Promise<string> =>
        (await ask<string>({ wasm, addresses })) ?? '';
      const run: CheckedBuild['run'] = (input, seconds, environment) =>
        runnerOf(wasm).run(input, seconds, { environment });
      return { printed, run, symbolize };
    };
    let plain: Extract<Built, { wasm: unknown }>;
    const locate = async (suspect: Suspect, seconds: number): Promise<Diagnosis | undefined> =>
      // `findUnset` has seen to it that no test was passed by luck.
      suspect.run.verdict === 'passed'
        ? undefined
        : locateFault({ code, printed: plain.printed, build: buildChecked }, suspect, seconds);

    return {
      source: { code, writtenIn: 'cpp' },
      countError,
      compile: async () => {
        if (this.last?.code !== code || this.last.plain === tooLong)
          this.last = { code, plain: await build() };
        const result = this.last.plain;
        if ('wasm' in result) {
          plain = result;
          return undefined;
        }
        const { errors } = result;
        const findings = errors ? [describeCompileError(errors, code)] : [];
        return otherDialectIn(code, 'cpp') ?? { ...result, findings };
      },
      prepare: () => runnerOf(plain.wasm).prepare(),
      run: (input, seconds) => runnerOf(plain.wasm).run(input, seconds),
      findUnset(suspect, seconds) {
        const { run } = runnerOf(plain.wasm);
        const verdict = suspect.run.verdict === 'passed' ? 'wrong' : suspect.run.verdict;
        const diagnose = (): Promise<Diagnosis | undefined> =>
          locate({ ...suspect, run: { ...suspect.run, verdict } }, seconds);
        return findUnset({ code, places: plain.places, run, diagnose }, suspect, seconds);
      },
      locate,
    };
  }
}
