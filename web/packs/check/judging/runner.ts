import type { Translated } from '../../../core/i18n/language.js';
import type { Run } from '../../judge/engine.js';
import type { DoubtReason } from './doubt-words.js';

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

export type EndingKind = Exclude<Run['verdict'], 'passed' | 'wrong'>;

/** What a program did with one input. Nobody has looked at its output yet. */
export interface Ending {
  output: string;
  /** Its stderr, after its exit status or signal if it crashed. */
  error: string;
  verdict: EndingKind;
  doubt?: Doubt | undefined;
  /** Where its time is a count of steps: that count, in seconds. */
  counted?: number;
}

/** What a dialect's own tools have found in a run. */
export interface Diagnosis {
  findings: Translated<Finding>[];
  /** Whether it comes so early that whatever else is seen on that input is only a symptom. */
  isRoot: boolean;
}

export interface Source {
  code: string;
  writtenIn: 'python' | 'cpp' | 'pascal' | 'java';
}

/** How many bytes a program may print on an input. */
export type OutputLimit = (input: string) => number;

/** A way to run one solution. */
export interface Runner {
  /** Missing for a command. */
  readonly source?: Source | undefined;
  /** Comes first. After a refusal, nothing else may be called. */
  compile?(): Promise<NotCompiled | undefined>;
  /** Waits until a run can start at once, so that starting up is not counted as its time. */
  prepare?(): Promise<void>;
  run(input: string, seconds: number): Promise<Ending>;
  /** For Python: a run whose output ends with its trace. `request` is for runners/follow. */
  record?: ((input: string, seconds: number, request: string) => Promise<Ending>) | undefined;
  /** Where a run's time is counted: by what factor the count can be too high. */
  readonly countError?: number;
  /** Where variables do not start as at a judge: the one with no first value that this run depends on. */
  findUnset?(suspect: Suspect, seconds: number): Promise<Translated<Finding> | undefined>;
  /** Looks for the line at fault in a judged run. One that passed may have done so by luck. */
  locate?(suspect: Suspect, seconds: number): Promise<Diagnosis | undefined>;
}

export interface Suspect {
  run: Run;
  answer: string;
  /** Another input, which the program answers. */
  passing: string | undefined;
  /** A few other inputs, on which it fails without meeting a limit. */
  failing: string[];
}

/** Of stderr, from each end: Java names its exception first, and Python last. */
export const keptErrorBytes = 2000;

export function bothEnds(bytes: Uint8Array, each = keptErrorBytes): Uint8Array {
  if (bytes.length <= 2 * each) return bytes;
  const gap = new TextEncoder().encode('\n…\n');
  const kept = bytes.slice(-2 * each);
  kept.set(bytes.subarray(0, each));
  kept.set(gap, each);
  return kept;
}
