import type { Translated } from '../i18n/language.js';

const en = {
  recursion:
    'The recursion goes too deep. See that it always ends; if it needs that many calls, write a loop.',
  memory: 'The program runs out of memory. It cannot keep an item for each of so many things.',
  noProgram:
    'The program did not start, because its file was not found. Check the name in your command.',
  syntax: 'This is not valid Python, so nothing was run. Look at brackets, colons and indents.',
  file: 'The program opens a file that is not there. Read standard input instead.',
  zero: 'A division or a remainder by zero. Find the divisor that can become 0.',
  index: 'An index is outside its list, array or string, or an item is taken from an empty one.',
  endOfInput: 'The program reads more than the input holds. Compare its reading with the format.',
  unpacking:
    'The number of values is not the number of variables on the left of “=”. If they come from input(), compare the line with the format.',
  tooLarge: 'A number is too large for the type that has to hold it.',
  notNumber:
    'Text that is not one whole number is read as one: an empty line, several numbers at once, or a fraction. Compare the reading with the format.',
  missingItem: 'The program asks for an item that is not there.',
  name: 'A name is misspelt, or is used before it has been given a value.',
  type: 'A value has the wrong type for what is done with it. input() gives text, which int() makes a number, and / gives a fraction, where // does not.',
  assertion: 'One of the program’s own assertions is false.',
  null: 'A variable that is null is used as an object.',
  address:
    'The program touches memory that is not its own. The usual reasons are an index outside an array, and recursion that goes too deep.',
  abort:
    'The program was aborted. The usual reasons are an exception that nothing caught, and writing outside an array.',
  status: 'The program ends with an exit status other than 0, which a judge takes for an error.',
  other: 'The program stops with an error.',
};

const ru: typeof en = {
  recursion:
    'Слишком глубокая рекурсия. Проверьте, всегда ли она заканчивается; если столько вызовов нужно, напишите цикл.',
  memory: 'Программе не хватает памяти. Хранить столько элементов невозможно.',
  noProgram: 'Программа не запустилась: её файл не найден. Проверьте имя в команде.',
  syntax:
    'Это не программа на Python, поэтому она не запускалась. Проверьте скобки, двоеточия и отступы.',
  file: 'Программа открывает файл, которого нет. Читайте стандартный ввод.',
  zero: 'Деление или остаток от деления на ноль. Найдите делитель, который может стать нулём.',
  index:
    'Индекс выходит за границы списка, массива или строки, либо элемент берётся из пустого списка.',
  endOfInput: 'Программа читает больше, чем есть во вводе. Сверьте чтение с форматом.',
  unpacking:
    'Значений не столько, сколько переменных слева от «=». Если они из input(), сверьте строку с форматом.',
  tooLarge: 'Число не помещается в свой тип.',
  notNumber:
    'Как целое число читается то, что им не является: пустая строка, сразу несколько чисел или дробь. Сверьте чтение с форматом.',
  missingItem: 'Программа ищет элемент, которого нет.',
  name: 'В имени опечатка, или оно используется раньше, чем получило значение.',
  type: 'Тип значения не подходит для действия с ним. input() даёт строку, числом её делает int(); / даёт дробь, а // — целое.',
  assertion: 'Не выполнилась одна из проверок assert в самой программе.',
  null: 'Переменная со значением null используется как объект.',
  address:
    'Программа обращается к чужой памяти. Обычные причины — выход за границы массива и слишком глубокая рекурсия.',
  abort:
    'Программа аварийно завершилась. Обычные причины — непойманное исключение и запись за границами массива.',
  status: 'Программа завершается с ненулевым кодом возврата, а это считается ошибкой.',
  other: 'Программа останавливается с ошибкой.',
};

export type CrashKind = keyof typeof en;

export const crashWords: Translated<typeof en> = { en, ru };
