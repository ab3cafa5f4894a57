import { counted, type Translated } from '../../i18n/language.js';
import type { Values } from '../problem.js';

const rightNow = { periods: '5, 7', t: '10' };
const neverTogether = { periods: '4, 6', offsets: '0, 1', t: '9' };
const largeT = { periods: '1999999999, 2*10^9', t: '2*10^18-1' };
const overflow = { periods: '10^9+7, 10^9+9, 998244353', t: '1' };

const en = {
  title: 'Cinema',
  rules:
    'Each hall shows its film over and over from minute 0, without a break. It is now minute t.',
  input: 'There are two halls, with films of a and b minutes.',
  source: '«Лука в кинотеатре», Codeforces Gym 104034, problem 1',
  originalLimits: 'two halls that open at minute 0, lengths ≤ {period}, t ≤ {t}',
  idea: 'A film of length a that has been running since minute 0 has t mod a minutes behind it, so the next starts in a − t mod a. One more mod a turns a whole film’s wait into 0 when a film starts right now. The shortest wait wins.',
  complexity: 'O(1) for each hall.',
  fields: { periods: 'film lengths', offsets: 'later first starts', t: 'minute now' },
  turn: 'Waited',
  question: 'How long is the wait until a film starts in any hall?',
  examples: [
    [rightNow, 'A film starts right now: the wait is 0, not a whole film'],
    [neverTogether, 'One hall starts on even minutes and one on odd: never together'],
    [largeT, 'A double cannot tell this t from the next minute'],
    [overflow, 'Three halls, and the common start overflows 64 bits'],
  ] as [Values, string][],
  answer: 'Minutes to wait',
  together: 'All halls next start together at minute',
  togetherShort: 'all together',
  never: 'never',
  farAway: 'after more than 10³⁰ minutes',
  hall: (hall: number): string => `Hall ${hall}`,
  length: (minutes: string): string => `film ${minutes} min`,
  wait: (minutes: string): string => `wait ${minutes} min`,
  shown: 'already shown',
  soonest: (halls: string): string => `the shortest wait: hall ${halls}`,
  minute: (minute: string, waited: bigint): string =>
    `Minute ${minute}${waited > 0n ? `, after a wait of ${counted(waited, 'minute', 'minutes')}` : ''}.`,
  notYet: (left: bigint): string =>
    `No film starts for ${counted(left, 'more minute', 'more minutes')}.`,
  starts: (halls: string, several: boolean): string =>
    `${several ? 'Films start in halls' : 'A film starts in hall'} ${halls}.`,
  least: (wait: string): string => `The shortest wait is ${wait}.`,
  halls: 'Add, remove or offset halls',
  add: 'Add a hall',
  remove: 'Remove',
  earlier: 'Earlier',
  later: 'Later',
};

const ru: typeof en = {
  title: 'Кинотеатр',
  rules: 'В каждом зале без перерыва крутят свой фильм, начиная с минуты 0. Сейчас минута t.',
  input: 'Залов два, фильмы идут a и b минут.',
  source: '«Лука в кинотеатре», Codeforces Gym 104034, задача 1',
  originalLimits: 'два зала с началом в минуту 0, длины ≤ {period}, t ≤ {t}',
  idea: 'Если фильм длины a крутят с минуты 0, то с начала сеанса прошло t mod a минут, и до следующего осталось a − t mod a. Второй раз брать остаток от деления на a нужно, когда фильм начинается прямо сейчас: ждать надо 0, а не целый сеанс. Ответ — наименьшее из ожиданий.',
  complexity: 'O(1) на каждый зал.',
  fields: { periods: 'длины фильмов', offsets: 'первые сеансы', t: 'текущая минута' },
  turn: 'Прошло минут',
  question: 'Сколько ждать, пока фильм начнётся хотя бы в одном зале?',
  examples: [
    [rightNow, 'Фильм начинается прямо сейчас: ждать 0, а не целый сеанс'],
    [neverTogether, 'В одном зале начало в чётные минуты, в другом в нечётные: вместе никогда'],
    [largeT, 'Тип double не отличит это t от следующей минуты'],
    [overflow, 'Три зала, и общее начало уже не помещается в 64 бита'],
  ],
  answer: 'Сколько минут ждать',
  together: 'Ближайшая минута общего начала во всех залах',
  togetherShort: 'общее начало',
  never: 'никогда',
  farAway: 'позже минуты 10³⁰',
  hall: (hall) => `Зал ${hall}`,
  length: (minutes) => `фильм ${minutes} мин`,
  wait: (minutes) => `ждать ${minutes} мин`,
  shown: 'уже показано',
  soonest: (halls) => `ближайший сеанс: зал № ${halls}`,
  minute: (minute, waited) =>
    `Минута ${minute}${waited > 0n ? `, мы прождали ${counted(waited, 'минуту', 'минуты', 'минут')}` : ''}.`,
  notYet: (left) => `До ближайшего сеанса ещё ${counted(left, 'минута', 'минуты', 'минут')}.`,
  starts: (halls, several) =>
    `${several ? 'Фильмы начинаются в залах' : 'Фильм начинается в зале'} ${halls}.`,
  least: (wait) => `Наименьшее ожидание — ${wait}.`,
  halls: 'Добавить, убрать или сдвинуть залы',
  add: 'Добавить зал',
  remove: 'Убрать',
  earlier: 'Раньше',
  later: 'Позже',
};

export type Words = typeof en;

export const words: Translated<Words> = { en, ru };
