// A call to the core as plain data, so that it can run here or be posted to a worker.

import {
  type BatchListener,
  type Engine,
  receiveBatches,
  type Supervision,
} from '../engine/engine.js';
import { CircleworkError, outOfMemory } from '../engine/errors.js';
import type { Failure } from '../i18n/failure.js';

/** The names of the calls whose last argument takes their numbers in batches. */
type Streaming = {
  [Name in keyof Engine]: Engine[Name] extends (...args: infer Args) => void
    ? Args extends [...bigint[], BatchListener]
      ? Name
      : never
    : never;
}[keyof Engine];

type Members = Engine & {
  /** What such a call sends, one number to a line. As a file, it never passes through the page. */
  fileOfLines(name: Streaming, ...args: bigint[]): Blob;
};

function fileOfLines(engine: Engine, name: Streaming, args: bigint[]): Blob {
  const encoder = new TextEncoder();
  const parts: BlobPart[] = [];
  receiveBatches(
    (listener) => Reflect.apply(engine[name], undefined, [...args, listener]),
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
    fileOfLines: (name, ...args) => fileOfLines(engine, name, args),
  };
  try {
    return { value: Reflect.apply(calls[call.name], undefined, call.args) };
  } catch (error) {
    if (error instanceof CircleworkError) return failed(error);
    if (error instanceof RangeError) return failed(outOfMemory());
    throw error;
  }
}
