import { numbers } from '../../../core/problem/values.js';
import type { Lesson } from '../../../packs/learn/lesson.js';
import { summary } from '../summary.js';
import { workingOf } from '../working.js';
import { tableOf } from './claims.js';
import { easySteps } from './easy-steps.js';
import { hardSteps } from './hard-steps.js';
import { lessonWords } from './words.js';

const maxCountedSweets = 12n;
const maxSweets = 24n;
const maxK = 99n;

export const lesson: Lesson = {
  summary,
  workingOf,
  words: lessonWords,
  scores: { plain: 100, fast: 100 },
  standIns: [
    { n: '9', k: '3', liked: '4-6' },
    { n: '10', k: '4', liked: '3-4,7-8' },
  ],
  isCountable(read, ask) {
    const [n, k] = numbers(read, 'n', 'k');
    return n <= maxCountedSweets && k <= n && tableOf(read, ask).eaten >= 2n;
  },
  suits(read, ask) {
    const [n, k] = numbers(read, 'n', 'k');
    return n >= 3n && n <= maxSweets && k <= maxK && tableOf(read, ask).eaten > 0n;
  },
  easySteps,
  hardSteps,
};
