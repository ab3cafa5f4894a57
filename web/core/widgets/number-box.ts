import { refusal } from '../engine/errors.js';
import type { Failure } from '../i18n/failure.js';
import type { Ask } from '../queries/queries.js';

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
  const reason =
    value >= min ? 'above-maximum' : max === undefined ? 'below-minimum' : 'below-range';
  return { failure: refusal('out-of-range', reason, field, details) };
}

/** A keydown listener that makes ↑ and ↓ step the number in a text box, exactly at any size. */
export function stepByArrows(
  ask: Ask,
  min = 0n,
  max = 2n ** 64n - 1n,
): (event: KeyboardEvent) => void {
  return (event) => {
    const box = event.target as HTMLInputElement;
    const step = { ArrowUp: 1n, ArrowDown: -1n }[event.key];
    if (!step || box.readOnly || event.altKey || event.ctrlKey || event.metaKey) return;
    const value = box.value.trim() ? ask('readNumber', box.name, box.value).value : 0n;
    if (value === undefined) return;
    event.preventDefault();
    const next = value + step;
    box.value = String(next < min ? min : next > max ? max : next);
    box.dispatchEvent(new Event('input', { bubbles: true }));
  };
}
