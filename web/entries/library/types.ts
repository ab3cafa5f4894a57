import type { problemIds } from '../../problems/ids.js';

/** A whole number from 0 to 2^64−1: a bigint, a safe integer, or text such as '10^9+7'. */
export type Whole = bigint | number | string;

/** An array, or text such as '3, 7'. */
export type WholeList = readonly Whole[] | string;

/** Positions and ranges with both ends included: `[[4n, 6n], 9n]` or '4-6, 9'. */
export type Liked = readonly (Whole | readonly Whole[])[] | string;

export type ProblemId = (typeof problemIds)[number];

/** Bolts are numbered 0 to n−1, and a move passes over k of them. */
export interface Wheel {
  /** The first bolt, such that all are tightened and bolt s is last. */
  start(input: { n: Whole; k: Whole; s: Whole }): bigint;
  /** The bolt reached after so many moves; 0 moves give the start. */
  boltAt(input: { n: Whole; k: Whole; start: Whole; moves: Whole }): bigint;
  /** The fewest moves from `start` to `bolt`, or null if it is never reached. */
  movesTo(input: { n: Whole; k: Whole; start: Whole; bolt: Whole }): bigint | null;
}

/** Hall i starts a film at offsets[i] + j·periods[i] for j ≥ 0. Offsets default to 0. */
export interface Halls {
  periods: WholeList;
  offsets?: WholeList | undefined;
  t: Whole;
}

export interface Cinema {
  /** The minutes from t until a film starts in any hall. */
  wait(input: Halls): bigint;
  /** The first minute from t on when all halls start together, or null. Exact at any size. */
  nextTogether(input: Halls): bigint | null;
}

export interface Sweets {
  /** How many sweets are eaten: sweet 1, then every k-th, until no liked one is left. */
  eaten(input: { n: Whole; k: Whole } & ({ liked: Liked } | { bits: string })): bigint;
}

/** People are numbered 1 to n, person 1 says "one", and every k-th leaves. */
export interface Josephus {
  survivor(input: { n: Whole; k: Whole }): bigint;
  /** Who leaves m-th, from 1. */
  nth(input: { n: Whole; k: Whole; m: Whole }): bigint;
  /** On which turn, from 1, this person leaves. */
  turnOf(input: { n: Whole; k: Whole; person: Whole }): bigint;
  /** Everyone in the order of leaving, in an array that the caller owns. */
  order(input: { n: Whole; k: Whole }): Uint32Array;
}

/** An array, text such as '3, -2', or one step alone. Each is a `Whole`, with or without a minus. */
export type Steps = readonly Whole[] | Whole;

/** n places, numbered clockwise. The steps repeat as a whole, and a negative one goes anticlockwise. */
export interface Course {
  n: Whole;
  steps: Steps;
  /** The number of the first place: 0, or by default 1. */
  first?: Whole | undefined;
  /** Where the walk or the count begins. By default, that is the first place. */
  start?: Whole | undefined;
}

export interface Ring {
  /** The place after so many moves of a walk; 0 moves give the start. */
  at(input: Course & { moves: Whole }): bigint;
  /** The fewest moves of a walk that end on `to`, or null if none do. */
  movesTo(input: Course & { to: Whole }): bigint | null;
  /** Who leaves m-th, from 1, if the steps are counts. */
  leaver(input: Course & { m: Whole }): bigint;
  /** Everyone in the order of leaving, in an array that the caller owns. */
  order(input: Course): Uint32Array;
}

export interface Circlework {
  /** Judge text in, judge text out. Bytes are a file as it was saved. */
  solve(problem: ProblemId, text: string | Uint8Array): string;
  wheel: Wheel;
  cinema: Cinema;
  sweets: Sweets;
  josephus: Josephus;
  ring: Ring;
}
