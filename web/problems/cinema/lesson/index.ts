import type { Values } from '../../../core/problem/values.js';
import type { Ask } from '../../../core/queries/queries.js';
import type { Lesson } from '../../../packs/learn/lesson.js';
import { summary } from '../summary.js';
import { workingOf } from '../working.js';
import { cinemaAt, woundHall } from './claims.js';
import { easySteps } from './easy-steps.js';
import { hardSteps } from './hard-steps.js';
import { lessonWords } from './words.js';

/** Two halls that open at minute 0, with films of 2 to `most` minutes, and a t that can be wound up. */
function isWithin(most: bigint, lastMinute: bigint): Lesson['suits'] {
  return ({ periods = '', offsets = '', t = '' }: Values, ask: Ask) => {
    const lengths = periods.split(',', 3).map(BigInt);
    return (
      lengths.length === 2 &&
      !/[1-9]/.test(offsets) &&
      BigInt(t) <= lastMinute &&
      lengths.every((period) => period > 1n && period <= most) &&
      woundHall(cinemaAt(periods, BigInt(t), ask)) !== undefined
    );
  };
}

export const lesson: Lesson = {
  summary,
  workingOf,
  words: lessonWords,
  scores: { plain: 0, fast: 100 },
  standIns: [
    { periods: '5,8', t: '17' },
    { periods: '6,10', t: '21' },
  ],
  isCountable: isWithin(12n, 40n),
  suits: isWithin(30n, 99n),
  easySteps,
  hardSteps,
};
