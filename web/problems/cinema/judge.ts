import type { Translated } from '../../core/i18n/language.js';
import type { Judging } from '../../packs/check/judging/problems.js';
import type { Listed } from '../../packs/judge/engine.js';
import { mistakes } from './mistakes.js';
import { summary } from './summary.js';

const conditions: Translated<Record<Listed<'cinemaConditions'>, string>> = {
  en: {
    'equal-waits': 'the two waits are equal',
    'equal-real-waits': 'the two waits are equal and not 0',
    'first-sooner': 'the first hall starts sooner',
    'second-sooner': 'the second hall starts sooner',
    'longer-sooner': 'the longer film starts sooner',
    'both-start': 'both halls start right now',
    'one-starts': 'exactly one hall starts right now',
    'first-starts': 'only the first hall starts right now',
    'second-starts': 'only the second hall starts right now',
  },
  ru: {
    'equal-waits': 'в обоих залах ждать одинаково',
    'equal-real-waits': 'в обоих залах ждать одинаково, причём больше 0 минут',
    'first-sooner': 'в первом зале фильм начнётся раньше',
    'second-sooner': 'во втором зале фильм начнётся раньше',
    'longer-sooner': 'длинный фильм начнётся раньше короткого',
    'both-start': 'в обоих залах фильм начинается прямо сейчас',
    'one-starts': 'прямо сейчас фильм начинается ровно в одном зале',
    'first-starts': 'прямо сейчас фильм начинается только в первом зале',
    'second-starts': 'прямо сейчас фильм начинается только во втором зале',
  },
};

const way = {
  en: ['The nearest starts in hall 1', 'The nearest starts in hall 2'],
  ru: ['Ближайшие сеансы в 1-м зале', 'Ближайшие сеансы во 2-м зале'],
};

const lessonSteps: Judging['lessonSteps'] = {
  'whole-film': '5',
  'time-since-start': '4',
  'both-halls': '1',
  'later-hall': '4',
  'one-hall': '4',
  'shorter-film': '4',
  'minute-of-start': '1.1',
  '32-bit': '7',
  doubles: '7',
  overflow: '7',
  'too-slow': '1.3',
};

export const judging: Judging = {
  summary,
  mistakes,
  conditions,
  way,
  lessonSteps,
  dials: ({ periods = '' }) =>
    periods.split(',').map((period) => ({ n: BigInt(period), first: 0n })),
};
