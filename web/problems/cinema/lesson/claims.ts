// What the lesson says about two halls, as numbers.
import type { Clock } from '../../../core/engine/engine.js';
import type { Ask } from '../../../core/queries/queries.js';
import { inDouble } from '../../../packs/learn/figures/bit-figure.js';
import type { Cost } from '../../../packs/learn/figures/cost-figure.js';
import type { Cinema } from '../play.js';

/** More turns of the spiral leave no room for its numbers. */
const maxLaps = 8n;

export const largeT = 2n * 10n ** 18n - 1n;
/** How far above it the nearest double is. */
export const roundedUp = inDouble(largeT) - largeT;

/** Luka comes a minute after both films have begun. */
export const costs: Cost[] = [1000n, 10n ** 6n, 2n * 10n ** 9n].map((size) => ({
  size,
  steps: size - 1n,
}));

export function cinemaAt(periods: string, t: bigint, ask: Ask): Cinema {
  return {
    t,
    wait: ask('cinemaWait', periods, '', t).value ?? 0n,
    clocks: ask('cinemaClocks', periods, '', t).value ?? [],
  };
}

export interface Hall extends Clock {
  index: number;
  letter: string;
}

function hallWhere({ clocks }: Cinema, suits: (clock: Clock) => boolean): Hall | undefined {
  const index = clocks.findIndex(suits);
  const clock = clocks[index];
  return clock && { ...clock, index, letter: 'ab'[index] ?? '' };
}

/** The first hall whose minutes up to t can be wound onto a dial. */
export function woundHall(cinema: Cinema): Hall | undefined {
  return hallWhere(cinema, ({ period }) => period <= cinema.t && cinema.t <= maxLaps * period);
}

/**
 * The nearest minute from t on at which Luka has to wait, the hall that he waits for, and −t % its
 * length in Python and in C++. Every film is longer than a minute.
 */
export function negativeOf(
  periods: string,
  t: bigint,
  ask: Ask,
): (Hall & Record<'t' | 'python' | 'cpp', bigint>) | undefined {
  let cinema = cinemaAt(periods, t, ask);
  while (cinema.wait === 0n && cinema.clocks.every(({ period }) => period > 1n))
    cinema = cinemaAt(periods, cinema.t + 1n, ask);
  const hall = hallWhere(cinema, ({ wait }) => wait === cinema.wait);
  return hall && { ...hall, t: cinema.t, python: hall.wait, cpp: -hall.shown };
}
