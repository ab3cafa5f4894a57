import { createApi } from './api.js';
import { startEngine } from './engine.js';
import type { Circlework } from './types.js';
import { compileCore } from './wasm.js';

export { CircleworkError, type ErrorCode } from './errors.js';
export type * from './types.js';

/** Each call gives an instance with its own memory, which is freed when it is no longer used. */
export async function load(): Promise<Circlework> {
  return createApi(await startEngine(await compileCore()));
}
