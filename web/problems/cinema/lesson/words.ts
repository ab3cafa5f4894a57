import { counted, type Translated } from '../../../core/i18n/language.js';
import type { LessonWords, Step } from '../../../packs/learn/lesson.js';

type Text = Step['words'];

const en = {
  formula: ['min((a − t mod a) mod a,', '(b − t mod b) mod b)'],
  programs: {
    plain: { title: 'Minute by minute', about: 'It waits as Luka does, for up to 2·10⁹ minutes.' },
    fast: {
      title: 'By remainders',
      about: 'It takes two remainders for each hall, whatever the numbers are.',
    },
  } as LessonWords['programs'],
  films: (a: bigint, b: bigint, t: bigint): Text => [
    'Films start again and again',
    `In hall 1 a film starts at every multiple of ${a}: at minutes 0, ${a}, ${2n * a} and so on. ` +
      `In hall 2 it starts at 0, ${b}, ${2n * b} and so on. ` +
      `Luka comes at minute ${t}, and looks for the nearest start that he has not missed.`,
  ],
  comes: (t: bigint): string => `Luka comes at minute ${t}.`,
  predict: [
    'Your turn',
    'Carry both rows of starts on. A film that starts just as Luka comes is not missed.',
  ] as Text,
  next: (hall: number): string => `At which minute can he start a film in hall ${hall}?`,
  startsAt: (hall: number, minute: bigint): string =>
    `In hall ${hall} it starts at minute ${minute}.`,
  nearer: (start: bigint, t: bigint, wait: bigint): string =>
    `The nearer start gives the wait: ${start} − ${t} = ${wait}.`,
  byMinutes: [
    'A first program',
    'Wait minute by minute. A film starts when the minute divided by its length leaves no remainder (%).',
  ] as Text,
  checked: (remainders: string, starts: boolean): string =>
    `${remainders}: ${starts ? 'a film starts' : 'no film starts'}.`,
  tooSlow: (time: string): Text => [
    'Why that is not enough',
    'Waiting takes a step for each minute. But a film may last 2·10⁹ minutes, ' +
      `and so may the wait. That is about ${time} of work, and the limit is one second.`,
  ],
  winding: (hall: number, period: bigint): Text => [
    'Wind the time onto a dial',
    `Take hall ${hall}, and wind its timeline round a dial of ${period} minutes. ` +
      'One film makes one turn, so every start lands at the top.',
  ],
  remainder: (t: bigint, period: bigint, shown: bigint, letter: string): Text => [
    `Only the remainder matters: t mod ${letter}`,
    `The ${counted(t / period, 'whole turn', 'whole turns')} in ${t} minutes can be forgotten. ` +
      `What is left is the remainder ${t} mod ${period} = ${shown}: so many minutes of the film have been shown.`,
  ],
  waiting: (period: bigint, shown: bigint, wait: bigint, letter: string): Text => [
    'The wait is the rest of the turn',
    (shown > 0n
      ? `From t round to the top is ${letter} − t mod ${letter}, which is ${period} − ${shown} = ${wait}. `
      : `From t round to the top is ${letter} − t mod ${letter}, unless t is at the top already, as it is here. `) +
      'Do the same for the other hall, and take the shorter wait.',
  ],
  zero: (t: bigint, period: bigint, letter: string): Text => [
    'When a film starts right now',
    `At minute ${t} the remainder is 0, and ${letter} − 0 would call that a wait of a whole film. ` +
      `Take mod ${letter} once more: it turns ${period} into 0, and leaves every other wait as it is.`,
  ],
  byRemainders: ['The fast program', 'It has no loop, so any numbers take the same time.'] as Text,
  negative: (letter: string): Text => [
    `Why -t % ${letter} works in Python, and not in C++`,
    'Python counts a remainder from the multiple on the left, ' +
      `so -t % ${letter} is exactly the wait for that hall. C++ and Pascal count ` +
      'from the multiple nearer to 0 and get a negative number, so they need the whole formula.',
  ],
  waitsFor: (t: bigint, wait: bigint, hall: number): string =>
    `From minute ${t}, Luka waits ${counted(wait, 'minute', 'minutes')} for hall ${hall}.`,
  types: (error: string): Text => [
    'Neither int nor double will do',
    't reaches 2·10¹⁸. An int loses its first bits. ' +
      `A double keeps only 53 bits and rounds this t up by ${error}, which changes the remainder. ` +
      'Use long long or int64, and in Python divide with // and %, never with /.',
  ],
  wound: (minute: bigint, place: bigint): string => `Minute ${minute} lands on ${place}.`,
  needless: 'a needless wait',
  multiples: (period: bigint): string => `multiples of ${period}`,
};

const ru: typeof en = {
  formula: en.formula,
  programs: {
    plain: {
      title: 'Минута за минутой',
      about: 'Программа ждёт вместе с Лукой, а ждать приходится до 2·10⁹ минут.',
      comments: [
        'Лука только что пришёл.',
        'Фильм начинается, если минута кратна его длине.',
        'Ждём ещё минуту.',
        'Фильм начинается.',
      ],
    },
    fast: {
      title: 'Через остатки',
      about: 'Программа берёт по два остатка для каждого зала, какими бы ни были числа.',
      comments: [
        'Второй остаток превращает целый фильм в 0.',
        'То же для другого зала.',
        'Выбираем, где ждать меньше.',
      ],
    },
  },
  films: (a, b, t) => [
    'Фильмы начинаются снова и снова',
    `В первом зале фильм начинается в минуты, кратные ${a}: 0, ${a}, ${2n * a} и так далее. ` +
      `Во втором — в минуты 0, ${b}, ${2n * b} и так далее. ` +
      `Лука приходит в минуту ${t} и ищет ближайший сеанс, на который ещё не опоздал.`,
  ],
  comes: (t) => `Лука приходит в минуту ${t}.`,
  predict: [
    'Теперь вы',
    'Продолжите расписание обоих залов. Если фильм начинается в минуту прихода, Лука на него успевает.',
  ],
  next: (hall) => `В какую минуту начнётся ближайший сеанс в зале ${hall}?`,
  startsAt: (hall, minute) => `В зале ${hall} сеанс начнётся в минуту ${minute}.`,
  nearer: (start, t, wait) => `До ближайшего сеанса ждать ${start} − ${t} = ${wait}.`,
  byMinutes: [
    'Первая программа',
    'Ждём минуту за минутой. Фильм начинается, когда номер минуты делится на его длину без остатка (%).',
  ],
  checked: (remainders, starts) => `${remainders}: ${starts ? 'фильм начинается' : 'ждём дальше'}.`,
  tooSlow: (time) => [
    'Почему этого мало',
    'На каждую минуту ожидания программа тратит одно действие. Но фильм может идти 2·10⁹ минут, ' +
      `и почти столько же придётся ждать. Это примерно ${time} работы, а даётся одна секунда.`,
  ],
  winding: (hall, period) => [
    'Намотаем время на циферблат',
    `Возьмём зал ${hall} и намотаем его ленту времени на циферблат, ` +
      `у которого ${counted(period, 'деление', 'деления', 'делений')}. ` +
      'Один фильм — это один оборот, поэтому каждый сеанс начинается наверху.',
  ],
  remainder: (t, period, shown, letter) => [
    `Важен только остаток: t mod ${letter}`,
    `К минуте ${t} стрелка сделала ` +
      `${counted(t / period, 'полный оборот', 'полных оборота', 'полных оборотов')}, но это не важно. ` +
      `Важен остаток от деления, ${t} mod ${period} = ${shown}: столько минут фильм уже идёт.`,
  ],
  waiting: (period, shown, wait, letter) => [
    'Ждать нужно до конца оборота',
    (shown > 0n
      ? `До конца оборота остаётся ${letter} − t mod ${letter}, то есть ${period} − ${shown} = ${wait}. `
      : `До конца оборота остаётся ${letter} − t mod ${letter}, если только стрелка не стоит наверху, как здесь. `) +
      'Так же считаем для другого зала и выбираем, где ждать меньше.',
  ],
  zero: (t, period, letter) => [
    'Если фильм начинается прямо сейчас',
    `В минуту ${t} остаток равен 0, и по формуле ${letter} − 0 выходит, что ждать нужно целый фильм. ` +
      `Возьмём остаток ещё раз: тогда ${period} превратится в 0, а любое меньшее число не изменится.`,
  ],
  byRemainders: ['Быстрая программа', 'В ней нет цикла, поэтому время не зависит от чисел.'],
  negative: (letter) => [
    `Почему -t % ${letter} годится в Python, но не в C++`,
    `Python отсчитывает остаток от ближайшего кратного слева, поэтому -t % ${letter} ` +
      '— это и есть время до сеанса в этом зале. C++ и Паскаль отсчитывают от кратного, ' +
      'которое ближе к нулю, и получают отрицательное число. В них нужна вся формула.',
  ],
  waitsFor: (t, wait, hall) =>
    `Придя в минуту ${t}, Лука ждёт ${counted(wait, 'минуту', 'минуты', 'минут')} до сеанса в зале ${hall}.`,
  types: (error) => [
    'Не годятся ни int, ни double',
    't доходит до 2·10¹⁸. В int не помещаются старшие биты. ' +
      `А double хранит только 53 бита и увеличивает это t на ${error}, так что остаток меняется. ` +
      'Берите long long или int64, а в Python пользуйтесь // и %, но не /.',
  ],
  wound: (minute, place) => `Минута ${minute} попадает на деление ${place}.`,
  needless: 'лишнее ожидание',
  multiples: (period) => `числа, кратные ${period}`,
};

export const lessonWords: Translated<typeof en> = { en, ru };
