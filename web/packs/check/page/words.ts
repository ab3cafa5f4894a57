import type { Translated } from '../../../core/i18n/language.js';

const en = {
  score: 'Score',
  format: 'Format',
  inShort: 'Here is the same without the story. ',
  editor: 'Programming language',
  hints: {
    python: 'Read with input() and answer with print().',
    cpp: 'Clang, C++20, -O2. long has 64 bits, as on Linux; a judge on Windows gives it 32.',
  },
  allowances: {
    python: (seconds: number): string =>
      `Python is slower in a browser, so a test gets ${seconds}\u00A0s, and more on a slow or busy computer.`,
    cpp: (seconds: number): string =>
      `A test gets ${seconds}\u00A0s, counted in steps, so any computer gives the same score.`,
  },
  code: (name: string): string => `Your ${name} program`,
  keys: 'Ctrl+Enter checks, Ctrl+Shift+Enter runs. Esc, then Tab, leaves the editor.',
  check: 'Check',
  run: 'Run',
  follow: 'Follow',
  followInput: 'Follow it line by line',
  lesson: 'See it in the lesson',
  runInput: 'Input for Run',
  useInput: 'Run on this input',
  notAsJudge:
    'The program gets this text as it is. A judge gives plain digits, on lines as in the format.',
  isRight: 'The answer is right on this input.',
  noInput: 'The input is empty. Type one in the format shown.',
  unscored: 'The check was stopped, so there is no score. Press Check again.',
  oldRun: 'The code or the input has changed since this run.',
  oldReport: 'Old report: the code has changed since.',
  timeNotChecked: '(time was not measured)',
  stop: 'Stop',
  loading: 'Loading…',
  compiling: 'Compiling…',
  running: 'Running…',
  testing: 'Running the tests…',
  locating: 'Looking for the line at fault…',
  arrived: (part: number, whole: number): string => `${part} of ${whole} MB`,
  searching: 'A test failed. Looking for the cause…',
  noEditor:
    'This copy of the page has no editor, so write your program on your computer and check it with the ZIP.',
  reportHere: 'Press Check, and the score will appear here.',
  otherWays: 'Another language, or other tests',
  pasteHere: 'To hand it in, paste your program here',
  emptyProgram: 'Write a program first.',
  longProgram: (kilobytes: number): string =>
    `A program of over ${kilobytes} KB cannot be handed in.`,
  earlierProgram: 'Bring back my earlier program',
  useKit: 'Check your program with the ZIP instead.',
  kit: 'Any language, on your computer',
  getKit: 'Download the ZIP',
  unpack:
    'Unpack the ZIP. On Windows, drop your program on run.bat. Or give it to the script in that folder:',
  bringBack: 'Drop the results.txt that it writes on the Circlework page.',
  openResults: 'Open results.txt',
  otherProblem: (title: string): string => `These results are for “${title}”.`,
  onItsTab: 'Their report is on that problem’s tab.',
};

const ru: typeof en = {
  score: 'Баллы',
  format: 'Формат',
  inShort: 'То же без легенды. ',
  editor: 'Язык программирования',
  hints: {
    python: 'Читайте через input(), выводите через print().',
    cpp: 'Clang, C++20, -O2. Тип long здесь 64-битный, как в Linux; в тестирующей системе на Windows он 32-битный.',
  },
  allowances: {
    python: (seconds) =>
      `В браузере Python медленнее, поэтому на тест даётся ${seconds}\u00A0с, ` +
      'а на медленном или занятом компьютере — больше.',
    cpp: (seconds) =>
      `На тест даётся ${seconds}\u00A0с. ` +
      'Считаются не секунды, а действия, поэтому баллы на любом компьютере одни и те же.',
  },
  code: (name) => `Ваша программа на ${name}`,
  keys: 'Ctrl+Enter — проверить, Ctrl+Shift+Enter — запустить. Esc, затем Tab — выйти из редактора.',
  check: 'Проверить',
  run: 'Запустить',
  follow: 'По шагам',
  followInput: 'Пройти по шагам',
  lesson: 'Разбор в уроке',
  runInput: 'Ввод для запуска',
  useInput: 'Запустить на этом тесте',
  notAsJudge:
    'Программа получит этот текст как есть. В тестах бывают только цифры, и строки там — как в формате.',
  isRight: 'На этом вводе ответ верный.',
  noInput: 'Ввод пуст. Введите данные по формату.',
  unscored: 'Проверка прервана, оценки нет. Нажмите «Проверить» ещё раз.',
  oldRun: 'После этого запуска код или ввод изменились.',
  oldReport: 'Отчёт устарел: код изменился.',
  timeNotChecked: '(время не измерялось)',
  stop: 'Остановить',
  loading: 'Загрузка…',
  compiling: 'Компиляция…',
  testing: 'Проверяем на тестах…',
  running: 'Программа работает…',
  locating: 'Ищем строку с ошибкой…',
  arrived: (part, whole) => `${part} из ${whole} МБ`,
  searching: 'Тест не пройден. Ищем причину…',
  noEditor:
    'В этой копии страницы нет редактора, ' +
    'поэтому напишите программу на своём компьютере и проверьте её с помощью ZIP-архива.',
  reportHere: 'Нажмите «Проверить», и здесь появятся баллы.',
  otherWays: 'Другой язык или другие тесты',
  pasteHere: 'Чтобы сдать программу, вставьте её сюда',
  emptyProgram: 'Сначала напишите программу.',
  longProgram: (kilobytes) => `Программу больше ${kilobytes} КБ сдать нельзя.`,
  earlierProgram: 'Вернуть мою прежнюю программу',
  useKit: 'Проверьте программу с помощью ZIP-архива.',
  kit: 'Любой язык на вашем компьютере',
  getKit: 'Скачать ZIP',
  unpack:
    'Распакуйте архив. В Windows перетащите свою программу на run.bat. Или передайте её скрипту из этой папки:',
  bringBack: 'Перетащите полученный results.txt на страницу Circlework.',
  openResults: 'Открыть results.txt',
  otherProblem: (title) => `Это результаты задачи «${title}».`,
  onItsTab: 'Отчёт — на её вкладке.',
};

export const checkWords: Translated<typeof en> = { en, ru };
