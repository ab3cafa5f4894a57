import type { Translated } from '../../../core/i18n/language.js';
import type { Values } from '../../../core/problem/values.js';
import type { Listed } from '../../judge/engine.js';

/** {name} is a detail from the core. The other three causes have sentences of several forms. */
type Plain = Record<Exclude<Listed<'causeIds'>, 'crash' | 'condition' | 'too-slow'>, string>;

const en = {
  plain: {
    'input-layout':
      'the program expects the numbers on other lines. It is right on ' +
      'all {count} inputs tried once they are written as {expected}, but they come as {real}.',
    'input-order':
      'the program takes the values in another order. It is right on ' +
      'all {count} inputs tried once they are written as {expected}, but they come as {real}.',
    'no-test-count':
      'the program does not read the number of tests. It is right on ' +
      'all {count} inputs tried once they are written as {expected}, but they come as {real}.',
    'spaced-digits':
      'the program expects spaces between the digits. It is right on ' +
      'all {count} inputs tried once they are written as {expected}, but they come as {real}.',
    'rest-of-line':
      'the program takes the rest of the line “n k”, which is empty, for the string. The string is on the next line.',
    'line-end':
      'the program takes the line end after the string for more input. ' +
      'It is right on all {count} inputs tried once that line end is left out.',
    'decimal-point':
      'the program prints {printed}. That is a real number, and the answer has to be an integer.',
    'no-number': 'the program prints {printed}, which is not a number.',
    'whole-laps-off':
      'all the wrong answers differ from the right ones by a multiple of n. ' +
      'The place on the circle is right, but its number is out of range.',
    'extra-text':
      'extra text. The right answer is there, but so is something else. ' +
      'Print the answer alone, with no prompt and no debugging output.',
    'no-output':
      'the program prints nothing on any input. See that the line which prints is reached, ' +
      'and that it writes to standard output, not to a file.',
    'too-much-output':
      'the program prints far more than any answer. Look for printing inside a loop.',
    'too-much-disk':
      'the program writes more than it may to its files and its error stream. Look for writing inside a loop.',
    'between-tests':
      'an input of {count} tests fails, though each half of it passes alone. ' +
      'Start each test afresh, handle them all, and end each answer with a new line.',
    'shifted-value':
      'on all the small inputs compared, the program gives the answer for ' +
      '{name} {step} in place of {name}. Look at the bounds of loops, and at each + 1 or − 1.',
    'constant-error':
      'all the wrong answers differ from the right ones by the same amount, {error}.',
    'several-numbers':
      'the program prints several numbers where one is due. ' +
      'Look for a second print, or one inside a loop.',
    'same-output': 'all the wrong answers are the same: {output}.',
    'negative-output': 'all the wrong answers are negative, which no answer can be.',
  } satisfies Plain,
  lapsOff: 'Each differs from the right one by a multiple of n.',
  always:
    'It happens on every input, so first see that the program reads standard input, and not a file.',
  unexplained:
    'No cause was found for the failure that is shown. Follow the program through that input.',
  conditions: {
    'answer-zero': 'the answer is 0',
    'over-15-bits': 'a value is 2¹⁵ or more',
    'over-31-bits': 'a value is 2³¹ or more',
    'over-32-bits': 'a value is 2³² or more',
    'over-53-bits': 'a value is 2⁵³ or more',
  } satisfies Record<Listed<'sharedConditions'>, string> as Values,
  failsOnAll:
    'It fails on all {failures} inputs where {condition}, and passes the other {passingSide}.',
  failsOnSome:
    'It fails on {failures} of the {failingSide} inputs where {condition}, and passes the other {passingSide}.',
  passesOnly:
    'It passes all {passingSide} inputs where {condition}, and fails on the other {failures}.',
  passesAlways:
    'It passes all {passingSide} inputs where {condition}, and fails on {failures} of the other {failingSide}.',
  smallOnly: 'Only small inputs are counted.',
  stallsCount: 'A small input on which it ran for long was stopped early and counted as failing.',
  hangs: 'The program runs out of time even on a small input. Look for a loop that never ends.',
  slowOnMany: 'The program is too slow for {tests} tests in one input.',
  slowWith:
    'The program is too slow with {values}, but finishes in time when {names} is small. ' +
    'It needs a method whose work does not grow so fast.',
  slow: 'The program runs out of time on large values.',
  close:
    'The program is out of time, but it was close: {seconds} s were counted, and {limit} s are allowed. ' +
    'The count can be up to {error} times too high, so a judge may accept it. ' +
    'Make it a little faster, or check it with the ZIP.',
  answer: 'the answer',
  and: ' and ',
  or: ' or ',
  stoppedAt: 'It was stopped at line {line}.',
  onInput: 'That was on another input, {input}.',
  fits: 'Your answers fit a known mistake.',
};

const ru: typeof en = {
  plain: {
    'input-layout':
      'программа ждёт числа на других строках. Она верно решает все пробные тесты (их {count}), ' +
      'если записать их так: {expected}. Но на самом деле ввод такой: {real}.',
    'input-order':
      'программа берёт значения в другом порядке. Она верно решает все пробные тесты (их {count}), ' +
      'если записать их так: {expected}. Но на самом деле ввод такой: {real}.',
    'no-test-count':
      'программа не читает число тестов. Она верно решает все пробные тесты (их {count}), ' +
      'если записать их так: {expected}. Но на самом деле ввод такой: {real}.',
    'spaced-digits':
      'программа ждёт пробелы между цифрами. Она верно решает все пробные тесты (их {count}), ' +
      'если записать их так: {expected}. Но на самом деле ввод такой: {real}.',
    'rest-of-line':
      'вместо строки с конфетами программа читает пустой остаток строки «n k». Конфеты записаны на следующей строке.',
    'line-end':
      'программа принимает перевод строки после конфет за часть данных. ' +
      'Без него она верно решает все пробные тесты (их {count}).',
    'decimal-point':
      'программа выводит {printed}. Это вещественное число, а ответ должен быть целым.',
    'no-number': 'программа выводит {printed}, а это не число.',
    'whole-laps-off':
      'все неверные ответы отличаются от верных на число, кратное n. ' +
      'Место на круге найдено верно, но его номер выходит за допустимые границы.',
    'extra-text':
      'лишний текст. Верный ответ есть, но есть и что-то ещё. ' +
      'Выводите только ответ, без подсказок и отладочного вывода.',
    'no-output':
      'программа ничего не выводит ни на одном тесте. ' +
      'Проверьте, доходит ли она до вывода и пишет ли в стандартный вывод, а не в файл.',
    'too-much-output':
      'программа выводит намного больше любого ответа. Поищите вывод внутри цикла.',
    'too-much-disk':
      'программа пишет в файлы и в поток ошибок больше, чем ей положено. Поищите запись внутри цикла.',
    'between-tests':
      'ввод из нескольких тестов ({count}) не проходит, хотя каждая его половина по отдельности проходит. ' +
      'Начинайте каждый тест заново, решайте их все и выводите каждый ответ на своей строке.',
    'shifted-value':
      'на всех сравнённых небольших тестах программа ' +
      'даёт ответ для {name} {step} вместо {name}. Проверьте границы циклов и все + 1 и − 1.',
    'constant-error': 'все неверные ответы отличаются от верных на одно и то же число: {error}.',
    'several-numbers':
      'программа выводит несколько чисел там, где нужно одно. ' +
      'Поищите лишний вывод или вывод внутри цикла.',
    'same-output': 'все неверные ответы одинаковы: {output}.',
    'negative-output': 'все неверные ответы отрицательны, а так не бывает.',
  },
  lapsOff: 'Каждый отличается от верного на число, кратное n.',
  always:
    'Так происходит на любом тесте, поэтому сначала проверьте, что программа читает стандартный ввод, а не файл.',
  unexplained:
    'Причину ошибки на показанном тесте найти не удалось. Пройдите программу на нём по шагам.',
  conditions: {
    'answer-zero': 'ответ равен 0',
    'over-15-bits': 'есть число не меньше 2¹⁵',
    'over-31-bits': 'есть число не меньше 2³¹',
    'over-32-bits': 'есть число не меньше 2³²',
    'over-53-bits': 'есть число не меньше 2⁵³',
  } satisfies Record<Listed<'sharedConditions'>, string>,
  failsOnAll:
    'Программа ошибается на всех тестах, где {condition} (их {failures}), и проходит все остальные ({passingSide}).',
  failsOnSome:
    'Программа ошибается на части тестов, ' +
    'где {condition} ({failures} из {failingSide}), и проходит все остальные ({passingSide}).',
  passesOnly:
    'Программа проходит все тесты, где {condition} (их {passingSide}), и ошибается на всех остальных ({failures}).',
  passesAlways:
    'Программа проходит все тесты, где {condition} (их {passingSide}), ' +
    'а из остальных не проходит {failures} из {failingSide}.',
  smallOnly: 'Учтены только небольшие тесты.',
  stallsCount:
    'Если на небольшом тесте она работала долго, её останавливали досрочно и считали тест непройденным.',
  hangs:
    'Программа не укладывается во время даже на небольшом тесте. Поищите цикл, который не заканчивается.',
  slowOnMany: 'Программа не успевает, когда во вводе несколько тестов ({tests}).',
  slowWith:
    'Программа не успевает при {values}, но успевает, если уменьшить {names}. ' +
    'Нужен способ, у которого число действий растёт медленнее.',
  slow: 'Программа не укладывается во время на больших числах.',
  close:
    'Программа не уложилась во время, но была близка к этому: насчитано {seconds} с, а можно {limit} с. ' +
    'Подсчёт бывает завышен до {error} раза, так что тестирующая система может её принять. ' +
    'Немного ускорьте её или проверьте с помощью ZIP-архива.',
  answer: 'ответ',
  and: ' и ',
  or: ' или ',
  stoppedAt: 'Она остановлена на строке {line}.',
  onInput: 'Это было на другом тесте: {input}.',
  fits: 'Такие ответы получаются при типичной ошибке.',
};

export type CauseWords = typeof en;

export const causeWords: Translated<CauseWords> = { en, ru };
