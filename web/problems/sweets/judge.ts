import type { Translated } from '../../core/i18n/language.js';
import type { Judging } from '../../packs/check/judging/problems.js';
import type { Listed } from '../../packs/judge/engine.js';
import { look } from './look.js';
import { mistakes } from './mistakes.js';
import { summary } from './summary.js';

const conditions: Translated<Record<Listed<'sweetsConditions'>, string>> = {
  en: {
    'none-liked': 'no sweet is liked',
    'all-liked': 'every sweet is liked',
    'one-liked': 'exactly one sweet is liked',
    'several-liked': 'several sweets are liked',
    'first-liked': 'sweet 1 is liked',
    'last-liked': 'sweet n is liked',
    'last-eaten': 'every sweet gets eaten',
    'second-lap': 'the count goes on past sweet n',
  },
  ru: {
    'none-liked': 'любимых конфет нет',
    'all-liked': 'все конфеты любимые',
    'one-liked': 'любимая конфета ровно одна',
    'several-liked': 'любимых конфет несколько',
    'first-liked': 'конфета 1 любимая',
    'last-liked': 'конфета n любимая',
    'last-eaten': 'съедаются все конфеты',
    'second-lap': 'счёт заходит на второй круг',
  },
};

const way = {
  en: ['The sweets that are eaten, in order'],
  ru: ['Съеденные конфеты по порядку'],
};

const lessonSteps: Judging['lessonSteps'] = {
  'textbook-start': '1',
  'nothing-liked': '1.2',
  'first-not-counted': '1.2',
  'step-too-long': '1.2',
  'only-liked': '1',
  'removes-by-value': '1.2',
  'step-too-short': '1.1',
  'counts-gone': '1.1',
};

export const judging: Judging = {
  summary,
  mistakes,
  conditions,
  way,
  lessonSteps,
  look,
  item: { en: 'sweet', ru: 'конфету' },
};
