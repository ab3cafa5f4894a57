// {key} is a number, a letter or a sum such as k + 1, so no noun has to agree with it.
import type { Translated } from '../../../core/i18n/language.js';

const en = {
  places: 'A ring has {n} places, numbered clockwise from {first}. You begin on place {start}.',
  step: 'Each move is a step of {steps} clockwise.',
  steps: 'The moves are steps of {steps} clockwise, in that order, and then the list repeats.',
  stepsBack: 'A negative step goes anticlockwise.',
  afterOne: 'Where are you after one move?',
  afterMany: 'Where are you after {moves} moves?',
  fewest: 'What are the fewest moves after which you are on place {to}?',
  people:
    'A circle has {n} people, numbered clockwise from {first}. ' +
    'Number {start} says “one”, and the count goes clockwise.',
  count: 'Whoever says {steps} leaves, and the next person begins again from one.',
  counts:
    'The counts go up to {steps} in turn, and then the list repeats. ' +
    'Whoever is counted last leaves, and the next person begins again from one.',
  countsBack: 'A negative count goes anticlockwise, from the last leaver’s neighbour on that side.',
  survivor: 'Who is the last one left?',
  leaver: 'Who leaves on turn {moves}?',
  order: 'In what order do they all leave?',
  line: ['one integer', 'two integers', 'three integers', 'four integers', 'five integers'].map(
    (integers) => `One line with ${integers}`,
  ),
  reads: {
    '': '{letter}, {name}',
    '-1': '{letter}, one less than {name}',
    '+1': '{letter}, one more than {name}',
  },
  names: {
    n: 'the number of places',
    first: 'the first number',
    start: 'the start',
    steps: 'the step',
    moves: 'the number of moves',
    to: 'the goal',
  },
  outNames: {
    n: 'the number of people',
    start: 'who begins',
    steps: 'the count',
    moves: 'the turn',
  },
  outputs: {
    place: 'One integer: the number that is asked for.',
    moves: 'One integer: the fewest moves, which may be 0. Print -1 if the goal is never reached.',
    order: 'All the numbers in the order of leaving, with spaces or line ends between them.',
  },
};

const ru: typeof en = {
  places:
    'Места на круге пронумерованы по часовой стрелке с {first}, всего их {n}. Вы стоите на месте {start}.',
  step: 'Каждый ход — это шаг на {steps} по часовой стрелке.',
  steps: 'Ходы — это шаги по часовой стрелке на {steps}, по порядку; потом список повторяется.',
  stepsBack: 'Отрицательный шаг идёт против часовой стрелки.',
  afterOne: 'Где вы окажетесь после одного хода?',
  afterMany: 'Всего ходов {moves}. Где вы окажетесь?',
  fewest: 'Через какое наименьшее число ходов вы окажетесь на месте {to}?',
  people:
    'Люди в круге пронумерованы по часовой стрелке с {first}, всего их {n}. ' +
    'Номер {start} говорит «раз», и счёт идёт по часовой стрелке.',
  count: 'Кто назвал число {steps}, выходит, а следующий снова говорит «раз».',
  counts:
    'Считают по очереди до {steps}; потом список повторяется. ' +
    'На ком счёт кончился, тот выходит, а следующий снова говорит «раз».',
  countsBack:
    'Счёт с минусом идёт против часовой стрелки, и начинает его сосед вышедшего с той же стороны.',
  survivor: 'Кто останется последним?',
  leaver: 'Кто выйдет на ходу номер {moves}?',
  order: 'В каком порядке выйдут все?',
  line: [
    'одно целое число',
    'два целых числа',
    'три целых числа',
    'четыре целых числа',
    'пять целых чисел',
  ].map((integers) => `В единственной строке ${integers}`),
  reads: {
    '': '{letter} — {name}',
    '-1': '{letter} — {name} минус один',
    '+1': '{letter} — {name} плюс один',
  },
  names: {
    n: 'число мест',
    first: 'первый номер',
    start: 'место старта',
    steps: 'шаг',
    moves: 'число ходов',
    to: 'цель',
  },
  outNames: {
    n: 'число людей',
    start: 'номер начинающего',
    steps: 'длина счёта',
    moves: 'номер хода',
  },
  outputs: {
    place: 'Одно целое число — искомый номер.',
    moves:
      'Одно целое число — наименьшее число ходов, возможно 0. Если до цели не дойти, выведите -1.',
    order: 'Все номера в порядке выбывания, через пробел или с новой строки.',
  },
};

export const statementWords: Translated<typeof en> = { en, ru };
