import type { Translated } from '../../i18n/language.js';

const en = {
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

export const homeworkWords: Translated<typeof en> = { en, ru };
