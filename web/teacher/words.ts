import type { Translated } from '../i18n/language.js';

const en = {
  share: 'Set a task',
  count: 'Tasks',
  levels: 'Levels',
  seed: 'Seed',
  aboutLevels:
    'Levels 1-2 ask for one move, 3-5 can be counted by hand, and 6-8 need the idea, up to 10¹⁸.',
  savePicture: (format: string): string => `Save the picture as ${format}`,
  noPicture: 'There is no picture on the page now.',
  tests: 'Tests for your own judge',
  names: 'File names',
  getTests: 'Download the tests',
};

const ru: typeof en = {
  share: 'Выдать задание',
  count: 'Число заданий',
  levels: 'Уровни',
  seed: 'Номер набора',
  aboutLevels:
    'На уровнях 1–2 нужно сделать один ход, на 3–5 всё считается вручную, на 6–8 нужна идея: числа до 10¹⁸.',
  savePicture: (format) => `Сохранить рисунок в ${format}`,
  noPicture: 'Сейчас на странице нет рисунка.',
  tests: 'Тесты для вашей тестирующей системы',
  names: 'Имена файлов',
  getTests: 'Скачать тесты',
};

export const teacherWords: Translated<typeof en> = { en, ru };
