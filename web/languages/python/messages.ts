import type { Verdict } from '../../judge/judge.js';

export interface Request {
  code: string;
  input: string;
  maxOutputBytes: number;
}

export interface Ending {
  output: string;
  verdict: Verdict;
  error?: string;
  /** Python cannot go on, and its worker has to be ended. */
  isFatal?: boolean;
}

export type Reply = { loaded: number } | { isReady: true } | { failure: string } | Ending;
