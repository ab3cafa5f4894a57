// The other side of cpp/bindings/boundary.hpp.
import loadCore, { type MainModule } from '../../../build/release/core.js';
import type { Reason } from '../i18n/failure.js';
import { CircleworkError, type ErrorCode, outOfMemory } from './errors.js';

export type * from '../../../build/release/core.js';

/** The caller's say in the calls that follow. */
export interface Supervision {
  /** A call that is expected to take more steps is refused. The core has a limit of its own. */
  allowedSteps: number;
  progress(share: number): void;
}

/** A module's bound functions, made to throw. Their bigint arguments must already fit in 64 bits. */
export type Started<Bound> = Bound & { supervision: Supervision };

export type Engine = Started<MainModule>;

/** A way round a ring, as the arguments that the calls about one begin with. */
export type Course = [n: bigint, first: bigint, start: bigint, steps: string];

/** What Emscripten writes beside a wasm file. */
type Loader<Bound> = (options: unknown) => Promise<Bound>;

function instantiate<Bound>(module: WebAssembly.Module, load: Loader<Bound>): Promise<Bound> {
  return new Promise((resolve, reject) => {
    const instantiateWasm = (
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ): void => void WebAssembly.instantiate(module, imports).then(receive).catch(reject);
    load({ instantiateWasm }).then(resolve, reject);
  });
}

export async function startModule<Bound extends { maxSteps: number }>(
  module: WebAssembly.Module,
  load: Loader<Bound>,
): Promise<Started<Bound>> {
  const native = await instantiate(module, load);
  const supervision: Supervision = { allowedSteps: native.maxSteps, progress: () => {} };
  const encoder = new TextEncoder();
  const failures: CircleworkError[] = [];

  const host = {
    allowedSteps: (): number => supervision.allowedSteps,
    progress: (share: number): void => supervision.progress(share),
    encode(text: string): Uint8Array | null {
      try {
        return encoder.encode(text);
      } catch {
        return null;
      }
    },
    fail(
      code: ErrorCode,
      reason: Reason,
      field: string,
      details: Record<string, string>,
      line: number,
      column: number,
    ): void {
      failures.push(new CircleworkError({ code, reason, field, details, line, column }));
    },
  };

  const throwing =
    (call: (...args: unknown[]) => unknown) =>
    (...args: unknown[]): unknown => {
      const result = call(...args);
      if (failures.length > 0) throw failures.pop();
      return result;
    };
  const members = Object.entries(native).map(([name, member]) => [
    name,
    typeof member === 'function' ? throwing(member as (...args: unknown[]) => unknown) : member,
  ]);
  Object.assign(native, { host });
  return { ...(Object.fromEntries(members) as Bound), supervision };
}

export function startEngine(module: WebAssembly.Module): Promise<Engine> {
  return startModule(module, loadCore);
}

/** Gets the next numbers, valid only during the call, and returns whether to go on. */
export type BatchListener = (batch: Uint32Array) => boolean;

/** Makes a call that sends its numbers in batches, and passes them on. */
export function receiveBatches(
  call: (listener: BatchListener) => void,
  receive: (batch: Uint32Array) => void,
): void {
  const thrown: unknown[] = [];
  call((batch) => {
    // An exception must not unwind through the wasm.
    try {
      receive(batch);
    } catch (error) {
      thrown.push(error);
    }
    return thrown.length === 0;
  });
  if (thrown.length > 0) throw thrown[0] instanceof RangeError ? outOfMemory() : thrown[0];
}
