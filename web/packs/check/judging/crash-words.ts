import type { Translated } from '../../../core/i18n/language.js';

/** {name} is what the pattern in crashes.ts has caught. */
const en = {
  kinds: {
    recursion:
      'the recursion goes too deep. See that it always ends; if it needs that many calls, write a loop.',
    memory: 'the program asks for more memory than it may have.',
    noProgram:
      'the program did not start, because its file was not found. Check the name in your command.',
    syntax: 'there is a syntax error.',
    file: 'the program opens a file that is not there. Here it must read standard input and write to standard output.',
    zero: 'a division or a remainder by zero. Find the divisor that can become 0.',
    narrowParse: '{name} is given a number that is too large for an int. Use stoll.',
    empty: 'an item is taken from an empty list.',
    index: 'an index is outside its list, array or string.',
    range: 'a value is outside the range of its type, or an index is outside its array.',
    endOfInput: 'the program reads more than the input holds. Compare its reading with the format.',
    unpacking:
      'the number of values is not the number of variables on the left of “=”. ' +
      'If they come from input(), compare the line with the format.',
    tooLarge: 'a number is too large for the type that has to hold it.',
    notNumber: 'text that is not one whole number is read as one.',
    missingItem: 'the program asks for an item that is not there.',
    unsetLocal:
      'a variable of a function is used before it has a value. ' +
      'To change one from outside the function, declare it global.',
    name: 'the name {name} is misspelt, or is used before it has been given a value.',
    module: 'the name of a module, or of something in it, is misspelt.',
    none: 'a value is None. A function gives None if it ends without return, and so do sort() and append().',
    uncalled: 'a function is used without the brackets that call it.',
    lazy: '{name}() does not give a list. Put list(…) round it.',
    frozenText: 'a string cannot be changed. Make a list of its characters with list(…).',
    listAsNumber: 'int() is given a whole list. To make each item a number, write map(int, …).',
    text: 'text and a number are mixed up. input() gives text, and int() makes a number of it.',
    fraction:
      'a real number stands where an integer is due. “/” gives a real number, and “//” an integer.',
    notFunction: 'a value that is not a function has brackets after it.',
    attribute: 'this value has no {name}.',
    type: 'a value has the wrong type for what is done with it.',
    assertion: 'one of the program’s own assertions is false.',
    null: 'a variable that is null is used as an object.',
    address: 'the program touches memory that is not its own.',
    thrown: 'an exception is thrown, and nothing catches it.',
    abort: 'the program was aborted.',
    status: 'the program ends with an exit status other than 0, which a judge takes for an error.',
    other: 'the program stops with an error.',
  },
  syntaxAt: (line?: number): string => `A syntax error${line ? ` on line ${line}` : ''}.`,
  slips: {
    colon: 'A colon is missing.',
    unclosed: 'A bracket is never closed.',
    unmatched: 'A closing bracket has no pair.',
    quote: 'A quote is never closed.',
    comparison: 'Here “=” cannot give a value. To compare, write “==”.',
    print: 'print needs brackets round what it prints.',
    noIndent: 'The line after a colon needs an indent.',
    indent: 'The indent does not match the lines before.',
    character: 'There is a sign that Python does not know, such as a curly quote or a long dash.',
    outside: 'return works only in a function, and break and continue only in a loop.',
  },
};

const ru: typeof en = {
  kinds: {
    recursion:
      'слишком глубокая рекурсия. Проверьте, всегда ли она заканчивается; если столько вызовов нужно, напишите цикл.',
    memory: 'программа просит больше памяти, чем ей положено.',
    noProgram: 'программа не запустилась: её файл не найден. Проверьте имя в команде.',
    syntax: 'синтаксическая ошибка.',
    file: 'программа открывает файл, которого нет. Здесь нужны стандартный ввод и вывод.',
    zero: 'деление на ноль. Найдите делитель, который может стать нулём.',
    narrowParse: '{name} получает число, которое не помещается в int. Возьмите stoll.',
    empty: 'элемент берётся из пустого списка.',
    index: 'индекс выходит за границы списка, массива или строки.',
    range: 'значение не помещается в свой тип, или индекс выходит за границы массива.',
    endOfInput: 'программа читает больше, чем есть во вводе. Сверьте чтение с форматом.',
    unpacking:
      'значений не столько, сколько переменных слева от «=». Если они из input(), сверьте строку с форматом.',
    tooLarge: 'число не помещается в свой тип.',
    notNumber: 'как одно целое число читается текст, который им не является.',
    missingItem: 'программа ищет элемент, которого нет.',
    unsetLocal:
      'переменная функции используется раньше, чем получила значение. ' +
      'Чтобы менять внешнюю переменную, объявите её global.',
    name: 'в имени {name} опечатка, или оно используется раньше, чем получило значение.',
    module: 'опечатка в имени модуля или того, что из него берётся.',
    none: 'значение равно None. Его возвращает функция без return, а также sort() и append().',
    uncalled: 'после имени функции нет скобок, поэтому она не вызывается.',
    lazy: '{name}() возвращает не список. Оберните его в list(…).',
    frozenText: 'строку нельзя изменять. Сделайте из неё список символов: list(…).',
    listAsNumber:
      'в int() передан целый список. Чтобы сделать числом каждый элемент, пишите map(int, …).',
    text: 'перепутаны строка и число. input() даёт строку, а числом её делает int().',
    fraction:
      'вместо целого числа стоит вещественное. «/» даёт вещественное число, а «//» — целое.',
    notFunction: 'скобки стоят после значения, которое не является функцией.',
    attribute: 'у этого значения нет {name}.',
    type: 'тип значения не подходит для действия с ним.',
    assertion: 'не выполнилась одна из проверок assert в самой программе.',
    null: 'переменная со значением null используется как объект.',
    address: 'программа обращается к чужой памяти.',
    thrown: 'возникло исключение, и его никто не поймал.',
    abort: 'программа аварийно завершилась.',
    status: 'программа завершается с ненулевым кодом возврата, а это считается ошибкой.',
    other: 'программа останавливается с ошибкой.',
  },
  syntaxAt: (line) => `Синтаксическая ошибка${line ? ` в строке ${line}` : ''}.`,
  slips: {
    colon: 'Пропущено двоеточие.',
    unclosed: 'Не закрыта скобка.',
    unmatched: 'У закрывающей скобки нет пары.',
    quote: 'Не закрыта кавычка.',
    comparison: 'Здесь «=» не может присвоить значение. Для сравнения пишите «==».',
    print: 'То, что выводит print, нужно взять в скобки.',
    noIndent: 'После двоеточия нужна строка с отступом.',
    indent: 'Отступ не совпадает с отступами строк выше.',
    character: 'Здесь есть знак, которого Python не знает, например фигурная кавычка или тире.',
    outside: 'return бывает только в функции, а break и continue — только в цикле.',
  },
};

export type CrashKind = keyof typeof en.kinds;

export const crashWords: Translated<typeof en> = { en, ru };
