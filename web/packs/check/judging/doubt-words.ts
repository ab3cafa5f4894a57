import type { Translated } from '../../../core/i18n/language.js';

const tryTheZip = 'It may well be right. Check it with the ZIP instead.';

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
  interrupted: 'Something else on this computer stopped it. Check it again.',
};

const tryTheZipRu = 'Вполне возможно, что она верна. Проверьте её с помощью ZIP-архива.';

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
  interrupted: 'Её остановило что-то другое на этом компьютере. Проверьте её ещё раз.',
};

export type DoubtReason = keyof typeof en;

export const doubtWords: Translated<typeof en> = { en, ru };
