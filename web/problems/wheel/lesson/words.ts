import { counted, type Translated } from '../../../core/i18n/language.js';
import type { LessonWords, Step } from '../../../packs/learn/lesson.js';

type Text = Step['words'];

const en = {
  formula: ['first = (s + k + 1) mod n,', 'if gcd(n, k + 1) = 1'],
  programs: {
    plain: {
      title: 'Walking back',
      about: 'It goes back from the lock bolt, move by move: n − 1 moves.',
    },
    fast: { title: 'One move', about: 'It makes one move forward, whatever n is.' },
  } as LessonWords['programs'],
  stride: (k: bigint): Text => [
    'One move is k + 1 places',
    'Start at bolt 0. ' +
      (k > 0n
        ? `Pass over ${counted(k, 'bolt', 'bolts')}, and tighten the one after that. `
        : 'Pass over nothing, and tighten the very next bolt. ') +
      `So a move takes you ${counted(k + 1n, 'place', 'places')} on, and not ${k}.`,
  ],
  predict: (k: bigint): Text => [
    'Your turn',
    `Each move goes ${counted(k + 1n, 'place', 'places')} clockwise. Tightened bolts count too.`,
  ],
  next: 'Which bolt is tightened next?',
  clock: (n: bigint, place: bigint, bolt: bigint): Text => [
    'The numbers go round like a clock',
    `After bolt ${n - 1n} comes bolt 0 again, ` +
      `so place ${place} is really bolt ${bolt}: the remainder when ${place} is divided by ${n}. ` +
      `We write ${place} mod ${n}, and C++ and Python write ${place} % ${n}.`,
  ],
  walkBack: (moves: bigint): Text => [
    'A first program',
    `We know the last bolt, so go backwards from it. After n − 1 = ${moves} moves we are at the first. ` +
      'Whole laps change nothing, so a move is (k + 1) % n places.',
  ],
  tooSlow: (time: string, score: number): Text => [
    'Why that is not enough',
    'Walking back takes n − 1 moves. That is nothing for a real wheel, but the problem allows 10¹⁸ bolts, ' +
      `which would take about ${time}. So it passes only the small tests, and scores ${score} out of 100.`,
  ],
  star: (n: bigint, stride: bigint): Text => [
    'n moves close the star',
    `${n} moves of ${counted(stride, 'place', 'places')} ` +
      `are exactly ${counted(stride, 'whole lap', 'whole laps')}, so they end where they began. ` +
      'The last of them starts at the lock bolt, so the first bolt is just one move after it.',
  ],
  divisor: (n: bigint, stride: bigint, divisor: bigint): Text => [
    'A common divisor closes it too soon',
    `Here n = ${n} and k + 1 = ${stride} are both divisible by ${divisor}. ` +
      `So from bolt 0 we only ever reach multiples of ${divisor}, ` +
      'and any other start misses as many bolts. If the greatest common divisor (gcd) is 1, ' +
      'it takes all n moves to make whole laps, so no bolt comes twice and all get tightened.',
  ],
  result: [
    'One move from the lock bolt',
    'There is no need to go round the whole star. Start at s, go k + 1 places on, and take the result mod n.',
  ] as Text,
  oneLine: (score: number): Text => [
    'The fast program',
    `It has no loop, so any n takes the same time. It scores ${score}.`,
  ],
  int: (kept: string): Text => [
    'Why int fails',
    `The numbers reach 10¹⁸, but an int keeps only the last 32 bits, and here s + k + 1 turns into ${kept}. ` +
      'Use 64 bits: long long in C++ and int64 in Pascal. Python’s numbers grow as needed.',
  ],
  from: (bolt: bigint): string => `We are at bolt ${bolt}.`,
  moved: (k: bigint, bolt: bigint): string =>
    `${k} passed over + 1 tightened: we are at bolt ${bolt}.`,
  movesBack: (moves: bigint, bolt: bigint): string =>
    `${counted(moves, 'move', 'moves')} back: bolt ${bolt}.`,
  isFirst: (bolt: bigint): string => `Bolt ${bolt} is the first.`,
  closes: (s: bigint, first: bigint): string =>
    `One more move leads from the lock bolt ${s} to bolt ${first}, where we began.`,
  visited: { waiting: 'not visited', done: 'visited', share: 'visited' },
  lock: 'lock bolt',
  first: 'first bolt',
};

const ru: typeof en = {
  formula: ['первый = (s + k + 1) mod n,', 'если НОД(n, k + 1) = 1'],
  programs: {
    plain: {
      title: 'Идём назад',
      about: 'Программа идёт от секретки назад и делает n − 1 шагов.',
      comments: [
        'Начинаем с последнего болта.',
        'Шаг назад; + n, чтобы не уйти в минус.',
        'Это и есть первый болт.',
      ],
    },
    fast: {
      title: 'Один шаг',
      about: 'Программа делает один шаг вперёд, каким бы ни было n.',
      comments: ['Один шаг вперёд от секретки.', 'Отбрасываем полные круги.'],
    },
  },
  stride: (k) => [
    'За шаг сдвигаемся на k + 1',
    'Начнём с болта 0. ' +
      (k > 0n
        ? `Пропускаем ${counted(k, 'болт', 'болта', 'болтов')} и закручиваем следующий. `
        : 'Ничего не пропускаем и закручиваем соседний болт. ') +
      `Значит, за шаг мы сдвигаемся на ${k + 1n}, а не на ${k}.`,
  ],
  predict: (k) => [
    'Теперь вы',
    `За шаг сдвигаемся на ${k + 1n} по часовой стрелке. Закрученные болты тоже считаем.`,
  ],
  next: 'Какой болт закрутим следующим?',
  clock: (n, place, bolt) => [
    'Номера идут по кругу, как на часах',
    `За болтом ${n - 1n} снова идёт болт 0, поэтому вместо номера ${place} получается ${bolt}: ` +
      `это остаток от деления ${place} на ${n}. ` +
      `Его записывают как ${place} mod ${n}, а в C++ и Python — как ${place} % ${n}.`,
  ],
  walkBack: (moves) => [
    'Первая программа',
    'Последний болт известен, поэтому пойдём от него назад. ' +
      `Через n − 1 = ${counted(moves, 'шаг', 'шага', 'шагов')} придём к первому. ` +
      'Полные круги ничего не меняют, поэтому шаг равен (k + 1) % n.',
  ],
  tooSlow: (time, score) => [
    'Почему этого мало',
    'Чтобы дойти до первого болта, нужно n − 1 шагов. Для настоящего колеса это пустяк, ' +
      `но в задаче болтов бывает 10¹⁸, и на них уйдёт примерно ${time}. Поэтому программа проходит ` +
      `только маленькие тесты и получает ${counted(BigInt(score), 'балл', 'балла', 'баллов')} из 100.`,
  ],
  star: (n, stride) => [
    'Через n шагов звезда замыкается',
    `${counted(n, 'шаг', 'шага', 'шагов')} по ` +
      `${stride} — это ровно ${counted(stride, 'полный круг', 'полных круга', 'полных кругов')}, ` +
      'так что мы вернёмся туда, откуда начали. Последний из этих шагов делается с секретки. ' +
      'Значит, первый болт стоит на один шаг дальше неё.',
  ],
  divisor: (n, stride, divisor) => [
    'Когда обойти все болты нельзя',
    `Здесь у n = ${n} и k + 1 = ${stride} есть общий делитель ${divisor}. ` +
      `Поэтому с болта 0 мы попадём только на номера, кратные ${divisor}, ` +
      'и с любого другого обойдём не больше. Если же наибольший общий делитель (НОД) равен 1, ' +
      'в начало мы вернёмся лишь через n шагов: болты не повторятся, и мы закрутим все.',
  ],
  result: [
    'Один шаг от секретки',
    'Обходить всю звезду не нужно. Прибавляем к s шаг k + 1 и берём остаток от деления на n.',
  ],
  oneLine: (score) => [
    'Быстрая программа',
    'В ней нет цикла, поэтому время не зависит от n. ' +
      `Она получает ${counted(BigInt(score), 'балл', 'балла', 'баллов')}.`,
  ],
  int: (kept) => [
    'Почему не хватает int',
    'Числа доходят до 10¹⁸, а в int помещаются только младшие 32 бита, ' +
      `и здесь сумма s + k + 1 превращается в ${kept}. Нужен 64-битный тип: ` +
      'long long в C++ или int64 в Паскале. В Python целые числа не переполняются.',
  ],
  from: (bolt) => `Мы на болте ${bolt}.`,
  moved: (k, bolt) => `Пропустили ${k}, закрутили ещё 1 и оказались на болте ${bolt}.`,
  movesBack: (moves, bolt) => `${counted(moves, 'шаг', 'шага', 'шагов')} назад: болт ${bolt}.`,
  isFirst: (bolt) => `Начинать нужно с болта ${bolt}.`,
  closes: (s, first) =>
    `Ещё один шаг ведёт с секретки ${s} на болт ${first}, с которого мы начали.`,
  visited: { waiting: 'здесь не были', done: 'здесь были', share: 'пройдено' },
  lock: 'секретка',
  first: 'первый болт',
};

export const lessonWords: Translated<typeof en> = { en, ru };
