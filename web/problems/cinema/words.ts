import { counted, grouped, type Translated } from '../../core/i18n/language.js';

const en = {
  title: 'Cinema',
  sentence:
    'From minute 0, two halls repeat films of {a} and {b} minutes without a break. Luka comes at minute\u00A0{t}.',
  widerSentence:
    'Each hall repeats a film of its own {periods:length}, from its first start on. Luka comes at minute\u00A0{t}.',
  statement: {
    name: 'Luka at the cinema',
    story: [
      'A cinema has two halls. One shows a film of a minutes, and the other a film of b minutes. ' +
        'Both began at minute 0, and each film starts again the moment that it ends.',
      'Luka comes in at minute t. He does not mind which film he sees, as long as he sees it from the start. ' +
        'How long does he have to wait? If a film starts just as he comes, he does not wait at all.',
    ],
    input: 'Three integers a, b and t, each on a line of its own, with a, b ≥ 1 and t ≥ 0.',
    output: 'The least number of minutes that Luka has to wait.',
  },
  source: '«Лука в кинотеатре», Codeforces Gym 104034, problem 1',
  originalLimits: 'a, b ≤ {period}, t ≤ {t}; two halls that open at minute 0',
  fields: {
    a: 'film 1',
    b: 'film 2',
    periods: 'film lengths',
    offsets: 'first starts',
    t: 'Luka comes',
  },
  reasons: {},
  labels: {},
  turn: 'Waited',
  click: 'A click on a dial or on the timeline makes Luka come at that minute.',
  toMark: 'a minute: mark each start',
  arrival: 'minute t',
  question: 'How many minutes until a film starts?',
  examples: [
    'A film starts right now: the wait is 0, not a whole film',
    'One hall starts on even minutes and one on odd: never together',
    'A double cannot tell this t from the next minute',
    'Three halls, and the common start overflows 64 bits',
  ],
  answer: 'Minutes to wait',
  together: 'All halls next start together at minute',
  togetherShort: 'all together',
  never: 'The halls never all start together.',
  hall: (hall: number): string => `Hall ${hall}`,
  minutes: (minutes: string): string => `${minutes} min`,
  minutesShown: (minutes: string): string => `${minutes} min shown`,
  opens: (minute: string): string => `opens at minute ${minute}`,
  wait: (minutes: string): string => `wait ${minutes} min`,
  shown: 'shown by minute t',
  start: 'a film starts',
  now: 'this minute',
  noneYet: 'No film has started since Luka came.',
  missed: 'A film has started before this minute.',
  soonest: (halls: string): string =>
    `the shortest wait: ${halls.includes(',') ? 'halls' : 'hall'} ${halls}`,
  minute: (minute: string, waited: bigint): string =>
    `Minute ${minute}${waited > 0n ? `, after a wait of ${counted(waited, 'minute', 'minutes')}` : ''}.`,
  notYet: (left: bigint): string =>
    `No film starts for ${counted(left, 'more minute', 'more minutes')}.`,
  starts: (halls: string, several: boolean): string =>
    `${several ? 'Films start in halls' : 'A film starts in hall'} ${halls}.`,
  least: (wait: string): string => `The shortest wait is ${wait}.`,
  add: 'Add a hall',
  remove: 'Remove',
  earlier: 'Earlier',
  later: 'Later',
};

const ru: typeof en = {
  title: 'Кинотеатр',
  sentence:
    'С минуты 0 в двух залах без перерыва крутят фильмы по {a} и {b} минут. Лука приходит в минуту\u00A0{t}.',
  widerSentence:
    'В каждом зале, начиная с первого сеанса, без перерыва идёт фильм своей {periods:длины}. ' +
    'Лука приходит в минуту\u00A0{t}.',
  statement: {
    name: 'Лука в кинотеатре',
    story: [
      'В кинотеатре два зала. В одном идёт фильм длиной a минут, в другом — длиной b минут. ' +
        'Оба начались в минуту 0, и каждый, едва закончившись, начинается заново.',
      'Лука приходит в минуту t. Ему всё равно, какой фильм смотреть, лишь бы с самого начала. ' +
        'Сколько ему придётся ждать? Если фильм начинается в момент его прихода, он не ждёт совсем.',
    ],
    input: 'Три целых числа a, b и t, каждое в своей строке; a, b ≥ 1, t ≥ 0.',
    output: 'Наименьшее число минут, которое Луке придётся ждать.',
  },
  source: '«Лука в кинотеатре», Codeforces Gym 104034, задача 1',
  originalLimits: 'a, b ≤ {period}, t ≤ {t}; два зала с началом в минуту 0',
  fields: {
    a: 'длина 1-го фильма',
    b: 'длина 2-го фильма',
    periods: 'длины фильмов',
    offsets: 'первые сеансы',
    t: 'минута прихода',
  },
  reasons: { 'unknown-label': 'имени «{text}» здесь нет. Назовите значения a, b и t.' },
  labels: { a: '{a} 1-й фильм', b: '{b} 2-й фильм', t: '{t} приход Луки' },
  turn: 'Лука ждёт, мин',
  click: 'Щелчок по циферблату или по ленте времени выбирает минуту, когда приходит Лука.',
  toMark: 'отметьте, когда начинаются фильмы',
  arrival: 'минута t',
  question: 'Сколько минут ждать начала фильма?',
  examples: [
    'Фильм начинается прямо сейчас: ждать нужно 0 минут, а не целый сеанс',
    'В одном зале сеансы в чётные минуты, в другом — в нечётные, и они никогда не совпадут',
    'Тип double не отличит это t от следующей минуты',
    'Залов всего три, а минута общего сеанса уже не помещается в 64 бита',
  ],
  answer: 'Сколько минут ждать',
  together: 'Во всех залах сразу фильмы начнутся в минуту',
  togetherShort: 'все залы сразу',
  never: 'Одновременно во всех залах фильмы не начнутся никогда.',
  hall: (hall) => `Зал ${hall}`,
  minutes: (minutes) => `${minutes} мин`,
  minutesShown: (minutes) => `идёт ${minutes} мин`,
  opens: (minute) => `откроется в минуту ${minute}`,
  wait: (minutes) => `ждать ${minutes} мин`,
  shown: 'уже показано к минуте t',
  start: 'начало фильма',
  now: 'сейчас',
  noneYet: 'С прихода Луки ни один фильм не начался.',
  missed: 'Фильм начался ещё раньше.',
  soonest: (halls) => `раньше всех: ${halls.includes(',') ? 'залы' : 'зал'}\u00A0${halls}`,
  minute: (minute, waited) =>
    `Минута ${minute}${waited > 0n ? `. Лука ждёт: ${grouped(waited)}\u00A0мин` : ''}.`,
  notYet: (left) => `До ближайшего сеанса ещё ${counted(left, 'минута', 'минуты', 'минут')}.`,
  starts: (halls, several) =>
    `${several ? 'Фильмы начинаются в залах' : 'Фильм начинается в зале'} ${halls}.`,
  least: (wait) => `Ждать нужно ${wait} мин.`,
  add: 'Добавить зал',
  remove: 'Убрать',
  earlier: 'Раньше',
  later: 'Позже',
};

export type Words = typeof en;

export const words: Translated<Words> = { en, ru };
