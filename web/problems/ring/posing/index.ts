import type { Posing } from '../../../packs/check/judging/problems.js';
import { conditions, mistakes } from './causes.js';
import { describe } from './statement.js';

const ways = {
  walk: {
    en: ['The start, and the place after each move'],
    ru: ['Старт и место после каждого хода'],
  },
  out: { en: ['The order of leaving'], ru: ['В каком порядке выходят'] },
};

/** The ring has no lesson, but the others explain its remainders and its counting. */
const lessonSteps: Posing['lessonSteps'] = {
  'negative-remainder': ['cinema', '6'],
  'zero-for-n': ['josephus', '2'],
  'n-for-zero': ['wheel', '2'],
  'off-by-one': ['josephus', '2'],
  'wraps-once': ['wheel', '2'],
  'never-reduced': ['wheel', '2'],
  'negative-distance': ['wheel', '2'],
  'count-restarts': ['josephus', '1'],
  overflow: ['wheel', '6'],
};

export const posing: Posing = {
  mistakes,
  conditions,
  way: ({ rule }) => (rule === 'out' ? ways.out : ways.walk),
  lessonSteps,
  describe,
};
