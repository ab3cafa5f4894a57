import type { Doubt } from '../../judging/runner.js';

/** For an error of the browser itself. Each words an overflow of its stack in its own way. */
export function doubtAbout(thrown: unknown): Doubt {
  const detail = String(thrown);
  const isStack = /call stack|too much recursion|stack overflow/i.test(detail);
  return isStack ? { reason: 'stack' } : { reason: 'other', detail };
}
