import { counted, type Translated } from '../../i18n/language.js';
import type { LessonWords, Step } from '../problem.js';

type Text = Step['words'];

const en = {
  formula: ['min((a − t mod a) mod a,', '(b − t mod b) mod b)'],
  plain: 'Waits minute by minute. With long films that is up to 2·10⁹ steps, which is too slow.',
  fast: 'Two remainders for each hall, whatever t is.',
  films: (...[a, b, t]: bigint[]): Text => [
    'Films start again and again',
    `One hall starts its film at every multiple of ${a}, and the other at every multiple of ${b}. Luka comes at minute ${t} and looks for the nearest start that he has not missed.`,
  ],
  winding: (period: bigint): Text => [
    'Wind the time onto a dial',
    `Take one hall, and wind its timeline round a dial of ${period} minutes. One film makes one turn, so every start lands at the top.`,
  ],
  remainder: (t: bigint, period: bigint, letter: string): Text => [
    `Only the remainder matters: t mod ${letter}`,
    `The ${counted(t / period, 'whole turn', 'whole turns')} in ${t} minutes can be forgotten. What is left is the remainder ${t} mod ${period} = ${t % period}, or ${t} % ${period} in code: that much of the film has been shown.`,
  ],
  waiting: (period: bigint, shown: bigint, letter: string): Text => [
    'The wait is the rest of the turn',
    `${shown > 0n ? `From ${shown} round to the top is ${period} − ${shown} = ${period - shown}, that is ${letter} − t mod ${letter}` : `From t round to the top is ${letter} − t mod ${letter}, unless t is at the top already`}. Do the same for the other hall, and take the shorter wait.`,
  ],
  zero: (t: bigint, period: bigint, letter: string): Text => [
    'When a film starts right now',
    `At minute ${t} the remainder is 0, and ${letter} − 0 would have Luka sit through a whole film. Take mod ${letter} once more: it turns ${period} into 0 and leaves every other wait as it is.`,
  ],
  negative: (letter: string): Text => [
    `Why -t % ${letter} works in Python alone`,
    `Python counts a remainder from the multiple on the left, so -t % ${letter} is exactly the wait. C++ and Pascal count from the multiple nearer to 0 and get a negative number, so they need the whole formula.`,
  ],
  types: (error: string): Text => [
    'Neither int nor double will do',
    `t reaches 2·10¹⁸: an int loses its first bits, and a double keeps only 53 and rounds this t up by ${error}, which changes the remainder. Use long long or int64, and in Python divide with // and %, never with /.`,
  ],
  wound: (minute: bigint, place: bigint): string => `Minute ${minute} lands on ${place}.`,
  needless: 'a needless wait',
  multiples: (period: bigint): string => `multiples of ${period}`,
};

const ru: typeof en & LessonWords = {
  formula: en.formula,
  plain: 'Ждёт минуту за минутой. При длинных фильмах это до 2·10⁹ действий — слишком долго.',
  fast: 'По два остатка на зал при любом t.',
  comments: {
    plain: ['Фильм начинается, когда номер минуты делится на его длину.'],
    fast: ['Второй остаток превращает ожидание целого фильма в 0.'],
  },
  films: (...[a, b, t]) => [
    'Фильмы начинаются снова и снова',
    `В одном зале фильм начинается в минуты, кратные ${a}, в другом — в кратные ${b}. Лука приходит в минуту ${t} и ищет ближайшее начало, на которое не опоздал.`,
  ],
  winding: (period) => [
    'Намотаем время на циферблат',
    `Возьмём один зал и намотаем его ленту времени на циферблат в ${counted(period, 'минуту', 'минуты', 'минут')}. Один фильм — это один оборот, поэтому все начала окажутся наверху.`,
  ],
  remainder: (t, period, letter) => [
    `Важен только остаток: t mod ${letter}`,
    `Про полные обороты (здесь их ${t / period}) можно забыть. Важен лишь остаток от деления, ${t} mod ${period} = ${t % period}, в программе ${t} % ${period}: столько минут фильма уже прошло.`,
  ],
  waiting: (period, shown, letter) => [
    'Ждать нужно до конца оборота',
    `${shown > 0n ? `От ${shown} до верха остаётся ${period} − ${shown} = ${period - shown}, то есть ${letter} − t mod ${letter}` : `От t до верха остаётся ${letter} − t mod ${letter}, если только t уже не наверху`}. Так же считаем для другого зала и берём меньшее.`,
  ],
  zero: (t, period, letter) => [
    'Если фильм начинается прямо сейчас',
    `В минуту ${t} остаток равен 0, и по формуле ${letter} − 0 Лука прождал бы целый фильм. Возьмём mod ${letter} ещё раз: ${period} превратится в 0, а любое другое ожидание не изменится.`,
  ],
  negative: (letter) => [
    `Почему -t % ${letter} работает только в Python`,
    `Python отсчитывает остаток от кратного слева, поэтому -t % ${letter} — это и есть ожидание. C++ и Паскаль отсчитывают от кратного, которое ближе к нулю, и получают отрицательное число: им нужна вся формула.`,
  ],
  types: (error) => [
    'Не годятся ни int, ни double',
    `t доходит до 2·10¹⁸: int теряет старшие биты, а double хранит только 53 и округляет это t на ${error} вверх, так что остаток меняется. Берите long long или int64, а в Python делите через // и %, но не через /.`,
  ],
  wound: (minute, place) => `Минута ${minute} попадает на деление ${place}.`,
  needless: 'лишнее ожидание',
  multiples: (period) => `кратные ${period}`,
};

export const lessonWords: Translated<typeof en & LessonWords> = { en, ru };
