// What the lesson says about a circle of sweets, as numbers.
import type { Lap } from '../../../core/engine/engine.js';
import { numbers, type Values } from '../../../core/problem/values.js';
import type { Ask } from '../../../core/queries/queries.js';

/** More than any game of the lesson has. */
const maxLaps = 200;

export interface Table {
  n: bigint;
  k: bigint;
  /** '1' or '0' for each sweet. */
  flags: string;
  eaten: bigint;
}

/** The same count on 10^18 sweets, if that has few laps and its first ones differ to the eye. */
export function hugeOf({ k }: Table): { n: bigint; k: bigint; ends: bigint[] } {
  return {
    n: 10n ** 18n,
    k: k >= 2n && k <= 4n ? k : 3n,
    ends: [4n * 10n ** 17n, 6n * 10n ** 17n],
  };
}

/** For a small n. */
export function tableOf(read: Values, ask: Ask): Table {
  const [n, k] = numbers(read, 'n', 'k');
  const input = [n, k, read.bits ?? read.liked ?? '', 'bits' in read] as const;
  const flags = ask('sweetsLikedFrom', ...input, 1n, Number(n)).value ?? '';
  return { n, k, flags, eaten: ask('sweetsEaten', ...input).value ?? 0n };
}

/** How many sweets lie before each end of a liked range. */
export function endsOf({ flags }: Table): bigint[] {
  const runs = [...flags.matchAll(/1+/g)];
  return runs.flatMap(({ 0: run, index }) => [index, index + run.length]).map(BigInt);
}

/** The liked ranges that are not yet empty. */
export function rangesOf({ ends }: Lap): [from: bigint, to: bigint][] {
  return ends.flatMap((from, i) => {
    const to = ends[i + 1] ?? 0n;
    return i % 2 === 0 && from < to ? [[from, to]] : [];
  });
}

/** The laps that begin with a liked sweet on the table. */
export function lapsOf(n: bigint, k: bigint, ends: bigint[], ask: Ask): Lap[] {
  const laps = ask('countingLaps', n, k, true, ends.join(), maxLaps).value ?? [];
  return laps.filter((lap) => rangesOf(lap).length > 0);
}

/** How many sweets of a lap's row come after the last that it takes. They begin the next count. */
export function leftOver({ left, skip, taken }: Lap, k: bigint): bigint {
  return left - 1n - skip - (taken - 1n) * k;
}

/** On the last of those laps: the rightmost end, and how many are eaten before it and on it. */
export function finishOf({ n, eaten }: Table, last: Lap): Record<'end' | 'before' | 'now', bigint> {
  const before = n - last.left;
  return { end: rangesOf(last).at(-1)?.[1] ?? 0n, before, now: eaten - before };
}
