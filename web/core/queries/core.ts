import { type Engine, startEngine } from '../engine/engine.js';
import { compileCore } from '../engine/wasm.js';

/** The engine of the page's own thread, and the module that workers start theirs from. */
export interface Core {
  module: WebAssembly.Module;
  engine: Engine;
}

let shared: Promise<Core> | undefined;

export function loadCore(): Promise<Core> {
  shared ??= compileCore().then(async (module) => ({ module, engine: await startEngine(module) }));
  return shared;
}
