import type { Verdict } from './judge.js';

/** What a program did with one input. `passed` only means that it ended normally. */
export interface Ending {
  output: string;
  /** Its stderr, after its exit status or signal if it crashed. */
  error: string;
  verdict: Verdict;
  /** A limit of the browser that the run met, so that a failure would prove nothing. */
  doubt?: string;
}

/** A way to run one solution. */
export interface Runner {
  /** Waits until a run can start at once, so that starting up is not counted as its time. */
  prepare?(): Promise<void>;
  run(input: string, seconds: number): Promise<Ending>;
}

/** Of stderr, from each end: Java names its exception first, and Python last. */
export const keptErrorBytes = 2000;

export function bothEnds(bytes: Uint8Array): Uint8Array {
  if (bytes.length <= 2 * keptErrorBytes) return bytes;
  const gap = new TextEncoder().encode('\n…\n');
  const kept = bytes.slice(-2 * keptErrorBytes);
  kept.set(bytes.subarray(0, keptErrorBytes));
  kept.set(gap, keptErrorBytes);
  return kept;
}
