// Embind converts silently (2^64+5 arrives as 5), so values are checked before they cross.
import type { Engine } from '../../core/engine/engine.js';
import { type CircleworkError, refusal } from '../../core/engine/errors.js';

export function toText(field: string, value: unknown): string {
  if (typeof value === 'string') return value;
  throw refusal('syntax', value == null ? 'missing' : 'not-text', field);
}

function numberToBigInt(field: string, value: number): bigint {
  if (Number.isSafeInteger(value)) return BigInt(value);
  const details = { text: String(value) };
  if (Number.isNaN(value)) throw refusal('syntax', 'not-a-number', field, details);
  if (Math.trunc(value) !== value) throw refusal('syntax', 'not-whole', field, details);
  throw refusal('out-of-range', value < 0 ? 'negative' : 'unsafe-number', field, details);
}

export function toWhole(engine: Engine, field: string, value: unknown): bigint {
  if (typeof value === 'string') return engine.readNumber(field, value);
  const whole = typeof value === 'number' ? numberToBigInt(field, value) : value;
  if (typeof whole !== 'bigint') {
    throw refusal('syntax', value == null ? 'missing' : 'wrong-type', field);
  }
  if (BigInt.asUintN(64, whole) === whole) return whole;
  // Printing a bigint of millions of digits would take seconds.
  const text = BigInt.asIntN(256, whole) === whole ? String(whole) : '…';
  throw refusal('out-of-range', whole < 0n ? 'negative' : 'past-64-bits', field, { text });
}

/** Holes become undefined, so that they are reported and not skipped. */
function toArray(field: string, value: unknown, limit: number): unknown[] {
  if (!Array.isArray(value)) throw refusal('syntax', value == null ? 'missing' : 'not-list', field);
  if (value.length <= limit) return Array.from(value);
  throw refusal('too-large', 'list-too-long', field, { limit: String(limit) });
}

export function toNumberList(engine: Engine, field: string, value: unknown): string {
  if (typeof value === 'string') return value;
  return toArray(field, value, engine.maxListNumbers)
    .map((item) => toWhole(engine, field, item))
    .join(',');
}

function toSigned(engine: Engine, field: string, value: unknown): string {
  if (typeof value === 'string') return engine.readSigned(field, value);
  const isNegative = (typeof value === 'number' || typeof value === 'bigint') && value < 0;
  if (!isNegative) return String(toWhole(engine, field, value));
  try {
    return `-${toWhole(engine, field, -value)}`;
  } catch (error) {
    // The error has the number without its sign.
    const { code, reason, details } = error as CircleworkError;
    const text = `-${details.text}`;
    throw refusal(code, reason === 'past-64-bits' ? 'below-64-bits' : reason, field, { text });
  }
}

export function toSteps(engine: Engine, field: string, value: unknown): string {
  if (typeof value === 'string') return value;
  const isOne = typeof value === 'number' || typeof value === 'bigint';
  return toArray(field, isOne ? [value] : value, engine.maxListNumbers)
    .map((item) => toSigned(engine, field, item))
    .join(', ');
}

/** The first and the last position of one item. */
function toEnds(engine: Engine, field: string, item: unknown): [bigint, bigint] {
  if (typeof item === 'string') {
    // As in any text for this field, '4-6' is a range, and '9-4' must not be read as 5.
    const { first, last } = engine.readRange(field, item);
    return [first, last];
  }
  const [first, last, ...more] = Array.isArray(item) ? item : [item, item];
  if (more.length > 0) throw refusal('syntax', 'not-pair', field);
  return [toWhole(engine, field, first), toWhole(engine, field, last)];
}

/** Text as it is, or the two ends of each range. */
export function toRanges(engine: Engine, field: string, value: unknown): string | BigUint64Array {
  if (typeof value === 'string') return value;
  const items = toArray(field, value, engine.maxListRanges);
  const ends = new BigUint64Array(2 * items.length);
  for (const [i, item] of items.entries())
    [ends[2 * i], ends[2 * i + 1]] = toEnds(engine, field, item);
  return ends;
}
