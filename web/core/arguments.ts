// Embind converts silently (2^64+5 arrives as 5), so values are checked before they cross.
import type { Engine } from './engine.js';
import { refusal } from './errors.js';

export function toText(field: string, value: unknown): string {
  if (typeof value === 'string') return value;
  throw refusal('syntax', value == null ? 'missing' : 'not-text', field);
}

function numberToBigInt(field: string, value: number): bigint {
  const details = { text: String(value) };
  if (Number.isSafeInteger(value)) return BigInt(value);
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

/** An array becomes text with an item to a line, so the line in an error is the item's number. */
function toList(
  engine: Engine,
  field: string,
  value: unknown,
  spell: (item: unknown) => bigint | string,
): string {
  if (typeof value === 'string') return value;
  if (!Array.isArray(value)) throw refusal('syntax', value == null ? 'missing' : 'not-list', field);
  // One item past the longest list is enough for the core to refuse it.
  return Array.from(value.slice(0, engine.maxListRanges + 1), spell).join('\n');
}

export function toNumberList(engine: Engine, field: string, value: unknown): string {
  return toList(engine, field, value, (item) => toWhole(engine, field, item));
}

export function toRanges(engine: Engine, field: string, value: unknown): string {
  return toList(engine, field, value, (item) => {
    // A string stays text: here '4-6' is a range, and '9-4' must not be read as 5.
    if (typeof item === 'string' && item.trim() !== '') return item;
    if (!Array.isArray(item)) return toWhole(engine, field, item);
    if (item.length !== 2) throw refusal('syntax', 'not-pair', field);
    return `${toWhole(engine, field, item[0])}-${toWhole(engine, field, item[1])}`;
  });
}
