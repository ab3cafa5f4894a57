// What to do about a cause, in the program's own language. Each piece is given only where it bears.
import type { Language, Translated } from '../i18n/language.js';
import type { Values } from '../problems/problem.js';
import type { Source } from './runner.js';

const en = {
  readToken: 'Read it with cin >> s.',
  readLine: 'Read n and k with readln.',
  readNext: 'Read it with next().',
  pythonIntegers: '“/” and float() give a real number. Divide with “//”.',
  cppIntegers:
    'Compute with long long. A function of <cmath>, such as ceil or pow, gives a double.',
  pascalIntegers: 'Compute with int64, and divide with div.',
  none: 'None is what a function gives if it ends without return.',
  minus: 'In this language the remainder of a negative number is negative.',
  digits: 'The program uses real numbers, and those lose digits from 2⁵³ on.',
};

const ru: typeof en = {
  readToken: 'Читайте её через cin >> s.',
  readLine: 'Читайте n и k через readln.',
  readNext: 'Читайте её через next().',
  pythonIntegers: '«/» и float() дают вещественное число. Делите через «//».',
  cppIntegers: 'Считайте в long long. Функции из <cmath>, например ceil и pow, возвращают double.',
  pascalIntegers: 'Считайте в int64 и делите через div.',
  none: 'None возвращает функция, которая закончилась без return.',
  minus: 'В этом языке остаток от деления отрицательного числа отрицателен.',
  digits: 'В программе есть вещественные числа, а они начиная с 2⁵³ теряют цифры.',
};

const words: Translated<typeof en> = { en, ru };

type Advice = keyof typeof en;
type ByLanguage<Value> = Partial<Record<Source['writtenIn'], Value>>;

const always: Record<string, ByLanguage<Advice>> = {
  'rest-of-line': { cpp: 'readToken', pascal: 'readLine', java: 'readNext' },
  'decimal-point': { python: 'pythonIntegers', cpp: 'cppIntegers', pascal: 'pascalIntegers' },
};

const usesReals: ByLanguage<RegExp> = {
  python: /^[^#\n]*(?:[^/\n]\/[^/]|\bfloat\()/m,
  cpp: /\b(?:double|float|ceil|floor|pow|fmod)\b/,
  pascal: /\b(?:real|double|trunc|round)\b/i,
  java: /\b(?:double|Math\.(?:ceil|floor|pow))\b/,
};

function chosen(id: string, details: Values, { code, writtenIn }: Source): Advice | undefined {
  if (id === 'no-number' && details.output?.trim() === 'None') return 'none';
  if (details.condition === 'over-53-bits' && usesReals[writtenIn]?.test(code)) return 'digits';
  // A difference, in brackets, of which the remainder is taken.
  const keepsMinus = writtenIn !== 'python' && /-.*\)\s*(?:%|mod\b)|%=/i.test(code);
  if (id === 'negative-output' && details.laps && keepsMinus) return 'minus';
  return always[id]?.[writtenIn];
}

export function adviceOn(
  id: string,
  details: Values,
  source: Source | undefined,
  language: Language,
): string | undefined {
  const advice = source && chosen(id, details, source);
  return advice && words[language][advice];
}
