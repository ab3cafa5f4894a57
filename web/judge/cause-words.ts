import type { Listed } from '../engine/engine.js';
import type { Translated } from '../i18n/language.js';
import type { Values } from '../problems/problem.js';

/** {name} is a detail from the core. The other three causes have sentences of several forms. */
type Plain = Record<Exclude<Listed<'causeIds'>, 'crash' | 'condition' | 'too-slow'>, string>;

const en = {
  plain: {
    'input-layout':
      'The program expects the numbers on other lines. It is right on all {count} inputs tried once they are written as {expected}, but they come as {real}.',
    'input-order':
      'The program takes the values in another order. It is right on all {count} inputs tried once they are written as {expected}, but they come as {real}.',
    'no-test-count':
      'The program does not read the number of tests. It is right on all {count} inputs tried once they are written as {expected}, but they come as {real}.',
    'spaced-digits':
      'The program expects spaces between the digits. It is right on all {count} inputs tried once they are written as {expected}, but they come as {real}.',
    'extra-text':
      'Extra text. The right answer is there, but so is something else: a prompt in input("…"), debugging output or a second answer. Print the answer alone.',
    'no-output':
      'The program prints nothing on any input. See that the line which prints is reached, and that it writes to standard output, not to a file.',
    'too-much-output':
      'The program prints far more than any answer. Look for printing inside a loop.',
    'between-tests':
      'An input of {count} tests fails, though each half of it passes alone. Start each test afresh, handle them all, and end each answer with a new line.',
    'shifted-value':
      'On all {count} small inputs compared, the program gives the answer for {name} {step} in place of {name}. Look at the bounds of loops, and at each + 1 or − 1.',
    'constant-error':
      'All {count} wrong answers differ from the right ones by the same amount, {error}.',
    'several-numbers':
      'In {several} of its {count} wrong outputs, the program prints several numbers where one is due. Look for a second print, or one inside a loop.',
    'same-output': 'All {count} wrong answers are the same: {output}.',
    'negative-output':
      'All {count} wrong answers are negative, which no answer can be. If yours comes from a remainder, mind that in C++, Java and Pascal it keeps the minus.',
  } satisfies Plain,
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
  usesFiles:
    'The program prints nothing, as it uses input.txt or output.txt. Here it must read standard input and write to standard output.',
  smallOnly: 'Only small inputs are counted.',
  stallsCount: 'A small input on which it ran for long was stopped early and counted as failing.',
  hangs: 'The program runs out of time even on a small input. Look for a loop that never ends.',
  slowOnMany: 'The program is too slow for {tests} tests in one input.',
  slowWith:
    'The program is too slow with {values}, and in time once {names} is small. It needs a method whose work does not grow so fast.',
  slow: 'The program runs out of time on large values.',
  answer: 'the answer',
  and: ' and ',
  or: ' or ',
  atLine: 'Line {line}.',
  stoppedAt: 'It was stopped at line {line}.',
  onInput: 'The input was {input}.',
  fits: 'Your answers fit a known mistake.',
  quoted: '“{text}”',
};

const ru: typeof en = {
  plain: {
    'input-layout':
      'Программа ждёт числа на других строках. Она верно решает все {count} пробных тестов, записанных как {expected}, а на самом деле ввод такой: {real}.',
    'input-order':
      'Программа берёт значения в другом порядке. Она верно решает все {count} пробных тестов, записанных как {expected}, а на самом деле ввод такой: {real}.',
    'no-test-count':
      'Программа не читает число тестов. Она верно решает все {count} пробных тестов, записанных как {expected}, а на самом деле ввод такой: {real}.',
    'spaced-digits':
      'Программа ждёт пробелы между цифрами. Она верно решает все {count} пробных тестов, записанных как {expected}, а на самом деле ввод такой: {real}.',
    'extra-text':
      'Лишний текст. Верный ответ есть, но есть и что-то ещё: подсказка в input("…"), отладочный вывод или второй ответ. Выводите только ответ.',
    'no-output':
      'Программа ничего не выводит ни на одном тесте. Проверьте, доходит ли она до вывода и пишет ли в стандартный вывод, а не в файл.',
    'too-much-output':
      'Программа выводит намного больше любого ответа. Поищите вывод внутри цикла.',
    'between-tests':
      'Ввод из нескольких тестов ({count}) не проходит, хотя каждая его половина по отдельности проходит. Начинайте каждый тест заново, решайте их все и выводите каждый ответ на своей строке.',
    'shifted-value':
      'На всех сравнённых небольших тестах ({count}) программа даёт ответ для {name} {step} вместо {name}. Проверьте границы циклов и все + 1 и − 1.',
    'constant-error':
      'Все неверные ответы ({count}) отличаются от верных на одно и то же число: {error}.',
    'several-numbers':
      'Программа выводит несколько чисел там, где нужно одно (неверных выводов: {count}, из них таких: {several}). Поищите лишний вывод или вывод внутри цикла.',
    'same-output': 'Все неверные ответы ({count}) одинаковы: {output}.',
    'negative-output':
      'Все неверные ответы ({count}) отрицательны, а так не бывает. Если ваш ответ — остаток от деления, учтите, что в C++, Java и Паскале он сохраняет минус.',
  },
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
    'Программа ошибается на части тестов, где {condition} ({failures} из {failingSide}), и проходит все остальные ({passingSide}).',
  passesOnly:
    'Программа проходит все тесты, где {condition} (их {passingSide}), и ошибается на всех остальных ({failures}).',
  passesAlways:
    'Программа проходит все тесты, где {condition} (их {passingSide}), а из остальных не проходит {failures} из {failingSide}.',
  usesFiles:
    'Программа ничего не выводит, потому что работает с input.txt или output.txt. Здесь нужны стандартный ввод и вывод.',
  smallOnly: 'Учтены только небольшие тесты.',
  stallsCount:
    'Если на небольшом тесте она работала долго, её останавливали досрочно и считали тест непройденным.',
  hangs:
    'Программа не укладывается во время даже на небольшом тесте. Поищите цикл, который не заканчивается.',
  slowOnMany: 'Программа не успевает, когда во вводе несколько тестов ({tests}).',
  slowWith:
    'Программа не успевает при {values}, но успевает, если уменьшить {names}. Нужен способ, у которого число действий растёт медленнее.',
  slow: 'Программа не укладывается во время на больших числах.',
  answer: 'ответ',
  and: ' и ',
  or: ' или ',
  atLine: 'Строка {line}.',
  stoppedAt: 'Она остановлена на строке {line}.',
  onInput: 'Это было на вводе {input}.',
  fits: 'Ваши ответы совпадают с типичной ошибкой.',
  quoted: '«{text}»',
};

export type CauseWords = typeof en;

export const causeWords: Translated<CauseWords> = { en, ru };
