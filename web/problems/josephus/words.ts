import { counted, type Translated } from '../../i18n/language.js';
import type { Values } from '../problem.js';

const everySecond = { n: '7', k: '2' };
const powerOfTwo = { n: '16', k: '2' };
const manyLaps = { n: '5', k: '7' };
const huge = { n: '10^18', k: '1000' };

const en = {
  title: 'Josephus',
  rules:
    'People 1 to n stand in a circle. Person 1 says “one”, the count goes on clockwise, and every k-th leaves.',
  source: 'the classic problem; in CSES 2163, k is one less than here',
  originalLimits: '',
  idea: 'When one person has left, the rest are the same problem on a smaller circle, turned by k. So the survivor’s seat, counted from 0, is J(1) = 0 and J(n) = (J(n − 1) + k) mod n. While the sum stays below n, the mod does nothing, and many steps can be taken at once.',
  complexity: 'O(n) step by step, and O(k log n) with the jumps.',
  fields: {
    n: 'people',
    k: 'every k-th leaves',
    m: 'who leaves m-th?',
    person: 'leaves when?',
  },
  turn: 'Turn',
  click: 'A click on a person asks when they leave.',
  question: 'Who is the last one left?',
  askNext: (done: string): string => `Gone so far: ${done}. Who leaves next?`,
  examples: [
    [everySecond, 'k against k + 1: every second leaves, so one is passed over'],
    [powerOfTwo, 'With k = 2 and a power of two, person 1 stays'],
    [manyLaps, 'k mod n will not do for k: the circle shrinks, and k = 2 gives another answer'],
    [huge, '10¹⁸ people take only some 35000 laps'],
  ] as [Values, string][],
  answer: 'Survivor',
  nth: (m: string): string => `Who leaves on turn ${m}`,
  turnOf: (person: string): string => `The turn on which person ${person} leaves`,
  states: { waiting: 'in the circle', done: 'gone' },
  survivor: 'survivor',
  onTurn: (m: string): string => `leaves on turn ${m}`,
  person: (person: string): string => `person ${person}`,
  beforeFirst: 'Nobody has left yet. Person 1 will say “one”.',
  move: (k: string, left: bigint, person: string): string =>
    `The ${counted(left, 'person', 'people')} in the circle count to ${k}, and person ${person} leaves.`,
  lastLeft: (person: string): string => `Only person ${person} is left: the survivor.`,
  everySecond: 'For k = 2, take the largest power of two out of n, double the rest and add 1:',
  download: 'Download the whole order',
  noDownload: 'The whole order can be downloaded for n up to 10⁷.',
};

const ru: typeof en = {
  title: 'Считалка',
  rules:
    'Люди с номерами от 1 до n стоят по кругу. Первый говорит «раз», счёт идёт по часовой стрелке, и каждый k-й выходит.',
  source: 'классическая задача Иосифа Флавия; в CSES 2163 k на единицу меньше, чем здесь',
  originalLimits: '',
  idea: 'Когда один вышел, остаётся та же задача на меньшем круге, повёрнутом на k. Поэтому место последнего, считая с нуля, равно J(1) = 0 и J(n) = (J(n − 1) + k) mod n. Пока сумма меньше n, остаток ничего не меняет, и много шагов можно сделать разом.',
  complexity: 'O(n) по одному шагу и O(k log n) с прыжками.',
  fields: {
    n: 'число людей',
    k: 'выходит k-й',
    m: 'кто выйдет m-м?',
    person: 'когда выйдет?',
  },
  turn: 'Ход',
  click: 'Щелчок по человеку покажет, когда он выйдет.',
  question: 'Кто останется последним?',
  askNext: (done) => `Уже вышли по порядку: ${done}. Кто выйдет следующим?`,
  examples: [
    [everySecond, 'k или k + 1: выходит каждый второй, то есть пропускают одного'],
    [powerOfTwo, 'При k = 2 и n, равном степени двойки, остаётся первый'],
    [manyLaps, 'Заменить k на k mod n нельзя: круг уменьшается, и при k = 2 ответ другой'],
    [huge, 'На 10¹⁸ человек хватает примерно 35000 кругов'],
  ],
  answer: 'Последним останется',
  nth: (m) => `Кто выйдет на ходу ${m}`,
  turnOf: (person) => `На каком ходу выйдет номер ${person}`,
  states: { waiting: 'в круге', done: 'вышел' },
  survivor: 'последний',
  onTurn: (m) => `выйдет на ходу ${m}`,
  person: (person) => `номер ${person}`,
  beforeFirst: 'Пока никто не вышел. Первый скажет «раз».',
  move: (k, left, person) =>
    `В круге ${counted(left, 'человек', 'человека', 'человек')}. Отсчитываем ${k}, выходит номер ${person}.`,
  lastLeft: (person) => `Последним остался номер ${person}.`,
  everySecond: 'При k = 2 вычтите из n наибольшую степень двойки, удвойте остаток и прибавьте 1:',
  download: 'Скачать весь порядок',
  noDownload: 'Весь порядок можно скачать при n до 10⁷.',
};

export const words: Translated<typeof en> = { en, ru };
