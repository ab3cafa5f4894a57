import type { Translated } from '../../i18n/language.js';

const en = {
  progress: (task: number, count: number, score: number): string =>
    `Task ${task} of ${count} · score ${score}`,
  yourAnswer: 'your answer',
  typeOrClick: 'type the number, or click it on the circle',
  check: 'Check',
  giveUp: 'Show the solution (no point)',
  next: 'Next task',
  newTasks: 'New tasks',
  right: '✓ Right.',
  wrong: (answer: string): string => `✗ No: the answer is ${answer}.`,
  shown: (answer: string): string => `The answer is ${answer}.`,
  fits: 'Your reply fits a known mistake.',
  playMine: 'Play my reply on the circle',
  playRight: 'Play the right answer',
  over: (score: number, max: number): string =>
    `That was the last task. Score: ${score} of ${max}.`,
};

const ru: typeof en = {
  progress: (task, count, score) => `Задание ${task} из ${count} · баллов: ${score}`,
  yourAnswer: 'ваш ответ',
  typeOrClick: 'введите номер или выберите на круге',
  check: 'Проверить',
  giveUp: 'Показать решение (без балла)',
  next: 'Следующее задание',
  newTasks: 'Новые задания',
  right: '✓ Верно.',
  wrong: (answer) => `✗ Нет, правильный ответ — ${answer}.`,
  shown: (answer) => `Правильный ответ — ${answer}.`,
  fits: 'Похоже на известную ошибку.',
  playMine: 'Показать мой ответ на круге',
  playRight: 'Показать правильный ответ',
  over: (score, max) => `Это было последнее задание. Результат: ${score} из ${max}.`,
};

export const practiceWords: Translated<typeof en> = { en, ru };
