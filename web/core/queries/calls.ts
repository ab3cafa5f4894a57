// A call to the core as plain data, so that it can run here or be posted to a worker.

import { type Course, type Engine, receiveBatches, type Supervision } from '../engine/engine.js';
import { CircleworkError, outOfMemory } from '../engine/errors.js';
import type { Failure } from '../i18n/failure.js';

type Members = Engine & {
  /** The order of counting out, one number to a line. As a file, it never passes through the page. */
  orderFile(...course: Course): Blob;
};

function orderFile(engine: Engine, course: Course): Blob {
  const encoder = new TextEncoder();
  const parts: BlobPart[] = [];
  receiveBatches(
    (listener) => engine.countingOrder(...course, listener),
    (batch) => parts.push(encoder.encode(`${batch.join('\n')}\n`)),
  );
  return new Blob(parts, { type: 'text/plain' });
}

export type Calls = {
  [Name in keyof Members as Members[Name] extends CallableFunction ? Name : never]: Members[Name];
};

export interface Call {
  name: keyof Calls;
  args: unknown[];
}

export type CallResult = { value: unknown } | { failure: Failure };

/** An error loses its own properties on the way out of a worker; a plain object does not. */
export function failed({ code, reason, field, details, line, column }: Failure): CallResult {
  return { failure: { code, reason, field, details, line, column } };
}

export function perform(engine: Engine, call: Call, supervision: Supervision): CallResult {
  Object.assign(engine.supervision, supervision);
  const calls: Calls = {
    ...engine,
    orderFile: (...course) => orderFile(engine, course),
  };
  try {
    return { value: Reflect.apply(calls[call.name], undefined, call.args) };
  } catch (error) {
    if (error instanceof CircleworkError) return failed(error);
    if (error instanceof RangeError) return failed(outOfMemory());
    throw error;
  }
}
