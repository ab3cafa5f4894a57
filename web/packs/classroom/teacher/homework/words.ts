import type { Translated } from '../../../../core/i18n/language.js';

const en = {
  aboutHomework:
    'Up to eight tasks fit a page. Keep the seed to yourself: Practice shows the answers to anyone who knows it.',
  variants: 'Variants',
  tooFew: (found: number): string =>
    `These levels give only ${found} different variants. Take more tasks or more levels.`,
  saveSheet: 'Save a sheet to print',
  saveMoodle: 'Save Moodle XML',
  variant: (number: number | ''): string => `Variant ${number}`,
  exercise: (number: string): string => `Task ${number}`,
  name: 'Name',
  answer: 'Answer',
  spare: 'This page is left empty, so that the key is not printed on the back of a pupil’s sheet.',
  key: 'Answer key',
  digitsOnly: 'Write the answer in digits.',
};

const ru: typeof en = {
  aboutHomework:
    'На страницу помещается до восьми заданий. ' +
    'Не сообщайте ученикам номер набора: по нему «Тренировка» покажет ответы.',
  variants: 'Число вариантов',
  tooFew: (found) =>
    `На этих уровнях разных вариантов только ${found}. Возьмите больше заданий или уровней.`,
  saveSheet: 'Сохранить лист для печати',
  saveMoodle: 'Сохранить Moodle XML',
  variant: (number) => `Вариант ${number}`,
  exercise: (number) => `Задание ${number}`,
  name: 'Фамилия, имя',
  answer: 'Ответ',
  spare: 'Эта страница оставлена пустой, чтобы ответы не попали на оборот листа ученика.',
  key: 'Ответы',
  digitsOnly: 'Запишите ответ цифрами.',
};

export const homeworkWords: Translated<typeof en> = { en, ru };
