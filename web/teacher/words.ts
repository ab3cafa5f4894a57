import type { Translated } from '../i18n/language.js';

const en = {
  share: 'Share and save',
  savePicture: (format: string): string => `Save the picture as ${format}`,
  noPicture: 'There is no picture on the page now.',
  tests: 'Tests for your own judge',
  names: 'File names',
  getTests: 'Download the tests',
};

const ru: typeof en = {
  share: 'Поделиться и сохранить',
  savePicture: (format) => `Сохранить рисунок в ${format}`,
  noPicture: 'Сейчас на странице нет рисунка.',
  tests: 'Тесты для вашей проверяющей системы',
  names: 'Имена файлов',
  getTests: 'Скачать тесты',
};

export const teacherWords: Translated<typeof en> = { en, ru };
