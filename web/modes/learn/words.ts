import type { Translated } from '../../i18n/language.js';

const en = {
  steps: 'Steps',
  step: (step: number, count: number): string => `Step ${step} of ${count}`,
  result: 'The result',
  own: 'Your numbers',
  others: 'Numbers for this step',
  hidden: 'Other numbers, while your answer is hidden',
  language: 'Programming language',
  plain: 'The plain solution',
  fast: 'The fast solution',
};

const ru: typeof en = {
  steps: 'Части урока',
  step: (step, count) => `Часть ${step} из ${count}`,
  result: 'Итог',
  own: 'Ваши числа',
  others: 'Числа для этой части',
  hidden: 'Другие числа, пока ваш ответ скрыт',
  language: 'Язык программирования',
  plain: 'Простое решение',
  fast: 'Быстрое решение',
};

export const learnWords: Translated<typeof en> = { en, ru };
