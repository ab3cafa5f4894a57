// Where and why a run of a checked build was stopped.
import { crashIn } from '../../judging/crashes.js';
import { sourceName } from '../rules.js';

/** The program may go on after these, so each is blamed only if an experiment shows that it matters. */
export const doubtfulKinds = ['opened', 'created', 'unread'] as const;

export interface Stop {
  kind:
    | (typeof doubtfulKinds)[number]
    | ('overflow' | 'zero' | 'index' | 'access' | 'null' | 'return' | 'unmatched')
    | ('range' | 'arithmetic');
  /** What was being computed; or the index, the file's name or the format. */
  value: string;
  /** The compiler's name for the type of the result, or of the array. */
  holder: string;
  /** As line:column, if that is known without the stack. */
  place: string;
}

/** A line of checks.cpp, the message of a library's own check, or Pascal's run-time error. */
export function stopIn(error: string): Stop | undefined {
  const [, kind, file = '', place = '', value = '', holder = ''] =
    /^circlework-fault\|(.*)\|(.*)\|(.*)\|(.*)\|(.*)/m.exec(error) ?? [];
  if (kind)
    return { kind: kind as Stop['kind'], place: file === sourceName ? place : '', value, holder };
  const nowhere = { place: '', value: '', holder: '' };
  if (/what\(\): +(?:basic_ios|ios_base)::clear/.test(error)) return { ...nowhere, kind: 'unread' };
  const [, index, size] = /out-of-bounds\s+index\s+(-?\d+),[\sa-z]+(\d+)/.exec(error) ?? [];
  if (index) return { ...nowhere, kind: 'index', value: index, holder: `[${size}]` };
  if (/Assertion '__(?:pos|n) </.test(error)) return { ...nowhere, kind: 'index' };
  if (/Error: attempt to (?:access|erase|dereference)|Assertion '!(?:this->)?empty/.test(error))
    return { ...nowhere, kind: 'access' };
  const { kind: crash, line } = crashIn(error, false);
  if (!line || (crash !== 'range' && crash !== 'tooLarge')) return undefined;
  return { ...nowhere, kind: crash === 'range' ? crash : 'arithmetic', place: `${line}:0` };
}

export const isStackFull = (error: string): boolean => /^circlework-stack-full/m.test(error);

/** The addresses that a checked build prints as it ends, innermost first. */
export function stackIn(error: string): string[] {
  return /^circlework-stack (0x.*)/m.exec(error)?.[1]?.trim().split(' ') ?? [];
}
