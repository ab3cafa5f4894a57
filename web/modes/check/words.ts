import type { Translated } from '../../i18n/language.js';

const en = {
  score: 'Score',
  format: 'Format',
  python: 'Python, right here',
  pythonHint: (seconds: number): string =>
    `Read with input() and answer with print(). Python is slower in a browser, so a test gets ${seconds}\u00A0s.`,
  openEditor: 'Open the editor',
  pythonSize: 'Loads about 13 MB from this site, once.',
  code: 'Your Python program',
  keys: 'Ctrl+Enter checks. Esc, then Tab, leaves the editor.',
  unsaved: 'This browser does not keep the draft. Copy it before you leave.',
  check: 'Check',
  stop: 'Stop',
  loading: 'Loading Python…',
  testing: 'Running the tests…',
  searching: 'Looking for a small failing input…',
  noPython: 'Python cannot run in this copy of the page.',
  pythonFailed: 'Python did not load. It needs a recent browser and, the first time, the network.',
  useKit: 'Check your program with the ZIP instead.',
  kit: 'Any language, on your computer',
  getKit: 'Download the ZIP',
  unpack: 'Unpack the ZIP, and in its folder run your program through the script:',
  bringBack: 'Drop the results.txt that it writes on the Circlework page.',
  openResults: 'Open results.txt',
  otherProblem: (title: string): string =>
    `These results are for “${title}”. Their report is on that problem’s tab.`,
  forTeachers: 'Tests for your own judge',
  names: 'File names',
  getTests: 'Download the tests',
};

const ru: typeof en = {
  score: 'Баллы',
  format: 'Формат',
  python: 'Python прямо здесь',
  pythonHint: (seconds) =>
    `Читайте через input(), выводите через print(). В браузере Python медленнее, поэтому на тест даётся ${seconds}\u00A0с.`,
  openEditor: 'Открыть редактор',
  pythonSize: 'Один раз загрузит с этого сайта около 13 МБ.',
  code: 'Ваша программа на Python',
  keys: 'Ctrl+Enter — проверить. Esc, затем Tab — выйти из редактора.',
  unsaved: 'Этот браузер не сохраняет черновик. Скопируйте его, прежде чем уйти.',
  check: 'Проверить',
  stop: 'Остановить',
  loading: 'Загружается Python…',
  testing: 'Идут тесты…',
  searching: 'Ищем небольшой ввод с ошибкой…',
  noPython: 'В этой копии страницы Python не запускается.',
  pythonFailed: 'Python не загрузился. Нужен современный браузер, а в первый раз — и сеть.',
  useKit: 'Проверьте программу с помощью ZIP-архива.',
  kit: 'Любой язык на вашем компьютере',
  getKit: 'Скачать ZIP',
  unpack: 'Распакуйте архив и в его папке запустите свою программу через скрипт:',
  bringBack: 'Перетащите полученный results.txt на страницу Circlework.',
  openResults: 'Открыть results.txt',
  otherProblem: (title) => `Это результаты задачи «${title}». Отчёт — на её вкладке.`,
  forTeachers: 'Тесты для вашей проверяющей системы',
  names: 'Имена файлов',
  getTests: 'Скачать тесты',
};

export const checkWords: Translated<typeof en> = { en, ru };
