import type { Translated } from '../../core/i18n/language.js';
import type { Judging } from '../../packs/check/judging/problems.js';
import type { Listed } from '../../packs/judge/engine.js';
import { mistakes } from './mistakes.js';
import { summary } from './summary.js';

const conditions: Translated<Record<Listed<'josephusConditions'>, string>> = {
  en: {
    'first-survives': 'person 1 survives',
    'last-survives': 'person n survives',
    'whole-laps': 'k is a multiple of n',
    'power-of-two': 'n is a power of two',
    'even-n': 'n is even',
  },
  ru: {
    'first-survives': 'остаётся номер 1',
    'last-survives': 'остаётся номер n',
    'whole-laps': 'k делится на n',
    'power-of-two': 'n — степень двойки',
    'even-n': 'n чётно',
  },
};

const way = {
  en: ['The order of leaving, with the survivor last'],
  ru: ['В каком порядке выходят (последний остаётся)'],
};

const lessonSteps: Judging['lessonSteps'] = {
  'from-zero': '2',
  'late-start': '1',
  'first-leaves-first': '1',
  'step-too-long': '1.2',
  'step-too-short': '1.2',
  'every-second': '4',
  'fixed-size': '1.2',
  'count-restarts': '1',
  'counts-gone': '1.1',
  'too-slow': '1.3',
};

export const judging: Judging = { summary, mistakes, conditions, way, lessonSteps };
