import { startEngine } from '../../core/engine/engine.js';
import { compileCore } from '../../core/engine/wasm.js';
import { createApi } from './api.js';
import type { Circlework } from './types.js';

export { CircleworkError, type ErrorCode } from '../../core/engine/errors.js';
export type * from './types.js';

/** Each call gives an instance with its own memory, which is freed when it is no longer used. */
export async function load(): Promise<Circlework> {
  return createApi(await startEngine(await compileCore()));
}
