import type { Translated } from '../../../core/i18n/language.js';
import { compilerCaps, compileSeconds, megabyte } from './rules.js';

const [memory, disk] = [compilerCaps.memoryBytes / megabyte, compilerCaps.diskBytes / megabyte];

/** {name} is what the pattern in compile-errors.ts has caught. */
const en = {
  endings: {
    crashed: 'The program does not compile.',
    time: `The program does not compile within ${compileSeconds} s.`,
    memory: `Compiling the program takes over ${memory} MB of memory.`,
    disk: `Compiling the program takes over ${disk} MB of disk. A global array with first values is stored whole.`,
  },
  slips: {
    readingArrows: 'cin reads with >>, and not with <<.',
    printingArrows: 'cout prints with <<, and not with >>.',
    readsEndl: 'endl is for printing, and cannot be read with cin.',
    missing: 'a “{name}” is missing here, or on the line before.',
    unclosed: 'a “{” has no “}” to close it.',
    bareCondition: 'a condition needs brackets round it.',
    strayElse:
      'this else has no if. Several statements after an if need { } round them, ' +
      'and no “;” goes right after the condition.',
    namespace: '{name} needs std:: before it, or the line “using namespace std;” above.',
    header: '{name} needs the line #include <{header}>.',
    longMain: 'after #define int long long, write signed main() in place of int main().',
    mainType: 'main has to be declared as int main().',
    noMain: 'there is no function main.',
    cyrillic: 'the name {name} has a Russian letter in it.',
    microsoft: '{name} is only in Visual Studio.',
    unknown: 'the name {name} is misspelt, or is not declared where it is used.',
    twice: 'the name {name} is declared twice.',
    noHeader: 'there is no file {name} here. Delete this line.',
    strangeSign:
      'there is a sign that the language does not know, such as a curly quote or a long dash.',
    mixedTypes: '{name} needs two values of one type, such as 0LL beside a long long.',
    realRemainder: 'a remainder is taken only of integers, and here there is a real number.',
    realIndex: 'an index has to be an integer.',
    doubleQuotes:
      "a character is compared with a string. One character goes in single quotes, as in '1'.",
    notVariable: 'the left side of “=” is not a variable. To compare, write “==”.',
    variableArray:
      'unlike g++, Clang gives no first values to an array whose length is a variable. Use a vector.',
    semicolonBeforeElse: 'no “;” may stand before else.',
    assignment: 'to give a variable a value, write “:=”, and not “=”.',
    realToInteger:
      'a real number is put into an integer variable. To divide integers, write div, and not “/”.',
    bareComparisons: 'each comparison beside “and” or “or” needs its own brackets.',
    unmatchedBegin: 'the words begin and end do not pair up, or the last end has no full stop.',
    math: '{name} needs the line “uses math;”.',
    loopVariable: 'the variable of a for loop cannot be changed inside it. Use while.',
  },
};

const ru: typeof en = {
  endings: {
    crashed: 'Программа не компилируется.',
    time: `Программа не компилируется за ${compileSeconds} с.`,
    memory: `Для компиляции программы нужно больше ${memory} МБ памяти.`,
    disk:
      `Для компиляции программы нужно больше ${disk} МБ на диске. ` +
      'Глобальный массив с начальными значениями записывается целиком.',
  },
  slips: {
    readingArrows: 'после cin пишется >>, а не <<.',
    printingArrows: 'после cout пишется <<, а не >>.',
    readsEndl: 'endl нужен для вывода, читать его через cin нельзя.',
    missing: 'здесь или строкой выше пропущен знак «{name}».',
    unclosed: 'одна из скобок «{» не закрыта.',
    bareCondition: 'условие нужно взять в скобки.',
    strayElse:
      'у этого else нет своего if. Несколько операторов после if берут в { }, а сразу после условия «;» не ставят.',
    namespace: 'перед {name} нужно написать std:: или добавить выше строку «using namespace std;».',
    header: 'для {name} нужна строка #include <{header}>.',
    longMain: 'после #define int long long пишите signed main() вместо int main().',
    mainType: 'функцию main нужно объявить как int main().',
    noMain: 'нет функции main.',
    cyrillic: 'в имени {name} есть русская буква.',
    microsoft: '{name} есть только в Visual Studio.',
    unknown: 'в имени {name} опечатка, или в этом месте оно не объявлено.',
    twice: 'имя {name} объявлено дважды.',
    noHeader: 'файла {name} здесь нет. Удалите эту строку.',
    strangeSign: 'здесь есть знак, которого язык не знает, например фигурная кавычка или тире.',
    mixedTypes: 'для {name} нужны два значения одного типа: например, 0LL рядом с long long.',
    realRemainder: 'остаток берётся только от целых чисел, а здесь есть вещественное.',
    realIndex: 'индекс должен быть целым числом.',
    doubleQuotes: "символ сравнивается со строкой. Один символ пишут в одинарных кавычках: '1'.",
    notVariable: 'слева от «=» стоит не переменная. Для сравнения пишите «==».',
    variableArray:
      'в отличие от g++, Clang не задаёт начальные значения массиву переменной длины. Возьмите vector.',
    semicolonBeforeElse: 'перед else не ставится «;».',
    assignment: 'чтобы присвоить значение, пишите «:=», а не «=».',
    realToInteger:
      'в целую переменную записывается вещественное число. Целые делят через div, а не через «/».',
    bareComparisons: 'каждое сравнение рядом с and или or нужно взять в скобки.',
    unmatchedBegin: 'не у каждого begin есть свой end, или после последнего end нет точки.',
    math: 'для {name} нужна строка «uses math;».',
    loopVariable: 'переменную цикла for нельзя менять внутри него. Возьмите while.',
  },
};

export type Slip = keyof typeof en.slips;

export const compileWords: Translated<typeof en> = { en, ru };
