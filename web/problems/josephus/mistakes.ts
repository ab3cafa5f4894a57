import type { Translated } from '../../core/i18n/language.js';
import type { Listed } from '../../packs/judge/engine.js';

const en: Record<Listed<'josephusMistakes' | 'countingMistakes'>, string> = {
  'from-zero': 'People numbered from 0. They are numbered from 1, so add 1.',
  'late-start': 'The counting begins at person 2. It is person 1 who says “one”.',
  'first-leaves-first': 'Person 1 leaves first. The first to leave is the one who says k.',
  'step-too-long': 'A step of k + 1. Every k-th leaves, so k − 1 people are passed over.',
  'step-too-short': 'A step of k − 1. Whoever has left is no longer counted.',
  'every-second': 'Every second person leaves, whatever k is. That formula is for k = 2 only.',
  'fixed-size': 'The remainder is always taken by n. The circle gets smaller with each round.',
  'count-restarts': 'Each round counts from the first person again. It goes on from whoever left.',
  'counts-gone': 'Those who have left are counted. The count skips them.',
};

const ru: typeof en = {
  'from-zero': 'Люди пронумерованы с нуля, а нужно с единицы: прибавьте 1.',
  'late-start': 'Счёт начинается со второго человека. «Раз» должен сказать первый.',
  'first-leaves-first': 'У вас первым выходит номер 1, а должен выйти тот, кто назовёт число k.',
  'step-too-long': 'У вас шаг k + 1. Выходит каждый k-й, то есть пропускают k − 1 человек.',
  'step-too-short': 'У вас шаг k − 1. Тот, кто вышел, в счёте уже не участвует.',
  'every-second': 'При любом k выходит каждый второй. Эта формула верна только для k = 2.',
  'fixed-size': 'Вы всегда берёте остаток от деления на n, а круг каждый раз становится меньше.',
  'count-restarts':
    'У вас счёт каждый раз начинается с первого, а он должен продолжаться с места вышедшего.',
  'counts-gone': 'Посчитаны и те, кто уже вышел. При счёте их пропускают.',
};

export const mistakes: Translated<typeof en> = { en, ru };
