import { counted, type Translated } from '../../../core/i18n/language.js';
import type { LessonWords, Step } from '../../../packs/learn/lesson.js';

type Text = Step['words'];

const en = {
  formula: ['J(1) = 0;  J(n) = (J(n − 1) + k) mod n;', 'survivor = J(n) + 1'],
  programs: {
    plain: {
      title: 'In a list',
      about: 'It takes people out of a list, which is up to n²/2 moves.',
    },
    recurrence: { title: 'One at a time', about: 'It puts people back one at a time: n steps.' },
    fast: {
      title: 'A lap at a time',
      about: 'It puts back a lap at a time, so a small k allows even n = 10¹⁸.',
    },
  } as LessonWords['programs'],
  firstLeaves: (k: bigint, person: bigint): Text => [
    'Remove just one',
    `Person 1 says “one”, and the count goes clockwise. The first to leave is the one who says ${k}: ` +
      `person ${person}. Then the next person starts again from “one”.`,
  ],
  predict: (k: bigint): Text => [
    'Your turn',
    `Count to ${k} from the next person on. Those who have left say nothing.`,
  ],
  next: 'Who leaves next?',
  inList: [
    'A first program',
    'Keep the people in a list. Index i says “one”, so k is said k − 1 places on. The remainder (%) takes that round.',
  ] as Text,
  tooSlow: (time: string): Text => [
    'Why that is not enough',
    'When one person leaves a list, all those behind move up. That makes up to n²/2 moves. ' +
      `For the 10⁶ people of the problem it is about ${time} of simple steps, and the limit is one second.`,
  ],
  renumber: (n: bigint, k: bigint, emptied: bigint): Text => [
    'Renumber: it is the same problem',
    `Number the seats from 0, as remainders are. Seat ${emptied} is emptied first. ` +
      `Now give seat 0 to whoever says “one” next, and what is left is the same game for ${n - 1n} people. ` +
      `To get an old number back, go k = ${k} seats on round the circle.`,
  ],
  recurrence: [
    'From a circle of one up to n',
    'Call the survivor’s seat J(n). In the new numbers it is J(n − 1), so add k to get the old.',
  ] as Text,
  powerOfTwo: (n: bigint, power: bigint, rest: bigint, survivor: bigint): Text => [
    'For k = 2, wait for a power of two',
    'In a circle of 2, 4, 8… people, each lap halves it and returns to whoever began, ' +
      `so that person survives. As ${n} = ${power} + ${rest}, ` +
      `let ${rest} leave: the count is then with person 2 · ${rest} + 1 = ${survivor}.`,
  ],
  binary: (rest: bigint): Text => [
    'The same in binary',
    `Taking the largest power of two out of n drops its leading 1 and leaves ${rest}. ` +
      'Doubling that and adding 1 writes a 1 at the end, so the leading 1 just moves to the back.',
  ],
  wholeLap: (k: bigint, taken: bigint): Text => [
    'A whole lap at once',
    `The first lap takes the multiples of ${k}, all ⌊n / k⌋ = ${taken} of them, with no need to count. ` +
      'Putting people back goes as fast. A step adds k to the seat J and only 1 to n, so the seat ' +
      'passes the end of the circle after ⌈(n − J) / (k − 1)⌉ steps, and one multiplication does them all.',
  ],
  fewLaps: (k: bigint, laps: bigint, hugeLaps: bigint): Text => [
    'There are few laps',
    `A lap takes about 1/${k} of the circle, ` +
      'so k laps more than halve it, and k · ln n laps are enough for any n. ' +
      `Here people leave on ${counted(laps, 'lap', 'laps')}. Even 10¹⁸ people take only ${hugeLaps}.`,
  ],
  jumps: [
    'The fast program',
    'It puts people back one at a time until there are 4k, and then a lap at a time.',
  ] as Text,
  leaves: (person: bigint): string => `Person ${person} leaves the list.`,
  leavesNow: 'leaves',
  seatLeaves: (seat: bigint): string => `The old numbers: seat ${seat} is empty.`,
  shift: (n: bigint, k: bigint): string => `The new numbers: old = (new + ${k}) mod ${n}.`,
  seatToPerson: (seat: bigint, person: bigint): string =>
    `Seat ${seat} is that of person ${person}.`,
  putBack: (people: bigint, size: bigint): string =>
    `With ${people} more, the circle has ${size} people.`,
  left: (left: bigint): string => `${counted(left, 'person is', 'people are')} in the circle.`,
  saysOne: (person: bigint): string => `Person ${person} says “one”, and will survive.`,
  leadingOne: 'the leading 1',
};

const ru: typeof en = {
  formula: ['J(1) = 0;  J(n) = (J(n − 1) + k) mod n;', 'ответ = J(n) + 1'],
  programs: {
    plain: {
      title: 'Со списком',
      about: 'Программа удаляет людей из списка и делает до n²/2 сдвигов.',
      comments: [
        'Все стоят в списке, счёт начинается с индекса 0.',
        'Считаем до k; после конца списка идёт начало.',
        'Он выходит, а его индекс достаётся следующему.',
        'Остался один человек.',
      ],
    },
    recurrence: {
      title: 'По одному',
      about: 'Программа возвращает людей в круг по одному, это n действий.',
      comments: [
        'В круге из одного человека остаётся место 0.',
        'Каждый новый человек сдвигает место на k.',
        'Люди нумеруются с единицы.',
      ],
    },
    fast: {
      title: 'Целый круг за раз',
      about:
        'Программа возвращает сразу всех, кто вышел за один круг. При небольшом k ей по силам и n = 10¹⁸.',
      comments: [
        'При k = 1 остаётся последний по номеру.',
        'Пока людей мало, прыжки ничего не дают.',
        'Через столько шагов место выйдет за конец круга.',
        'Возвращаем столько людей сразу.',
        'Каждый из них сдвигает место на k.',
        'Люди нумеруются с единицы.',
      ],
    },
  },
  firstLeaves: (k, person) => [
    'Кто выйдет первым',
    'Первый говорит «раз», и счёт идёт по часовой стрелке. Выходит тот, ' +
      `кто назовёт число ${k}: это номер ${person}. Следующий за ним снова говорит «раз».`,
  ],
  predict: (k) => [
    'Теперь вы',
    `Считайте до ${k}, начиная со следующего. Тех, кто вышел, пропускаем.`,
  ],
  next: 'Кто выйдет следующим?',
  inList: [
    'Первая программа',
    'Храним людей в списке. «Раз» говорит i-й, значит, выходит стоящий на k − 1 дальше. ' +
      'Остаток (%) замыкает список в круг.',
  ],
  tooSlow: (time) => [
    'Почему этого мало',
    'Когда человека удаляют из списка, все стоящие за ним сдвигаются. Всего выходит до n²/2 сдвигов. ' +
      `В задаче людей бывает 10⁶: если сдвигать по одному, это примерно ${time} работы, а даётся одна секунда.`,
  ],
  renumber: (n, k, emptied) => [
    'Перенумеруем: задача та же',
    `Пронумеруем места с нуля, как остатки. Первым пустеет место ${emptied}. ` +
      'Теперь дадим номер 0 тому, кто говорит «раз», и получим ту же игру, ' +
      `только в круге ${counted(n - 1n, 'человек', 'человека', 'человек')}. ` +
      `Чтобы вернуться к старому номеру, нужно сдвинуться по кругу на k = ${k}.`,
  ],
  recurrence: [
    'От одного человека до n',
    'Пусть J(n) — место того, кто останется. Его новый номер — J(n − 1); прибавим k и получим старый.',
  ],
  powerOfTwo: (n, power, rest, survivor) => [
    'При k = 2 ждём степени двойки',
    'Если людей 2, 4, 8…, то за круг выходит половина, а счёт возвращается к тому, кто начинал: ' +
      `он и останется. Поскольку ${n} = ${power} + ${rest}, сделаем ${counted(rest, 'ход', 'хода', 'ходов')}. ` +
      `После этого счёт начинает номер 2 · ${rest} + 1 = ${survivor}.`,
  ],
  binary: (rest) => [
    'То же в двоичной записи',
    `Вычесть из n наибольшую степень двойки — значит стереть старшую единицу; получится ${rest}. ` +
      'Удвоить и прибавить 1 — значит дописать единицу справа. ' +
      'Выходит, старшая единица просто переезжает в конец.',
  ],
  wholeLap: (k, taken) => [
    'Целый круг за раз',
    `На первом круге выходят номера, кратные ${k}. Их ⌊n / k⌋ = ${taken}, и считать по одному не нужно. ` +
      'Так же быстро людей можно возвращать. За шаг место J растёт на k, а n — только на 1, ' +
      'поэтому за конец круга место выйдет через ⌈(n − J) / (k − 1)⌉ шагов. Все их заменяет одно умножение.',
  ],
  fewLaps: (k, laps, hugeLaps) => [
    'Кругов немного',
    `За круг выходит примерно 1/${k} всех людей, поэтому за k ` +
      'кругов их становится меньше по крайней мере вдвое, а k · ln n кругов хватает при любом n. ' +
      `Здесь люди выходят на ${counted(laps, 'круге', 'кругах', 'кругах')}, ` +
      `а если их 10¹⁸ — всего на ${counted(hugeLaps, 'круге', 'кругах', 'кругах')}.`,
  ],
  jumps: [
    'Быстрая программа',
    'Пока людей меньше 4k, она возвращает их по одному, а дальше — по целому кругу за раз.',
  ],
  leaves: (person) => `Удаляем из списка номер ${person}.`,
  leavesNow: 'выходит',
  seatLeaves: (seat) => `Старые номера: место ${seat} опустело.`,
  shift: (n, k) => `Новые номера: старый = (новый + ${k}) mod ${n}.`,
  seatToPerson: (seat, person) => `На месте ${seat} стоит человек с номером ${person}.`,
  putBack: (people, size) =>
    `Вернули ещё ${people}, и в круге ${counted(size, 'человек', 'человека', 'человек')}.`,
  left: (left) => `В круге ${counted(left, 'человек', 'человека', 'человек')}.`,
  saysOne: (person) => `«Раз» говорит номер ${person}, он и останется.`,
  leadingOne: 'старшая единица',
};

export const lessonWords: Translated<typeof en> = { en, ru };
