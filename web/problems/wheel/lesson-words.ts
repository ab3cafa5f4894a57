import { counted, type Translated } from '../../i18n/language.js';
import type { LessonWords, Step } from '../problem.js';

type Text = Step['words'];

const en = {
  formula: ['first = (s + k + 1) mod n,', 'if gcd(n, k + 1) = 1'],
  plain: 'Walks back from the lock bolt, move by move. That takes n steps and earns 40 points.',
  fast: 'One move forward, whatever n is.',
  stride: (k: bigint): Text => [
    'One move is k + 1 places',
    `Pass over ${counted(k, 'bolt', 'bolts')}, then step onto the one that you tighten. So a move takes you ${counted(k + 1n, 'place', 'places')} on, not ${k}.`,
  ],
  clock: (n: bigint, k: bigint): Text => [
    'The numbers go round like a clock',
    `After bolt ${n - 1n} comes bolt 0 again, so place ${n + k} is really bolt ${(n + k) % n}: take away whole laps of ${n} and keep the remainder. We write ${n + k} mod ${n}, and C++ and Python write ${n + k} % ${n}.`,
  ],
  star: (n: bigint, k: bigint): Text => [
    'n moves close the star',
    `${n} moves of ${k + 1n} are exactly ${counted(k + 1n, 'whole lap', 'whole laps')}, so they end where they began. The last of them starts at the lock bolt, so the first bolt is just one move after it.`,
  ],
  divisor: (n: bigint, k: bigint, divisor: bigint): Text => [
    'A common divisor closes it too soon',
    `Here n = ${n} and k + 1 = ${k + 1n} are both divisible by ${divisor}, so no move changes a bolt’s number mod ${divisor}, and the other bolts stay loose. If their greatest common divisor (gcd) is 1, it takes all n moves to make whole laps, so no bolt comes twice and all get tightened.`,
  ],
  result: [
    'One move from the lock bolt',
    'There is no need to go round the whole star. Start at s, go k + 1 places on, and take the result mod n.',
  ] as Text,
  int: (kept: string): Text => [
    'Why int fails',
    `The numbers reach 10¹⁸, but an int keeps only the last 32 bits, and this sum turns into ${kept}. Use 64 bits: long long in C++ and int64 in Pascal; Python’s numbers grow as needed.`,
  ],
  from: (bolt: bigint): string => `We are at bolt ${bolt}.`,
  moved: (k: bigint): string => `${k} passed over + 1 tightened = ${k + 1n}`,
  closes: (s: bigint, first: bigint): string =>
    `One more move leads from the lock bolt ${s} to bolt ${first}, where we began.`,
  lock: 'lock bolt',
  first: 'first bolt',
};

const ru: typeof en & LessonWords = {
  formula: ['первый = (s + k + 1) mod n,', 'если НОД(n, k + 1) = 1'],
  plain: 'Идёт от секретки назад, шаг за шагом. Это n действий и 40 баллов.',
  fast: 'Один шаг вперёд при любом n.',
  comments: {
    plain: [
      'От последнего болта до первого n - 1 шагов назад.',
      'Прибавляем n, чтобы не уйти в минус.',
    ],
    fast: ['Первый болт стоит на один шаг, то есть на k + 1, дальше секретки.'],
  },
  stride: (k) => [
    'Один шаг — это k + 1 мест',
    `Пропускаем ${counted(k, 'болт', 'болта', 'болтов')} и встаём на следующий, который и закручиваем. Значит, за шаг мы сдвигаемся на ${k + 1n}, а не на ${k}.`,
  ],
  clock: (n, k) => [
    'Номера идут по кругу, как на часах',
    `За болтом ${n - 1n} снова идёт болт 0, поэтому место ${n + k} — это болт ${(n + k) % n}: отбрасываем полные круги по ${n} и берём остаток. Это пишут как ${n + k} mod ${n}, а в C++ и Python — как ${n + k} % ${n}.`,
  ],
  star: (n, k) => [
    'n шагов замыкают звезду',
    `${counted(n, 'шаг', 'шага', 'шагов')} по ${k + 1n} — это ровно ${counted(k + 1n, 'полный круг', 'полных круга', 'полных кругов')}, так что мы вернёмся в начало. Последний из этих шагов делается с секретки, значит, первый болт стоит на один шаг дальше неё.`,
  ],
  divisor: (n, k, divisor) => [
    'Общий делитель замыкает её раньше',
    `Здесь и n = ${n}, и k + 1 = ${k + 1n} делятся на ${divisor}, поэтому остаток от деления номера на ${divisor} не меняется и до других болтов не дойти. Если же наибольший общий делитель (НОД) равен 1, целые круги наберутся только за n шагов: болты не повторятся, и мы закрутим все.`,
  ],
  result: [
    'Один шаг от секретки',
    'Обходить всю звезду не нужно. Встаём на s, сдвигаемся на k + 1 и берём остаток от деления на n.',
  ],
  int: (kept) => [
    'Почему не хватает int',
    `Числа доходят до 10¹⁸, а int хранит только последние 32 бита, и эта сумма превращается в ${kept}. Нужны 64 бита: long long в C++ и int64 в Паскале; в Python числа растут сами.`,
  ],
  from: (bolt) => `Мы на болте ${bolt}.`,
  moved: (k) => `пропустили ${k} + закрутили 1 = ${k + 1n}`,
  closes: (s, first) =>
    `Ещё один шаг ведёт с секретки ${s} на болт ${first}, с которого мы начали.`,
  lock: 'секретка',
  first: 'первый болт',
};

export const lessonWords: Translated<typeof en & LessonWords> = { en, ru };
