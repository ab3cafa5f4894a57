import { counted, grouped, type Translated } from '../../core/i18n/language.js';

const en = {
  title: 'Ring',
  sentence:
    'Make some {moves:moves} round {n} places. The {steps:steps} repeat, and a negative one goes anticlockwise.',
  question: 'Where does the walk end?',
  statement: {
    name: 'The plain ring',
    story: [
      'There are n places round a circle, numbered clockwise from 1 or from 0. ' +
        'The list of steps repeats as a whole, and a negative step goes anticlockwise.',
      'In a walk, each move goes on by the next step. In counting out, each step is a count, and whoever is ' +
        'counted last leaves. The start says “one”, and later the leaver’s neighbour in the count’s direction does.',
    ],
    input:
      'Labelled values: n, steps, and any of moves, to, start, first, and rule=walk or rule=out.',
    output:
      'The place of the last move. For a walk with to and no moves, the fewest moves that end there, or −1.',
  },
  source: 'our own; each example names the problem that it retells',
  fields: {
    rule: 'rule',
    n: 'places',
    steps: 'steps',
    moves: 'moves',
    start: 'start',
    first: 'first number',
    to: 'goal',
  },
  choices: { walk: 'walk', out: 'count out' },
  hints: { start: 'first', first: '1', moves: '?', to: '' },
  turn: 'Move',
  click: 'A click on a place asks when it is reached. In a walk, empty the moves to play up to it.',
  examples: [
    'A round house: five doors back from door 2 of 6 (Codeforces 659A)',
    'A ring road of 109 km: two hours at 60 km/h (a Russian school exercise)',
    'An alarm clock: how long from 10 until it rings at 12? (acmp 777)',
    'A rhyme with changing counts, each one more than in Codeforces 792B',
    'Which places are never reached?',
    'Counting out 10¹⁸ places backwards',
  ],
  search: {
    question: 'What are the fewest moves to the goal?',
    sentence:
      'Go round {n} places to reach a {to:goal}. The {steps:steps} repeat, and a negative one goes anticlockwise.',
    noSolution: { guess: 'Never', right: '✓ Yes, it is never reached.', wrong: '✗ It is reached.' },
  },
  out: {
    question: 'Who leaves on that turn?',
    sentence:
      'Count out {n} places up to some {moves:turn}. ' +
      'The {steps:counts} repeat, and a negative one goes anticlockwise.',
    fields: { steps: 'counts', moves: 'turn', to: 'when does it leave?' },
    hints: { start: 'first', first: '1', moves: 'n', to: '' },
    turn: 'Turn',
  },
  answer: 'Place',
  fewest: (place: string): string => `The fewest moves to place ${place}`,
  turnOf: (place: string): string => `The turn on which ${place} leaves`,
  gcd: 'gcd',
  never: (place: string, gcd: string, divisor: string): string =>
    `Place ${place} is never reached: ${gcd}, so the walk stays a multiple of ${divisor} places from its start.`,
  neverInRound: (place: string, gcd: string, divisor: string): string =>
    `Place ${place} is never reached. The whole list of steps goes on by a multiple of ${divisor}: ${gcd}. ` +
    `Its first pass never comes a multiple of ${divisor} away from that place.`,
  visits: { waiting: 'not visited', done: 'visited', share: 'visited' },
  departures: { waiting: 'in the circle', done: 'gone', share: 'gone' },
  from: (place: string): string => `start ${place}`,
  goal: (place: string): string => `place ${place}`,
  otherCycles: (count: bigint): string =>
    `never reached: ${counted(count, 'other cycle', 'other cycles')}`,
  way: (isBack: boolean): string => (isBack ? 'anticlockwise' : 'clockwise'),
  setsOut: (place: string): string => `The walk starts on place ${place}.`,
  move: (move: string, size: bigint, way: string, place: string): string =>
    size > 0n
      ? `Move ${move}: ${counted(size, 'place', 'places')} ${way}, to ${place}.`
      : `Move ${move}: stay on ${place}.`,
  inAll: (laps: string, way: string): string => `Since the start, ${laps} ${way}.`,
  laps: 'laps',
  noLaps: 'under a lap',
  saysOne: (place: string): string => `Nobody has left yet. Place ${place} will say “one”.`,
  count: (turn: string, count: string, place: string): string =>
    `Turn ${turn}: count to ${count}, and ${place} leaves.`,
  leaves: (turn: string): string => `leaves on turn ${turn}`,
  seat: 'leaver’s place',
  seatIs: (start: string, way: string, seat: string, place: string): string[] => [
    `Places are counted from ${start}, ${way}.`,
    `So ${seat} is number ${place}.`,
  ],
};

export type RingWords = typeof en;

const ru: RingWords = {
  title: 'Круг',
  sentence:
    'По кругу {n} мест, делаем несколько {moves:ходов}. {steps:Шаги} повторяются; с минусом — против часовой стрелки.',
  question: 'Где мы окажемся?',
  statement: {
    name: 'Просто круг',
    story: [
      'По кругу расположены n мест с номерами от 1 или от 0 по часовой стрелке. ' +
        'Список шагов повторяется целиком; шаг с минусом идёт против часовой стрелки.',
      'При обходе за каждый ход мы сдвигаемся на очередной шаг. При выбывании шаг показывает, до скольких считать, ' +
        'и последний выходит. «Раз» говорит стоящий на старте, а потом сосед вышедшего с той стороны, куда идёт счёт.',
    ],
    input:
      'Значения с метками: n, steps и любые из moves, to, start, first, а также rule=walk или rule=out.',
    output:
      'Место последнего хода. Для обхода с to и без moves — наименьшее число ходов до этого места или −1.',
  },
  source: 'задача наша; в каждом примере названа задача, из которой он взят',
  fields: {
    rule: 'правило',
    n: 'мест',
    steps: 'шаги',
    moves: 'ходы',
    start: 'старт',
    first: 'первый номер',
    to: 'цель',
  },
  choices: { walk: 'обход', out: 'выбывание' },
  hints: { start: 'первое', first: '1', moves: '?', to: '' },
  turn: 'Ход',
  click:
    'Щелчок по месту покажет, когда до него дойдёт ход. Чтобы обход шёл до него, очистите поле ходов.',
  examples: [
    'Круглый дом: пять подъездов назад от второго из шести (Codeforces 659A)',
    'Кольцевая дорога в 109 км: два часа по 60 км/ч (школьная задача)',
    'Будильник: сколько спать с 10, если он заведён на 12? (acmp 777)',
    'Считалка, где счёт меняется (Codeforces 792B, но все числа на 1 больше)',
    'До каких мест не дойти?',
    'Считалка на 10¹⁸ мест в обратную сторону',
  ],
  search: {
    question: 'Какое наименьшее число ходов ведёт к цели?',
    sentence:
      'По кругу {n} мест, идём {to:к цели}. {steps:Шаги} повторяются; с минусом — против часовой стрелки.',
    noSolution: {
      guess: 'Не дойти',
      right: '✓ Верно, туда не дойти.',
      wrong: '✗ Туда можно дойти.',
    },
  },
  out: {
    question: 'Кто выйдет на этом ходу?',
    sentence:
      'По кругу {n} мест, выбываем до заданного {moves:хода}. ' +
      '{steps:Счёт} повторяется; с минусом — против часовой стрелки.',
    fields: { steps: 'счёт', moves: 'ход', to: 'когда выйдет?' },
    hints: { start: 'первое', first: '1', moves: 'n', to: '' },
    turn: 'Ход',
  },
  answer: 'Место',
  fewest: (place) => `Наименьшее число ходов до места ${place}`,
  turnOf: (place) => `Ход, на котором выйдет номер ${place}`,
  gcd: 'НОД',
  never: (place, gcd, divisor) =>
    `До места ${place} не дойти: ${gcd}, поэтому расстояние от старта всегда делится на ${divisor}.`,
  neverInRound: (place, gcd, divisor) =>
    `До места ${place} не дойти. Весь список шагов сдвигает на число, кратное ${divisor}: ${gcd}. ` +
    `А при первом проходе расстояние до цели ни разу не кратно ${divisor}.`,
  visits: { waiting: 'не были', done: 'были', share: 'пройдено' },
  departures: { waiting: 'в круге', done: 'вышел', share: 'вышло' },
  from: (place) => `старт ${place}`,
  goal: (place) => `место ${place}`,
  otherCycles: (count) => `не дойти: ещё ${counted(count, 'цикл', 'цикла', 'циклов')}`,
  way: (isBack) => (isBack ? 'против часовой стрелки' : 'по часовой стрелке'),
  setsOut: (place) => `Начинаем с места ${place}.`,
  move: (move, size, way, place) =>
    size > 0n
      ? `Ход ${move}: шаг ${grouped(size)} ${way}, попадаем на ${place}.`
      : `Ход ${move}: стоим на ${place}.`,
  inAll: (laps, way) => `От старта ${laps} ${way}.`,
  laps: 'кругов',
  noLaps: 'меньше круга',
  saysOne: (place) => `Пока никто не вышел. Номер ${place} скажет «раз».`,
  count: (turn, count, place) => `Ход ${turn}: считаем до ${count}, выходит номер ${place}.`,
  leaves: (turn) => `выходит на ${turn}-м ходу`,
  seat: 'место выходящего',
  seatIs: (start, way, seat, place) => [
    `Места отсчитаны от ${start} ${way}.`,
    `Значит, ${seat} — это номер ${place}.`,
  ],
};

export const words: Translated<RingWords> = { en, ru };
