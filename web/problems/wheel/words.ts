import { counted, type Translated } from '../../core/i18n/language.js';

const en = {
  title: 'Wheel',
  sentence:
    'A wheel has {n} bolts. After each one, ' +
    'the troll passes over {k} bolts and tightens the next. The lock bolt {s} must come last.',
  statement: {
    name: 'The troll’s wheel',
    story: [
      'The troll Zumbagesh is putting a wheel on his car. It has n bolts, numbered 0 to n − 1 clockwise. ' +
        'To keep the wheel straight, he follows a rule: after tightening a bolt he ' +
        'passes over the next k, whether they are tight or not, and tightens the one after them.',
      'Bolt s is a lock bolt, which guards against thieves, ' +
        'and it has to be tightened last of all. Tell Zumbagesh which bolt to begin with.',
    ],
    input:
      'One line with three integers n, k and s, where 0 ≤ s < n. A suitable first bolt always exists.',
    output: 'The number of the bolt to tighten first.',
    remark: 'It gives no time limit, so that is ours.',
  },
  source: '«Тролль-автомобилист», a Russian school olympiad problem',
  originalLimits: '{least} ≤ n ≤ {most}, k ≤ {most}',
  fields: { n: 'bolts', k: 'to pass over', s: 'lock bolt', start: 'try a first bolt' },
  labels: {},
  turn: 'Tightened',
  click: 'A click on a bolt makes it the lock bolt.',
  question: 'Which bolt comes first?',
  examples: [
    'k against k + 1: passing over 4 bolts is a stride of 5',
    'A stride of 3 never covers 12 bolts',
    'A wrong first bolt brings the lock bolt too early',
    'Going back n − 1 strides overflows 64 bits; one stride forward does not',
  ],
  noSolution: {
    guess: 'No bolt will do',
    right: '✓ Yes, no bolt will do.',
    wrong: '✗ One will: the moves reach every bolt.',
  },
  answer: 'First bolt',
  movesToLock: 'Moves from your first bolt to the lock bolt (should be n − 1)',
  never: 'From your first bolt, the lock bolt is never reached.',
  states: { waiting: 'loose', done: 'tightened', share: 'tightened' },
  lock: (bolt: string): string => `lock bolt ${bolt}`,
  first: (bolt: string): string => `first bolt ${bolt}`,
  tried: (bolt: string): string => `trying bolt ${bolt} first`,
  beforeFirst: 'No bolt is tightened yet.',
  firstTurn: (bolt: string): string => `Tighten bolt ${bolt} first.`,
  move: (k: bigint, split: string, bolt: string): string =>
    `Pass over ${counted(k, 'bolt', 'bolts')}${split} and tighten bolt ${bolt}.`,
  lockLast: 'It is the lock bolt, and it is the last.',
  lockEarly: (loose: bigint): string =>
    `It is the lock bolt, too early: ${counted(loose, 'bolt is', 'bolts are')} still loose.`,
  lockNotLast: 'It is the last, but it is not the lock bolt.',
  repeats: (bolt: string, missed: bigint): string =>
    `The next move returns to bolt ${bolt}, so ${counted(missed, 'bolt is', 'bolts are')} never reached.`,
};

const ru: typeof en = {
  title: 'Колесо',
  sentence:
    'На колесе {n} болтов. Тролль закручивает болт, пропускает {k} и берётся за следующий. ' +
    'Секретка {s} должна быть последней.',
  statement: {
    name: 'Тролль-автомобилист',
    story: [
      'Тролль Зумбагеш ставит колесо на свою машину. На колесе n болтов с номерами от 0 до n − 1 ' +
        'по часовой стрелке. Чтобы колесо не перекосило, он действует по правилу: закрутив болт, ' +
        'пропускает k следующих, закручены они или нет, и закручивает тот, что идёт за ними.',
      'Болт s — секретка, защита от воров, и закрутить её нужно самой последней. ' +
        'Подскажите Зумбагешу, с какого болта начать.',
    ],
    input:
      'В одной строке три целых числа n, k и s, причём 0 ≤ s < n. Подходящий первый болт всегда существует.',
    output: 'Номер болта, который нужно закрутить первым.',
    remark: 'Ограничения по времени в ней нет, его выбрали мы.',
  },
  source: '«Тролль-автомобилист», задача школьной олимпиады',
  originalLimits: en.originalLimits,
  fields: { n: 'число болтов', k: 'пропускаем k болтов', s: 'секретка', start: 'начать с болта' },
  labels: { n: '{n} болтов', k: 'пропускаем {k}' },
  turn: 'Закручено',
  click: 'Щелчок по болту делает его секреткой.',
  question: 'С какого болта начать?',
  examples: [
    'k или k + 1: пропустить 4 болта — значит шагнуть на 5',
    'С шагом 3 все 12 болтов не обойти',
    'Если начать не с того болта, секретка попадётся слишком рано',
    'Путь в n − 1 шагов назад не помещается в 64 бита, а один шаг вперёд помещается',
  ],
  noSolution: {
    guess: 'Решения нет',
    right: '✓ Верно, решения нет.',
    wrong: '✗ Решение есть: все болты можно обойти.',
  },
  answer: 'Первый болт',
  movesToLock: 'Сколько шагов от вашего болта до секретки (нужно n − 1)',
  never: 'С вашего болта до секретки не дойти.',
  states: { waiting: 'не закручен', done: 'закручен', share: 'закручено' },
  lock: (bolt) => `секретка ${bolt}`,
  first: (bolt) => `первый болт ${bolt}`,
  tried: (bolt) => `начали с болта ${bolt}`,
  beforeFirst: 'Пока не закручен ни один болт.',
  firstTurn: (bolt) => `Первым закручиваем болт ${bolt}.`,
  move: (k, split, bolt) =>
    k === 0n
      ? `Закручиваем соседний болт ${bolt}.`
      : `Пропускаем ${counted(k, 'болт', 'болта', 'болтов')}${split} и закручиваем болт ${bolt}.`,
  lockLast: 'Это секретка, и она последняя.',
  lockEarly: (loose) =>
    `Это секретка, но ещё рано: ${counted(loose, 'болт не закручен', 'болта не закручены', 'болтов не закручены')}.`,
  lockNotLast: 'Он последний, но это не секретка.',
  repeats: (bolt, missed) =>
    `Следующий шаг вернёт к болту ${bolt}, и ` +
    counted(
      missed,
      'болт останется незакрученным.',
      'болта останутся незакрученными.',
      'болтов останутся незакрученными.',
    ),
};

export const words: Translated<typeof en> = { en, ru };
