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

export const posing: Posing = {
  mistakes,
  conditions,
  way: ({ rule }) => (rule === 'out' ? ways.out : ways.walk),
  describe,
};
