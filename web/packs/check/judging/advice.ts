// What to do about a cause, in the program's own dialect. Each piece is given only where it bears.
import { filledIn } from '../../../core/i18n/failure.js';
import type { Language, Translated } from '../../../core/i18n/language.js';
import type { Values } from '../../../core/problem/values.js';
import { crashIn } from './crashes.js';
import type { Report } from './judge.js';
import type { Source } from './runner.js';

const en = {
  readToken: 'Read it with cin >> s.',
  readLine: 'Read n and k with readln.',
  readNext: 'Read it with next().',
  strip: 'Remove it with strip().',
  pythonIntegers: '“/” and float() give a real number. Divide with “//”.',
  cppIntegers:
    'Compute with long long. A function of <cmath>, such as ceil or pow, gives a double.',
  pascalIntegers: 'Compute with int64, and divide with div.',
  none: 'None is what a function gives if it ends without return.',
  minus: 'In this language the remainder of a negative number is negative.',
  digits: 'The program uses real numbers, and those lose digits from 2⁵³ on.',
  brackets: 'A remainder is taken before a sum, so put the sum in brackets.',
  hidden: 'The variable {name} hides the function {name}. Give it another name.',
  character: "The string holds characters, and the character '1' is not the number 1.",
};

const ru: typeof en = {
  readToken: 'Читайте её через cin >> s.',
  readLine: 'Читайте n и k через readln.',
  readNext: 'Читайте её через next().',
  strip: 'Уберите его через strip().',
  pythonIntegers: '«/» и float() дают вещественное число. Делите через «//».',
  cppIntegers: 'Считайте в long long. Функции из <cmath>, например ceil и pow, возвращают double.',
  pascalIntegers: 'Считайте в int64 и делите через div.',
  none: 'None возвращает функция, которая закончилась без return.',
  minus: 'В этом языке остаток от деления отрицательного числа отрицателен.',
  digits: 'В программе есть вещественные числа, а они начиная с 2⁵³ теряют цифры.',
  brackets: 'Остаток берётся раньше сложения, поэтому сумму нужно взять в скобки.',
  hidden:
    'Переменная {name} названа так же, как функция {name}, и мешает её вызвать. Назовите её иначе.',
  character: "В строке лежат символы, а символ '1' — это не число 1.",
};

const words: Translated<typeof en> = { en, ru };

type Advice = keyof typeof en;
type ByDialect<Value> = Partial<Record<Source['writtenIn'], Value>>;

const always: Record<string, ByDialect<Advice>> = {
  'rest-of-line': { cpp: 'readToken', pascal: 'readLine', java: 'readNext' },
  'negative-remainder': { cpp: 'minus', pascal: 'minus', java: 'minus' },
  'line-end': { python: 'strip' },
  'decimal-point': { python: 'pythonIntegers', cpp: 'cppIntegers', pascal: 'pascalIntegers' },
};

const usesReals: ByDialect<RegExp> = {
  python: /^[^#\n]*(?:[^/\n]\/[^/]|\bfloat\()/m,
  cpp: /\b(?:double|float|ceil|floor|pow|fmod)\b/,
  pascal: /\b(?:real|double|trunc|round)\b/i,
  java: /\b(?:double|Math\.(?:ceil|floor|pow))\b/,
};

/** A function of Python's that the failing line calls, and that the program has given a value. */
function hiddenFunction({ error = '' }: Values, code: string): string | undefined {
  const { kind, line } = crashIn(error, false);
  const text = kind === 'notFunction' && line ? code.split('\n')[line - 1] : '';
  return text
    ?.match(/\b(?:min|max|sum|len|abs|list|str|int|map|range|input|next)(?=\()/g)
    ?.find((name) => new RegExp(`^\\s*${name}\\s*=`, 'm').test(code));
}

/** It reads characters, and neither names a digit's character nor turns one into a number. */
function comparesCharacterWithNumber({ code, writtenIn }: Source): boolean {
  const readsText = writtenIn === 'python' || /\b(?:string|char)\b/.test(code);
  const converts = /['"][01]['"]|\b4[89]\b|\bint\((?!input)|map\(int,(?!.*split)|\bsto[il]/;
  const compares = /[=!]=\s*1\b|\b1 in\b|count\(.*\b1\)/;
  return readsText && compares.test(code) && !converts.test(code);
}

function chosen(id: string, details: Values, source: Source, problem: string): Advice | undefined {
  const { code, writtenIn } = source;
  if (id === 'never-reduced' && /\+\s*\w+\s*(?:%|\bmod\b)/i.test(code)) return 'brackets';
  const likesNothing = id === 'same-output' && problem === 'sweets' && details.output === '0';
  if (likesNothing && comparesCharacterWithNumber(source)) return 'character';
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
  { source, problem }: Report,
  language: Language,
): string | undefined {
  if (!source) return undefined;
  const name = id === 'crash' && hiddenFunction(details, source.code);
  if (name) return filledIn(words[language].hidden, { name });
  const advice = chosen(id, details, source, problem);
  return advice && words[language][advice];
}
