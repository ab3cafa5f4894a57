import type { Course } from '../../core/engine/engine.js';
import { grouped } from '../../core/i18n/language.js';
import type { Marking } from '../../core/problem/ring/figure.js';
import type { Values } from '../../core/problem/values.js';
import type { RingWords } from './words.js';

export function courseOf({ n = '', first = '1', start = first, steps = '' }: Values): Course {
  return [BigInt(n), BigInt(first), BigInt(start), steps];
}

/** The size and the direction of the step on a turn from 1. */
export function stepOn([, , , steps]: Course, turn: bigint): [size: bigint, isBack: boolean] {
  const all = steps.split(',');
  const step = BigInt(all[Number((turn - 1n) % BigInt(all.length))] ?? 0);
  return step < 0n ? [-step, true] : [step, false];
}

/** The start, and the place that is asked about, if there is one. */
export function markingsOf([, , start]: Course, to: bigint | undefined, say: RingWords): Marking[] {
  const flag: Marking = {
    icon: 'flag',
    colour: 'good',
    text: say.from(grouped(start)),
    items: [start],
  };
  if (to === undefined) return [flag];
  return [flag, { icon: 'square', colour: 'alert', text: say.goal(grouped(to)), items: [to] }];
}
