import type { Translated } from '../../i18n/language.js';

const en = {
  title: 'Cinema',
  statement:
    'Each hall shows its film over and over without a break. It is now minute t. How long is the wait until a film starts in any hall? The original has two halls that both open at minute 0.',
  source: '«Лука в кинотеатре», Codeforces Gym 104034, problem 1',
  originalLimits: 'two halls that open at minute 0, lengths ≤ 2·10⁹, t ≤ 2·10¹⁸',
  fields: { periods: 'film lengths, one for each hall', offsets: 'first starts', t: 'minute now' },
  answer: 'Minutes to wait',
  together: 'All halls next start together at minute',
  never: 'never',
  explanation:
    'A film of length a that has been running since minute 0 has t mod a minutes behind it, so the next starts in (a − t mod a) mod a. The shortest wait wins.',
  hall: (hall: number): string => `Hall ${hall}`,
  length: (minutes: string): string => `film ${minutes} min`,
  wait: (minutes: string): string => `wait ${minutes} min`,
  notOpen: 'not open yet',
  shown: 'already shown',
  soonest: (halls: string): string => `the shortest wait: hall ${halls}`,
  clocks: 'A film is one turn of the hand and starts at the top.',
  waits: (waits: string): string => `The wait for each hall: ${waits}`,
};

const ru: typeof en = {
  title: 'Кинотеатр',
  statement:
    'В каждом зале без перерыва крутят свой фильм. Сейчас минута t. Сколько ждать, пока фильм начнётся хотя бы в одном зале? В исходной задаче два зала, и оба открываются в минуту 0.',
  source: '«Лука в кинотеатре», Codeforces Gym 104034, задача 1',
  originalLimits: 'два зала с началом в минуту 0, длины ≤ 2·10⁹, t ≤ 2·10¹⁸',
  fields: { periods: 'длины фильмов по залам', offsets: 'первые сеансы', t: 'текущая минута' },
  answer: 'Сколько минут ждать',
  together: 'Ближайшая минута общего начала во всех залах',
  never: 'такой нет',
  explanation:
    'Если фильм длины a крутят с минуты 0, то прошло t mod a минут сеанса, и до следующего осталось (a − t mod a) mod a. Ответ — наименьшее из ожиданий.',
  hall: (hall) => `Зал ${hall}`,
  length: (minutes) => `фильм ${minutes} мин`,
  wait: (minutes) => `ждать ${minutes} мин`,
  notOpen: 'ещё закрыт',
  shown: 'уже показано',
  soonest: (halls) => `меньше всего ждать: зал ${halls}`,
  clocks: 'Фильм — один оборот стрелки, начало наверху.',
  waits: (waits) => `Ожидание по залам: ${waits}`,
};

export type Words = typeof en;

export const words: Translated<Words> = { en, ru };
