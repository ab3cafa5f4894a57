import { refusal } from '../engine/errors.js';
import type { Failure } from '../i18n/failure.js';
import type { Ask } from '../tasks/tasks.js';

/** A box for one number that is not part of the input. Left empty, it has neither of these. */
export interface NumberBox {
  value?: bigint | undefined;
  failure?: Failure | undefined;
}

export function readNumberBox(
  ask: Ask,
  field: string,
  text: string,
  min: bigint,
  max?: bigint,
): NumberBox {
  if (!text.trim()) return {};
  const { value, failure } = ask('readNumber', field, text);
  if (value === undefined || (value >= min && value <= (max ?? value))) return { value, failure };
  const details = { value: String(value), min: String(min), max: String(max) };
  const reason = value < min ? 'below-minimum' : 'above-maximum';
  return { failure: refusal('out-of-range', reason, field, details) };
}
