import { numbers } from '../../../core/problem/values.js';
import type { Lesson } from '../../../packs/learn/lesson.js';
import { summary } from '../summary.js';
import { workingOf } from '../working.js';
import { scores, wheelOf } from './claims.js';
import { easySteps } from './easy-steps.js';
import { hardSteps } from './hard-steps.js';
import { lessonWords } from './words.js';

const maxCountedBolts = 12n;
const maxBolts = 24n;
const maxPassed = 99n;

export const lesson: Lesson = {
  summary,
  workingOf,
  words: lessonWords,
  scores,
  standIns: [
    { n: '8', k: '2', s: '7' },
    { n: '9', k: '1', s: '5' },
  ],
  isCountable(read, ask) {
    const [n, k, s] = numbers(read, 'n', 'k', 's');
    return n >= 3n && n <= maxCountedBolts && k + 1n < n && wheelOf(n, k, s, ask)?.divisor === 1n;
  },
  suits(read) {
    const [n, k] = numbers(read, 'n', 'k');
    return n >= 3n && n <= maxBolts && k <= maxPassed;
  },
  easySteps,
  hardSteps,
};
