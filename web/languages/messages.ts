// What the page and a language's worker say to each other.
import type { Ending } from '../judge/runner.js';

export interface Trial {
  input: string;
  seconds: number;
  maxOutputBytes: number;
}

/** A program to take, or an input for the one taken last. */
export type Request = { code: string } | Trial;

export type Reply = { loaded: number } | { isReady: true } | { failure: string } | Ending;
