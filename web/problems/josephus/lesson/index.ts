import { numbers } from '../../../core/problem/values.js';
import type { Lesson } from '../../../packs/learn/lesson.js';
import { summary } from '../summary.js';
import { workingOf } from '../working.js';
import { easySteps } from './easy-steps.js';
import { hardSteps } from './hard-steps.js';
import { lessonWords } from './words.js';

const maxCountedPeople = 12n;
const maxPeople = 48n;
const maxK = 99n;

export const lesson: Lesson = {
  summary,
  workingOf,
  words: lessonWords,
  scores: { plain: 40, recurrence: 100, fast: 100 },
  standIns: [
    { n: '8', k: '3' },
    { n: '9', k: '4' },
  ],
  isCountable(read) {
    const [n, k] = numbers(read, 'n', 'k');
    return n >= 4n && n <= maxCountedPeople && k <= n;
  },
  suits(read) {
    const [n, k] = numbers(read, 'n', 'k');
    return n >= 3n && n <= maxPeople && k <= maxK;
  },
  easySteps,
  hardSteps,
};
