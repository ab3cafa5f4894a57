import { counted, type Translated } from '../../core/i18n/language.js';

const en = {
  title: 'Josephus',
  sentence:
    '{n} people stand in a circle. The count goes round from person\u00A01, and every {k}-th leaves.',
  statement: {
    name: 'The Josephus problem',
    story: [
      'Josephus and his friends, n people in all, stand in a circle and are numbered 1 to n clockwise. ' +
        'They count out: person 1 says “one”, the next says “two”, and so on. ' +
        'Whoever says k leaves the circle, and the next person starts again from “one”.',
      'This goes on until one person is left, and Josephus wants that to be him. Where should he stand?',
    ],
    input: 'One line with two integers n and k, both at least 1.',
    output: 'The number of the person who is left.',
    remark: 'The limits and the tests are ours.',
  },
  source: 'the classic problem; in CSES 2163, k is one less than here',
  fields: {
    n: 'people',
    k: 'to count',
    m: 'who leaves m-th?',
    person: 'when does this person leave?',
  },
  labels: {},
  turn: 'Turn',
  click: 'A click on a person asks when they leave.',
  question: 'Who is the last one left?',
  examples: [
    'k against k + 1: every second leaves, so one is passed over',
    'With k = 2 and a power of two, person 1 stays',
    'k mod n will not do for k: the circle shrinks, and k = 2 gives another answer',
    '10¹⁸ people take only some 35000 laps',
  ],
  answer: 'Survivor',
  nth: (m: string): string => `Who leaves on turn ${m}`,
  turnOf: (person: string): string => `The turn on which person ${person} leaves`,
  lastTurn: (m: string): string => `Nobody leaves on turn ${m}: the one who is left is`,
  stays: (person: string): string => `Person ${person} stays to the end, which counts as turn`,
  states: { waiting: 'in the circle', done: 'gone', share: 'gone' },
  survivor: 'survivor',
  place: 'survivor’s place',
  backUp: [
    'Go back up from place 1. On its left, put one back',
    'after every k − 1 who stayed. The top place is the answer.',
  ],
  onTurn: (m: string): string => `leaves on turn ${m}`,
  person: (person: string, turn: string): string =>
    `person ${person}${turn && ` leaves on turn ${turn}`}`,
  beforeFirst: 'Nobody has left yet. Person 1 will say “one”.',
  move: (k: string, left: bigint, person: string): string =>
    `The ${counted(left, 'person', 'people')} in the circle count to ${k}, and person ${person} leaves.`,
  lastLeft: (person: string): string => `Only person ${person} is left: the survivor.`,
};

const ru: typeof en = {
  title: 'Считалка',
  sentence: 'По кругу стоят {n} человек. Счёт начинается с первого, и каждый {k}-й выходит.',
  statement: {
    name: 'Задача Иосифа Флавия',
    story: [
      'Иосиф и его друзья, всего n человек, встали в круг и пронумеровались от 1 до n по часовой стрелке. ' +
        'Они считаются: первый говорит «раз», следующий — «два» и так далее. ' +
        'Тот, кто назвал число k, выходит из круга, а его сосед снова говорит «раз».',
      'Так продолжается, пока не останется один человек, и Иосиф хочет им оказаться. На какое место ему встать?',
    ],
    input: 'В одной строке два целых числа n и k, оба не меньше 1.',
    output: 'Номер того, кто останется.',
    remark: 'Ограничения и тесты наши.',
  },
  source: 'классическая задача Иосифа Флавия; в CSES 2163 k на единицу меньше, чем здесь',
  fields: {
    n: 'число людей',
    k: 'выходит каждый k-й',
    m: 'номер хода',
    person: 'номер человека',
  },
  labels: {
    n: '{n} человек',
    k: 'выходит каждый {k}-й',
    m: 'кто выйдет {m}-м?',
    person: '{person:когда выйдет этот человек?}',
  },
  turn: 'Ход',
  click: 'Щелчок по человеку покажет, когда он выйдет.',
  question: 'Кто останется последним?',
  examples: [
    'k или k + 1: выходит каждый второй, то есть пропускают одного',
    'При k = 2 и n, равном степени двойки, остаётся первый',
    'Заменить k на k mod n нельзя: круг уменьшается, и при k = 2 ответ другой',
    'На 10¹⁸ человек хватает примерно 35 тысяч кругов',
  ],
  answer: 'Последним останется',
  nth: (m) => `На ${m}-м ходу выйдет номер`,
  turnOf: (person) => `Ход, на котором выйдет номер ${person}`,
  lastTurn: (m) => `На ${m}-м ходу никто не выходит, остаётся номер`,
  stays: (person) => `Номер ${person} остаётся до конца. Считаем, что это ход`,
  states: { waiting: 'в круге', done: 'вышел', share: 'вышло' },
  survivor: 'остаётся последним',
  place: 'место уцелевшего',
  backUp: [
    'Идём снизу вверх и слева от него возвращаем по одному',
    'через каждые k − 1 человек. Верхнее место и есть ответ.',
  ],
  onTurn: (m) => `выйдет на ${m}-м ходу`,
  person: (person, turn) => `номер ${person}${turn && ` выходит на ${turn}-м ходу`}`,
  beforeFirst: 'Пока никто не вышел. Первый скажет «раз».',
  move: (k, left, person) =>
    `В круге ${counted(left, 'человек', 'человека', 'человек')}. Считаем до ${k}, выходит номер ${person}.`,
  lastLeft: (person) => `Последним остался номер ${person}.`,
};

export const words: Translated<typeof en> = { en, ru };
