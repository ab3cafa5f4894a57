import { counted, type Translated } from '../../core/i18n/language.js';

const en = {
  steps: 'Steps',
  step: (step: string, last: string): string => `Step ${step} of ${last}`,
  harder: 'The harder part',
  harderBegins: 'The harder part begins here',
  result: 'The result',
  own: 'Your numbers',
  backToOwn: 'Now with your own numbers',
  small: 'A case to count by hand',
  others: 'This step takes new numbers',
  same: 'Numbers for this step',
  hidden: 'Other numbers, while your answer is hidden',
  typeOrClick: 'Type it, or click it in the picture. Then the turn is played.',
  mispredicted: (said: bigint, right: bigint): string => `✗ Not ${said}, but ${right}.`,
  allPredicted: 'That was the last. Go on to the next step.',
  dialect: 'Programming language',
  open: 'Open in the editor',
  scores: (score: number): string => `It scores ${score} out of 100.`,
};

const ru: typeof en = {
  steps: 'Части урока',
  step: (step, last) => `Часть ${step} из ${last}`,
  harder: 'Посложнее',
  harderBegins: 'Дальше будет сложнее',
  result: 'Итог',
  own: 'Ваши числа',
  backToOwn: 'Теперь возьмём ваши числа',
  small: 'Пример, который легко посчитать вручную',
  others: 'Здесь возьмём новые числа',
  same: 'Числа в этой части',
  hidden: 'Пока ответ скрыт, возьмём другие числа',
  typeOrClick: 'Введите ответ или выберите его на рисунке, и вы увидите ход.',
  mispredicted: (said, right) => `✗ Не ${said}, а ${right}.`,
  allPredicted: 'Это был последний ход. Переходите к следующей части.',
  dialect: 'Язык программирования',
  open: 'Открыть в редакторе',
  scores: (score) => `Она получает ${counted(BigInt(score), 'балл', 'балла', 'баллов')} из 100.`,
};

export const learnWords: Translated<typeof en> = { en, ru };
