import type { Translated } from '../../i18n/language.js';

const en = {
  title: 'Josephus',
  statement:
    'People 1 to n stand in a circle. Person 1 says “one”, the count goes on clockwise, and every k-th leaves. Who is the last one left?',
  source: 'the classic problem; in CSES 2163, k is one less than here',
  originalLimits: '',
  fields: {
    n: 'people',
    k: 'every k-th leaves',
    m: 'who leaves m-th?',
    person: 'when does this person leave?',
  },
  answer: 'Survivor',
  nth: (m: string): string => `Who leaves on turn ${m}`,
  turnOf: (person: string): string => `The turn on which person ${person} leaves`,
  explanation:
    'When one person has left, the rest are the same problem with a smaller circle, turned by k. Counting seats from 0, J(1) = 0 and J(n) = (J(n − 1) + k) mod n.',
  survivor: (person: string): string => `survivor ${person}`,
  onTurn: (m: string, person: string): string => `on turn ${m}: ${person}`,
  person: (person: string): string => `person ${person}`,
  leaving: 'the path of the count',
  turns: 'The numbers outside give the order of leaving.',
  firstLeaving: (count: number): string => `the first ${count} to leave`,
  order: (people: string): string => `Order of leaving: ${people}`,
  band: 'The band is the whole circle; its people are too many to draw one by one.',
  download: 'Download the whole order',
  noDownload: 'The whole order can be downloaded for n up to 10⁷.',
};

const ru: typeof en = {
  title: 'Считалка',
  statement:
    'Люди с номерами от 1 до n стоят по кругу. Первый говорит «раз», счёт идёт по часовой стрелке, и каждый k-й выходит. Кто останется последним?',
  source: 'классическая задача Иосифа Флавия; в CSES 2163 k на единицу меньше, чем здесь',
  originalLimits: '',
  fields: {
    n: 'число людей',
    k: 'выходит каждый k-й',
    m: 'кто выйдет m-м?',
    person: 'когда выйдет этот человек?',
  },
  answer: 'Последним останется номер',
  nth: (m) => `Кто выйдет на ходу ${m}`,
  turnOf: (person) => `На каком ходу выйдет человек ${person}`,
  explanation:
    'Когда один вышел, остаётся та же задача на меньшем круге, повёрнутом на k. Если нумеровать места с нуля, J(1) = 0 и J(n) = (J(n − 1) + k) mod n.',
  survivor: (person) => `последний: № ${person}`,
  onTurn: (m, person) => `${m}-м выйдет № ${person}`,
  person: (person) => `человек ${person}`,
  leaving: 'путь счёта',
  turns: 'Числа снаружи — порядок выхода.',
  firstLeaving: (count) => `первые ${count} вышедших`,
  order: (people) => `Порядок выхода: ${people}`,
  band: 'Полоса — это весь круг: людей слишком много, чтобы рисовать каждого.',
  download: 'Скачать весь порядок',
  noDownload: 'Весь порядок можно скачать при n до 10⁷.',
};

export type Words = typeof en;

export const words: Translated<Words> = { en, ru };
