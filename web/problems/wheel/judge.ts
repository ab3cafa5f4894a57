import type { Translated } from '../../core/i18n/language.js';
import type { Judging } from '../../packs/check/judging/problems.js';
import type { Listed } from '../../packs/judge/engine.js';
import { look } from './look.js';
import { mistakes } from './mistakes.js';
import { summary } from './summary.js';

const conditions: Translated<Record<Listed<'wheelConditions'>, string>> = {
  en: {
    'last-bolt': 'the answer is n − 1',
    'whole-laps': 'k is a multiple of n',
    'even-n': 'n is even',
  },
  ru: {
    'last-bolt': 'ответ равен n − 1',
    'whole-laps': 'k делится на n',
    'even-n': 'n чётно',
  },
};

const way = {
  en: ['The right order of the bolts'],
  ru: ['Верный порядок болтов'],
};

const lessonSteps: Judging['lessonSteps'] = {
  'stride-k': '1',
  'one-too-far': '5',
  'from-one': '2',
  backwards: '3',
  'reduced-once': '2',
  'never-reduced': '2',
  '32-bit': '6',
  'product-overflow': '3',
  doubles: ['cinema', '7'],
  overflow: '6',
  'too-slow': '2.2',
};

export const judging: Judging = { summary, mistakes, conditions, way, lessonSteps, look };
