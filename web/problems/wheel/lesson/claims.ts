// What the lesson says about a wheel, as numbers.
import type { Ask } from '../../../core/queries/queries.js';
import { inInt } from '../../../packs/learn/figures/bit-figure.js';
import type { Cost } from '../../../packs/learn/figures/cost-figure.js';
import type { Wheel } from '../play.js';

export const scores = { plain: 40, fast: 100 };

export const costs: Cost[] = [3n, 5n, 18n].map((power) => ({
  size: 10n ** power,
  steps: 10n ** power - 1n,
}));

export function wheelOf(n: bigint, k: bigint, s: bigint, ask: Ask): Wheel | undefined {
  const facts = ask('wheelFacts', n, k, s).value;
  return facts && { ...facts, n, k, s };
}

/** The nearest wheels with and without an answer. One of the two is this wheel itself. */
export function neighboursOf(
  { n, k, s }: Wheel,
  ask: Ask,
): Record<'whole' | 'short', Wheel | undefined> {
  const near = Array.from({ length: Number(n) }, (_, i) => wheelOf(n, k + BigInt(i), s, ask) ?? []);
  const wheels = near.flat();
  // A stride of n stays on one bolt, which draws nothing.
  const isShort = (one: Wheel): boolean => one.divisor > 1n && (one.divisor < n || one.k === k);
  return {
    whole: wheels.find(({ divisor }) => divisor === 1n),
    short: wheels.find(isShort) ?? wheelOf(12n, 2n, 0n, ask),
  };
}

/** Where one move from a bolt leads: counting on past n − 1, and on the wheel. */
export function moveFrom(bolt: bigint, { n, k }: Wheel, ask: Ask): { place: bigint; bolt: bigint } {
  return { place: bolt + k + 1n, bolt: ask('wheelBoltAt', n, k, bolt, 1n).value ?? 0n };
}

/** The same moves, made anticlockwise. */
export function reversed(wheel: Wheel): Wheel {
  const { n, stride, s } = wheel;
  return { ...wheel, k: 2n * n - stride - 1n, tried: s };
}

/** The bolts of a small wheel, in the order of the moves from `start`. */
export function orderFrom(start: bigint, { n, k, reached }: Wheel, ask: Ask): bigint[] {
  const path = ask('wheelFrame', n, k, start, reached, start).value?.path ?? [];
  return path.map(({ number }) => number);
}

/** A wheel of the same stride that is too large for an int, and what one keeps of s + k + 1. */
export function overflowOf({ k }: Wheel): { n: bigint; s: bigint; sum: bigint; kept: bigint } {
  const s = 10n ** 12n;
  // A prime, so that any small stride reaches every bolt.
  const n = 10n ** 18n - 11n;
  return { n, s, sum: s + k + 1n, kept: inInt(s + k + 1n) };
}
