// What the lesson says about a circle of people, as numbers. Seats count from 0.
import type { Lap } from '../../../core/engine/engine.js';
import type { Ask } from '../../../core/queries/queries.js';
import type { Cost } from '../../../packs/learn/figures/cost-figure.js';

/** When the first of the list always leaves, all the others move. */
export const costs: Cost[] = [1000n, 10n ** 5n, 10n ** 6n].map((n) => ({
  size: n,
  steps: (n * (n - 1n)) / 2n,
}));

export const hugeN = 10n ** 18n;
/** More than any k of a lesson needs at that n. */
const maxLaps = 1200;

export function seatOfSurvivor(n: bigint, k: bigint, ask: Ask): bigint {
  return (ask('josephusSurvivor', n, k).value ?? 1n) - 1n;
}

/** The seat that is emptied first, and each other seat's number when the next is called 0. */
export function renumbering(
  n: bigint,
  k: bigint,
  ask: Ask,
): { emptied: bigint; newSeatOf(old: bigint): bigint } {
  const emptied = (ask('josephusNth', n, k, 1n).value ?? 1n) - 1n;
  return { emptied, newSeatOf: (old) => (old - emptied - 1n + n) % n };
}

/** For k = 2, on the nearest circle that is no power of two: that would have nobody to wait for. */
export function everySecond(
  given: bigint,
  ask: Ask,
): Record<'n' | 'power' | 'rest' | 'survivor', bigint> {
  const n = given & (given - 1n) ? given : given + 2n;
  const survivor = seatOfSurvivor(n, 2n, ask) + 1n;
  return { n, power: n - survivor / 2n, rest: survivor / 2n, survivor };
}

/** Laps show something only if the first takes several people and leaves several. */
export function lapped(n: bigint, k: bigint): [n: bigint, k: bigint] {
  return k > 1n && 2n * k <= n ? [n, k] : [n < 9n ? 13n : n, 3n];
}

/** The laps on which somebody leaves. The core counts the survivor out too, on a lap of their own. */
export function lapsOf(n: bigint, k: bigint, ask: Ask): Lap[] {
  return (ask('countingLaps', n, k, false, '', maxLaps).value ?? []).slice(0, -1);
}
