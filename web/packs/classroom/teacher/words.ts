import { counted, type Translated } from '../../../core/i18n/language.js';

const en = {
  question: 'What would you like to do?',
  purposes: { show: 'Show it', set: 'Set a task', print: 'Print' },
  aboutPurposes: {
    show: 'This page or its picture, as a link, a file or a piece of your site',
    set: 'Questions or a program, which pupils hand in for a table of marks',
    print: 'A variant for each pupil with an answer key, on paper or for Moodle',
  },
  hasReceipts: 'Has the class handed in its work?',
  back: 'Back',
  whatToShow: 'What to show',
  shown: {
    screen: 'What is on screen',
    picture: 'The picture alone',
    question: 'A question, answer hidden',
  },
  savePicture: (format: string): string => `Save the picture as ${format}`,
  noPicture: 'There is no picture on the page now.',
  whatToSet: 'What to set',
  kinds: {
    questions: 'Questions',
    python: 'A program in Python',
    cpp: 'A program in C++',
    tests: 'Tests for your own judge',
  },
  title: 'Title of the work',
  withTitle:
    'Pupils give their names and send you receipts. For practice with hints instead, clear the title.',
  withoutTitle:
    'This is practice: pupils give no name, and hand nothing in. To collect the work, give it a title.',
  longTitle: (limit: number): string => `A title may have up to ${limit} characters.`,
  change: 'Change the tasks',
  done: 'Done',
  summary: (titles: string, count: bigint, levels: string): string =>
    `${titles}: ${counted(count, 'task', 'tasks')}, levels ${levels}`,
  solves: (title: string): string => `The problem is that of the open tab: “${title}”.`,
  count: 'Tasks',
  levels: 'Levels',
  seed: 'Seed',
  aboutLevels:
    'Levels 1-2 ask for one move, 3-5 can be counted by hand, and 6-8 need the idea, up to 10¹⁸.',
  names: 'File names',
  getTests: 'Download the tests',
};

const ru: typeof en = {
  question: 'Что вы хотите сделать?',
  purposes: { show: 'Показать', set: 'Выдать задание', print: 'Напечатать' },
  aboutPurposes: {
    show: 'Эта страница или её рисунок: ссылкой, файлом или на вашем сайте',
    set: 'Вопросы или программа: ученики сдают работу, а вы получаете таблицу оценок',
    print: 'Свой вариант каждому ученику и ответы вам: на бумаге или для Moodle',
  },
  hasReceipts: 'Класс уже сдал работы?',
  back: 'Назад',
  whatToShow: 'Что показать',
  shown: {
    screen: 'То, что на экране',
    picture: 'Только рисунок',
    question: 'Вопрос со скрытым ответом',
  },
  savePicture: (format) => `Сохранить рисунок в ${format}`,
  noPicture: 'Сейчас на странице нет рисунка.',
  whatToSet: 'Что задать',
  kinds: {
    questions: 'Вопросы',
    python: 'Программа на Python',
    cpp: 'Программа на C++',
    tests: 'Тесты для своей системы',
  },
  title: 'Название работы',
  withTitle:
    'Ученики подпишут работу и пришлют вам квитанции. Если нужна тренировка с подсказками, сотрите название.',
  withoutTitle:
    'Это тренировка: ученики не подписываются и ничего не сдают. Чтобы собрать работы, введите название.',
  longTitle: (limit) => `В названии может быть не больше ${limit} символов.`,
  change: 'Изменить задания',
  done: 'Готово',
  summary: (titles, count, levels) =>
    `${titles}: ${counted(count, 'задание', 'задания', 'заданий')}, уровни ${levels}`,
  solves: (title) => `Задача — с открытой вкладки: «${title}».`,
  count: 'Число заданий',
  levels: 'Уровни',
  seed: 'Номер набора',
  aboutLevels:
    'На уровнях 1–2 нужно сделать один ход, на 3–5 всё считается вручную, на 6–8 нужна идея: числа до 10¹⁸.',
  names: 'Имена файлов',
  getTests: 'Скачать тесты',
};

export const teacherWords: Translated<typeof en> = { en, ru };
