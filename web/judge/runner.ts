import type { Translated } from '../i18n/language.js';
import type { DoubtReason } from './doubt-words.js';
import type { Run, Verdict } from './judge.js';

export interface Finding {
  id: string;
  text: string;
  /** In the source, from 1. */
  line?: number | undefined;
}

/** Why a failure here would prove nothing about a program. doubt-words.ts explains each reason. */
export interface Doubt {
  reason: DoubtReason;
  /** A tool's own words or a name, to show as they are. */
  detail?: string;
}

/** A compiler's refusal. */
export interface NotCompiled {
  errors: string;
  findings: Translated<Finding>[];
  /** Set if a judge's compiler might take the program. */
  doubt: Doubt | undefined;
}

/** What a program did with one input. `passed` only means that it ended normally. */
export interface Ending {
  output: string;
  /** Its stderr, after its exit status or signal if it crashed. */
  error: string;
  verdict: Verdict;
  doubt?: Doubt | undefined;
}

/** A way to run one solution. */
export interface Runner {
  /** Comes first. After a refusal, nothing else may be called. */
  compile?(): Promise<NotCompiled | undefined>;
  /** Waits until a run can start at once, so that starting up is not counted as its time. */
  prepare?(): Promise<void>;
  run(input: string, seconds: number): Promise<Ending>;
  /** Looks for the line at fault in a failed run. `passing` is an input that the program answers. */
  locate?(
    failing: Run,
    passing: string | undefined,
    seconds: number,
  ): Promise<Translated<Finding> | undefined>;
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
