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

  homework: 'Homework for a class',
  aboutHomework:
    'Each variant has the practice tasks of one seed, from small circles up to 10¹⁸. Keep the seed to yourself: Practice shows the answers to anyone who knows it.',
  variants: 'Variants',
  count: 'Tasks in each',
  seed: 'Seed',
  saveSheet: 'Save a sheet to print',
  saveMoodle: 'Save Moodle XML',
  variant: (number: number): string => `Variant ${number}`,
  task: (number: number | string): string => `Task ${number}`,
  name: 'Name',
  answer: 'Answer',
  key: 'Answer key',
  digitsOnly: 'Write the answer in digits.',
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

  homework: 'Домашнее задание для класса',
  aboutHomework:
    'В каждом варианте — задания тренировки, от маленьких кругов до 10¹⁸. Не сообщайте ученикам номер набора: по нему «Тренировка» покажет ответы.',
  variants: 'Вариантов',
  count: 'Заданий в каждом',
  seed: 'Номер набора',
  saveSheet: 'Сохранить лист для печати',
  saveMoodle: 'Сохранить Moodle XML',
  variant: (number) => `Вариант ${number}`,
  task: (number) => `Задание ${number}`,
  name: 'Фамилия, имя',
  answer: 'Ответ',
  key: 'Ответы',
  digitsOnly: 'Запишите ответ цифрами.',
};

export const practiceWords: Translated<typeof en> = { en, ru };
