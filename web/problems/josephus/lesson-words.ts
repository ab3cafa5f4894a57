import { counted, type Translated } from '../../i18n/language.js';
import type { LessonWords, Step } from '../problem.js';

type Text = Step['words'];

const en = {
  formula: ['J(1) = 0;', 'J(n) = (J(n − 1) + k) mod n;', 'survivor = J(n) + 1'],
  plain: 'Puts people back one at a time: O(n).',
  fast: 'Puts back a lap at a time: O(k log n), even for n = 10¹⁸.',
  firstLeaves: (n: bigint, k: bigint, seat: bigint): Text => [
    'Remove just one',
    `Number the seats from 0, because remainders start at 0. The first to leave sits at (${k} − 1) mod ${n} = ${seat}, and the next person says “one”.`,
  ],
  renumber: (n: bigint, k: bigint): Text => [
    'Renumber: it is the same problem',
    `Give seat 0 to whoever says “one” next, and what is left is the same game for ${n - 1n} people. Every new seat is the old one moved back by k = ${k}.`,
  ],
  recurrence: [
    'From a circle of one up to n',
    'Call the survivor’s seat J(n): it is J(n − 1) in the new numbers, so it is (J(n − 1) + k) mod n in the old. Start from J(1) = 0, and watch the star move k seats each time that the circle grows.',
  ] as Text,
  powerOfTwo: (n: bigint, rest: bigint): Text => [
    'For k = 2, wait for a power of two',
    `In a circle of 2, 4, 8… people, each lap halves it and returns to whoever began, so that person survives. As ${n} = ${n - rest} + ${rest}, let ${rest} leave: the count is then with person 2 · ${rest} + 1 = ${2n * rest + 1n}.`,
  ],
  binary: (rest: bigint): Text => [
    'The same in binary',
    `Taking the largest power of two out of n drops its leading 1 and leaves ${rest}. Doubling that and adding 1 writes a 1 at the end, so the leading 1 just moves to the back.`,
  ],
  wholeLap: (k: bigint, taken: bigint): Text => [
    'A whole lap at once',
    `The first lap takes the multiples of ${k}, all ⌊n / k⌋ = ${taken} of them, with no need to count. Putting people back goes as fast: a step adds k to the seat J and 1 to n, so the seat goes once round in ⌈(n − J) / (k − 1)⌉ steps, and one multiplication does them all.`,
  ],
  fewLaps: (k: bigint): Text => [
    'There are only about k · ln n laps',
    `Each lap takes 1/${k} of the circle, so k laps leave (1 − 1/k)ᵏ of it, which is at most 1/e. After ln n such rounds one person is left: for n = 10¹⁸ that is about 41 · k laps.`,
  ],
  seats: (n: bigint): string => `The seats are 0 to ${n - 1n}.`,
  seatLeaves: (seat: bigint): string => `Seat ${seat} is empty.`,
  shift: (n: bigint, k: bigint): string => `old = (new + ${k}) mod ${n}`,
  left: (left: bigint): string => `${counted(left, 'person is', 'people are')} in the circle.`,
  saysOne: (person: bigint): string => `Person ${person} says “one”, and will survive.`,
  leadingOne: 'the leading 1',
};

const ru: typeof en & LessonWords = {
  formula: ['J(1) = 0;', 'J(n) = (J(n − 1) + k) mod n;', 'ответ = J(n) + 1'],
  plain: 'Возвращает людей в круг по одному: O(n).',
  fast: 'Возвращает сразу всех, кто вышел за один обход: O(k log n), даже при n = 10¹⁸.',
  comments: {
    plain: [
      'Место последнего, считая с нуля, в круге из одного человека.',
      'Ещё один человек сдвигает его на k.',
    ],
    fast: [
      'При k = 1 остаётся последний по номеру.',
      'Пока круг не больше нескольких k, прыжок обходится дороже, чем шаги по одному.',
      'За шаг место растёт на k, а круг на 1: столько шагов место его догоняет.',
    ],
  },
  firstLeaves: (n, k, seat) => [
    'Уберём одного',
    `Пронумеруем места с нуля, ведь с нуля начинаются остатки. Первым выходит тот, кто стоит на месте (${k} − 1) mod ${n} = ${seat}, а его сосед снова говорит «раз».`,
  ],
  renumber: (n, k) => [
    'Перенумеруем: задача та же',
    `Дадим место 0 тому, кто теперь говорит «раз», и получим ту же игру, только людей в ней ${n - 1n}. Каждое новое место — это старое, сдвинутое назад на k = ${k}.`,
  ],
  recurrence: [
    'От одного человека до n',
    'Обозначим место последнего J(n): в новых номерах это J(n − 1), а значит, в старых — (J(n − 1) + k) mod n. Начнём с J(1) = 0: каждый раз, когда круг растёт, звезда сдвигается на k мест.',
  ],
  powerOfTwo: (n, rest) => [
    'При k = 2 ждём степени двойки',
    `Если людей 2, 4, 8…, каждый круг убирает половину и возвращает счёт тому, кто начинал: он и останется. Раз ${n} = ${n - rest} + ${rest}, сделаем ${counted(rest, 'ход', 'хода', 'ходов')}: тогда начинает номер 2 · ${rest} + 1 = ${2n * rest + 1n}.`,
  ],
  binary: (rest) => [
    'То же в двоичной записи',
    `Вычесть из n наибольшую степень двойки — значит стереть старшую единицу, и останется ${rest}. Удвоить и прибавить 1 — значит дописать единицу справа, так что старшая единица просто переезжает в конец.`,
  ],
  wholeLap: (k, taken) => [
    'Целый круг разом',
    `На первом круге выходят номера, кратные ${k}: их ⌊n / k⌋ = ${taken}, и считать по одному не нужно. Так же быстро людей можно возвращать: шаг прибавляет k к месту J и 1 к n, поэтому место обходит круг за ⌈(n − J) / (k − 1)⌉ шагов, и их заменяет одно умножение.`,
  ],
  fewLaps: (k) => [
    'Кругов всего около k · ln n',
    `За круг выходит 1/${k} всех людей, поэтому через k кругов остаётся доля (1 − 1/k)ᵏ, то есть не больше 1/e. После ln n таких серий останется один человек: при n = 10¹⁸ это около 41 · k кругов.`,
  ],
  seats: (n) => `Места от 0 до ${n - 1n}.`,
  seatLeaves: (seat) => `Место ${seat} опустело.`,
  shift: (n, k) => `старое = (новое + ${k}) mod ${n}`,
  left: (left) => `В круге ${counted(left, 'человек', 'человека', 'человек')}.`,
  saysOne: (person) => `«Раз» говорит номер ${person}, он и останется.`,
  leadingOne: 'старшая единица',
};

export const lessonWords: Translated<typeof en & LessonWords> = { en, ru };
