// The second wasm, with the tests, causes and exercises that the core's leaves out.
import loadJudge, { type MainModule } from '../../../build/release/judge.js';
import judgeWasm from '../../../build/release/judge.wasm?deflated';
import { type Started, startModule } from '../../core/engine/engine.js';
import { CircleworkError } from '../../core/engine/errors.js';
import { compileDeflated } from '../../core/engine/wasm.js';
import { addReasons, type Failure } from '../../core/i18n/failure.js';
import { judgeReasons } from './reasons.js';

export type * from '../../../build/release/judge.js';

export type JudgeEngine = Started<MainModule>;

/** The ids that a function such as `wheelMistakes` lists. */
export type Listed<
  Name extends keyof MainModule & `${string}${'Mistakes' | 'Conditions' | 'Ids'}`,
> = ReturnType<MainModule[Name]>[number];

/** A pack that names this one is shown only after `startJudge`, so its panels can rely on this. */
export let judgeEngine: JudgeEngine;

let starting: Promise<JudgeEngine> | undefined;

/** All the elements on a page share one engine. */
export async function startJudge(): Promise<JudgeEngine> {
  addReasons(judgeReasons);
  starting ??= compileDeflated(judgeWasm).then((module) => startModule(module, loadJudge));
  judgeEngine = await starting;
  return judgeEngine;
}

export interface Attempt<Value> {
  value?: Value | undefined;
  failure?: Failure | undefined;
}

/** What a call gives, or why it is refused. */
export function attempt<Value>(call: () => Value): Attempt<Value> {
  try {
    return { value: call() };
  } catch (error) {
    if (error instanceof CircleworkError) return { failure: error };
    throw error;
  }
}
