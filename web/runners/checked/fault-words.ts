// Apart from the other wording, so that it is loaded with the compiler and not with the page.
import { inEachLanguage, type Language, type Translated } from '../../i18n/language.js';
import { describeCrash, joined } from '../../judge/describe-crash.js';
import type { Run } from '../../judge/judge.js';
import type { Finding } from '../../judge/runner.js';
import { visible } from '../../judge/shown.js';

export interface Fault {
  kind: 'overflow' | 'zero' | 'index' | 'access' | 'null' | 'return';
  /** What was being computed, or the index. */
  value: string;
  /** The compiler's name for the type of the result, or of the array. */
  holder: string;
}

const en = {
  line: 'Line',
  overflow: (value: string, type: string): string => `${value} does not fit in ${type}.`,
  shift: (bits: string, type: string): string => `a shift by ${bits} bits does not fit in ${type}.`,
  widen: 'Use long long for the variable, and for the values that it is computed from.',
  reduce: 'Take a remainder sooner, or find a formula with smaller numbers.',
  zero: (value: string): string => `${value} is divided by 0. Find out how the divisor becomes 0.`,
  index: (index: string, size: string): string =>
    `the index ${index} is outside an array of length ${size}.`,
  someIndex: 'an index is outside its array or string.',
  access:
    'an item that is not there is read or removed. The container may be empty, or the position at its end.',
  null: 'a null pointer is followed.',
  return: 'this function reaches its end without returning a value.',
  notCompiled: 'The program does not compile.',
  missing: (sign: string): string => `a “${sign}” is missing here, or on the line before.`,
  unknown: (name: string): string => `the name ${name} is misspelt, or is not declared.`,
  variableArray:
    'unlike g++, Clang gives no first values to an array whose length is a variable. Use a vector.',
  noMain: 'There is no function main.',
  cyrillic: (name: string): string => `the name ${name} has a Russian letter in it.`,
  microsoft: (name: string): string => `${name} is only in Visual Studio.`,
  noHeader: (name: string): string => `there is no file ${name} here. Delete this line.`,
  strangeSign: 'there is a sign that C++ does not know, such as a curly quote or a long dash.',
  mixedTypes: (name: string): string =>
    `${name} needs two values of one type, such as 0LL beside a long long.`,
};

const ru: typeof en = {
  line: 'Строка',
  overflow: (value, type) => `${value} не помещается в ${type}.`,
  shift: (bits, type) => `сдвиг на ${bits} бит не помещается в ${type}.`,
  widen: 'Возьмите long long и для переменной, и для значений, из которых она вычисляется.',
  reduce: 'Берите остаток раньше или найдите формулу с числами поменьше.',
  zero: (value) => `${value} делится на 0. Выясните, как делитель стал нулём.`,
  index: (index, size) => `индекс ${index} выходит за границы массива длины ${size}.`,
  someIndex: 'индекс выходит за границы массива или строки.',
  access:
    'читается или удаляется элемент, которого нет. Возможно, контейнер пуст или позиция — его конец.',
  null: 'обращение по нулевому указателю.',
  return: 'эта функция доходит до конца, не вернув значения.',
  notCompiled: 'Программа не компилируется.',
  missing: (sign) => `здесь или строкой выше пропущен знак «${sign}».`,
  unknown: (name) => `в имени ${name} опечатка, или оно не объявлено.`,
  variableArray:
    'в отличие от g++, Clang не задаёт начальные значения массиву переменной длины. Возьмите vector.',
  noMain: 'Нет функции main.',
  cyrillic: (name) => `в имени ${name} есть русская буква.`,
  microsoft: (name) => `${name} есть только в Visual Studio.`,
  noHeader: (name) => `файла ${name} здесь нет. Удалите эту строку.`,
  strangeSign: 'здесь есть знак, которого C++ не знает, например фигурная кавычка или тире.',
  mixedTypes: (name) =>
    `для ${name} нужны два значения одного типа: например, 0LL рядом с long long.`,
};

const words: Translated<typeof en> = { en, ru };

function atLine(line: number | undefined, text: string, say: typeof en): string {
  return line ? `${say.line} ${line}: ${text}` : text.replace(/./, (first) => first.toUpperCase());
}

function describeOverflow({ value, holder }: Fault, say: typeof en): string {
  // Clang's "'ll' (aka 'long long')" and g++'s "'long long int'".
  const type = (/'([^']*)'\)?$/.exec(holder)?.[1] ?? holder).replace(/(?<=long|short) int$/, '');
  if (value.startsWith('<<')) return say.shift(value.slice(2), type);
  const sum = value
    .replace('*', '×')
    .replace(/\.0+$/, '')
    .replace(/(?<= )-\d+$/, '($&)')
    .replaceAll('-', '−');
  return `${say.overflow(sum, type)} ${/long|128/.test(type) ? say.reduce : say.widen}`;
}

/** A run stands for a crash that the checks can only give the line of. */
export function describeFault(
  fault: Fault | Run,
  line: number | undefined,
  language: Language,
): Finding {
  if ('verdict' in fault)
    return describeCrash(fault.error, fault.verdict === 'memory', language, line);
  const say = words[language];
  const { kind, value, holder } = fault;
  const size = /\[(\d+)\]/.exec(holder)?.[1];
  const texts = {
    overflow: describeOverflow(fault, say),
    zero: say.zero(value),
    index: size ? say.index(value.replace('-', '−'), size) : say.someIndex,
    access: say.access,
    null: say.null,
    return: say.return,
  };
  return { id: kind === 'overflow' ? kind : 'crash', text: atLine(line, texts[kind], say), line };
}

const hints = [
  ['missing', /^expected '([;)}\]])'/],
  ['cyrillic', /^(?:use of undeclared identifier|unknown type name) '(\w*[а-яё][^']*)'/i],
  ['microsoft', /^use of undeclared identifier '(\w*(?:scanf|printf|gets|open)_s)'/],
  ['unknown', /^(?:use of undeclared identifier|unknown type name) '(.+?)'/],
  ['noHeader', /^'(stdafx\.h|pch\.h)' file not found/],
  ['strangeSign', /^(?:unexpected character <U|character <U\S+ not allowed)/],
  ['mixedTypes', /^no matching function for call to '(min|max)'/],
  ['variableArray', /^variable-sized object may not be initialized/],
  ['noMain', /^undefined symbol: main$/],
] as const;

function hintFor(message: string, say: typeof en): string {
  const [id, pattern] = hints.find(([, pattern]) => pattern.test(message)) ?? [];
  if (!id || !pattern) return visible(message);
  const hint = say[id];
  return typeof hint === 'string' ? hint : hint(pattern.exec(message)?.[1] ?? '');
}

/** The first error of each line. Line 0 stands for none. */
export function describeCompileErrors(
  errors: { line: number; message: string }[],
): Translated<Finding>[] {
  const isFirstAt = (line: number, index: number): boolean =>
    index === 0 || (line > 0 && errors.findIndex((other) => other.line === line) === index);
  return errors
    .filter(({ line }, index) => isFirstAt(line, index))
    .map(({ line, message }, index) =>
      inEachLanguage((language) => {
        const say = words[language];
        const text = joined(
          index === 0 && say.notCompiled,
          atLine(line, hintFor(message, say), say),
        );
        return { id: 'compile-error', text, line: line || undefined };
      }),
    );
}
