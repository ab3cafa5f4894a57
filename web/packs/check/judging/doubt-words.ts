import type { Translated } from '../../../core/i18n/language.js';

const tryTheZip = 'It may well be right. Check it with the ZIP instead.';

const writtenIn = (name: string, way: string): string =>
  `It is written in ${name}, but was run as another language, so there is no score. ${way}`;
const inEditor = (name: string, ending: string): string =>
  writtenIn(
    name,
    `Choose ${name} under the editor and paste it there, or give its file the ending ${ending}.`,
  );
const atHome = (name: string, ending: string): string =>
  writtenIn(name, `Save it as a ${ending} file, and check that with the ZIP or the command line.`);

const en = {
  stack: `Its calls go deeper than this browser allows. First see that its recursion ends. ${tryTheZip}`,
  width: `It uses a size that needs more than the 32 bits that Python has in a browser. ${tryTheZip}`,
  module: `It imports a module that Python does not have in this page. ${tryTheZip}`,
  threads: `It needs threads that run side by side, and this page has none. ${tryTheZip}`,
  memory: `The browser did not give it the memory that it may have. ${tryTheZip}`,
  other: `It uses something that is missing or different in a browser. ${tryTheZip}`,
  clang:
    'The compiler here is Clang, and a judge’s is g++, so a compile error gives no score. ' +
    'If g++ takes the program, check it with the ZIP or the command line on a computer that has g++.',
  pascal:
    'The compiler here is Free Pascal, and a judge may have another, so a compile error gives no score.',
  pascalAbc:
    'It looks like PascalABC.NET, which Free Pascal cannot compile, so there is no score. ' +
    'Compile it in PascalABC.NET, and have the .exe file checked instead.',
  encoding:
    'Its file is not in UTF-8, and it has Russian letters outside comments and strings, so there is no score. ' +
    'Save it as UTF-8.',
  build: 'The compiler itself failed, which says nothing about the program.',
  size:
    'Compiling it here takes more memory than a compiler may have, so there is no score. ' +
    'A large global array can do that, above all one with first values, such as “= {1}”.',
  unset:
    'Its answers depend on what a variable holds before it is set. ' +
    'At a judge that may be anything, so there is no score.',
  'in-python': inEditor('Python', '.py'),
  'in-cpp': inEditor('C++', '.cpp'),
  'in-pascal': atHome('Pascal', '.pas'),
  'in-java': atHome('Java', '.java'),
  interrupted: 'Something else on this computer stopped it. Check it again.',
};

const tryTheZipRu = 'Вполне возможно, что она верна. Проверьте её с помощью ZIP-архива.';

const writtenInRu = (name: string, way: string): string =>
  `Она написана на ${name}, а запущена как программа на другом языке, поэтому оценки нет. ${way}`;
const inEditorRu = (name: string, ending: string): string =>
  writtenInRu(
    name,
    `Выберите ${name} под редактором и вставьте её туда или дайте файлу расширение ${ending}.`,
  );
const atHomeRu = (name: string, ending: string): string =>
  writtenInRu(
    name,
    `Сохраните её в файл ${ending} и проверьте ZIP-архивом или из командной строки.`,
  );

const ru: typeof en = {
  stack:
    'Рекурсия в ней глубже, чем позволяет этот браузер. ' +
    `Сначала проверьте, заканчивается ли рекурсия. ${tryTheZipRu}`,
  width: `Ей нужен размер больше 32 бит, а у Python в браузере их только 32. ${tryTheZipRu}`,
  module: `Она импортирует модуль, которого на этой странице нет. ${tryTheZipRu}`,
  threads: `Ей нужны потоки, работающие одновременно, а на этой странице их нет. ${tryTheZipRu}`,
  memory: `Браузер не дал ей положенную память. ${tryTheZipRu}`,
  other: `Она использует то, чего в браузере нет или что работает там иначе. ${tryTheZipRu}`,
  clang:
    'Здесь компилирует Clang, а в тестирующей системе — g++, поэтому при ошибке компиляции оценки нет. ' +
    'Если g++ принимает программу, проверьте её ZIP-архивом или из командной строки на компьютере с g++.',
  pascal:
    'Здесь компилирует Free Pascal, а в тестирующей системе может быть другой компилятор, ' +
    'поэтому при ошибке компиляции оценки нет.',
  pascalAbc:
    'Похоже, это PascalABC.NET, а Free Pascal его не компилирует, поэтому оценки нет. ' +
    'Скомпилируйте программу в PascalABC.NET и проверьте полученный exe-файл.',
  encoding:
    'Файл сохранён не в UTF-8, а русские буквы есть не только в комментариях и строках, поэтому оценки нет. ' +
    'Сохраните его в UTF-8.',
  build: 'Сбой произошёл в самом компиляторе, и о программе это ничего не говорит.',
  size:
    'Чтобы скомпилировать её здесь, нужно больше памяти, чем положено компилятору, поэтому оценки нет. ' +
    'Так бывает из-за большого глобального массива, особенно с начальными значениями, например «= {1}».',
  unset:
    'Её ответы зависят от того, что лежит в переменной до первого присваивания. ' +
    'В тестирующей системе там может оказаться что угодно, поэтому оценки нет.',
  'in-python': inEditorRu('Python', '.py'),
  'in-cpp': inEditorRu('C++', '.cpp'),
  'in-pascal': atHomeRu('Паскале (Pascal)', '.pas'),
  'in-java': atHomeRu('Java', '.java'),
  interrupted: 'Её остановило что-то другое на этом компьютере. Проверьте её ещё раз.',
};

export type DoubtReason = keyof typeof en;

export const doubtWords: Translated<typeof en> = { en, ru };
