import { counted, grouped, type Translated } from '../../core/i18n/language.js';

const en = {
  title: 'Sweets',
  sentence:
    '{n} sweets lie in a circle. Anya eats sweet\u00A01, ' +
    'and then every {k}-th of the rest, until no {liked:liked} sweet is left.',
  statement: {
    name: 'Anya’s sweets',
    story: [
      'Anya has laid n sweets in a circle and numbered them 1 to n clockwise. Some of them she likes.',
      'She begins with sweet 1, whether she likes it or not. ' +
        'After each sweet she counts k of the uneaten ones clockwise, ' +
        'starting from the next and going round as often as it takes, and eats the k-th.',
      'She stops as soon as no sweet that she likes is left. If she likes none to begin with, ' +
        'she eats nothing, not even sweet 1. How many sweets does she eat?',
    ],
    input:
      'The first line has the number of tests t. Each test takes two lines: n and k, ' +
      'and then a string of n characters, with 1 for each sweet that Anya likes and 0 for the others.',
    output: 'For each test, a line with the number of sweets eaten.',
  },
  source: 'Codeforces 1533C',
  originalLimits: 'k ≤ n, and at most {sweets} sweets in all tests together',
  fields: {
    n: 'sweets',
    k: 'to count',
    liked: 'liked sweets',
    bits: 'liked sweets',
  },
  hints: { liked: '000111 or 4-6' },
  reasons: {},
  keepAsPositions: 'Keep the same ones, as positions',
  useAsBits: 'Read it as a string of 0 and 1',
  useAsPosition: 'Read it as a position',
  labels: {},
  turn: 'Eaten',
  click: 'A click on a sweet likes or unlikes it.',
  question: 'How many sweets does Anya eat?',
  examples: [
    'Nothing liked: she does not eat even sweet 1',
    'Sweet 1 goes first, before any counting',
    'The count skips what is eaten',
    'Ranges take the problem to 10¹⁸ sweets',
  ],
  answer: 'Sweets eaten',
  inAll: 'eaten',
  states: { waiting: 'uneaten', done: 'eaten', share: 'eaten' },
  liked: 'liked',
  lastOne: 'the last liked one to go',
  place: 'last liked one’s place',
  addUp: 'Eaten on the earlier laps, plus those on this lap up to it:',
  beforeFirst: 'Nothing is eaten yet.',
  nothing: 'She likes none, so she eats none.',
  firstTurn: 'She eats sweet 1 without counting.',
  move: (k: string, left: bigint, sweet: bigint): string =>
    `With ${counted(left, 'sweet', 'sweets')} left, she counts ${k} and eats sweet ${grouped(sweet)}.`,
  stops: (eaten: bigint): string => `That was the last liked one: ${grouped(eaten)} eaten in all.`,
  goesOn: 'Some liked ones are still there.',
  stopped: 'But no liked one was left even before that.',
};

const ru: typeof en = {
  title: 'Конфеты',
  sentence:
    'По кругу лежат {n} конфет. Аня ест первую, а затем каждую {k}-ю из оставшихся, пока не кончатся {liked:любимые}.',
  statement: {
    name: 'Анины конфеты',
    story: [
      'Аня разложила по кругу n конфет и пронумеровала их от 1 до n по часовой стрелке. Некоторые из них — её любимые.',
      'Начинает она с конфеты 1, любимая та или нет. ' +
        'После каждой конфеты она отсчитывает по часовой стрелке k несъеденных, ' +
        'начиная со следующей и при необходимости заходя на новый круг, и съедает k-ю.',
      'Аня останавливается, как только любимых конфет не остаётся. ' +
        'Если их нет с самого начала, она не ест ничего, даже конфету 1. Сколько конфет она съест?',
    ],
    input:
      'В первой строке — число тестов t. Каждый тест занимает две строки: числа n и k, ' +
      'затем строка из n символов, где 1 означает любимую конфету, а 0 — любую другую.',
    output: 'Для каждого теста — строка с числом съеденных конфет.',
  },
  source: en.source,
  originalLimits: 'k ≤ n и не больше {sweets} конфет во всех тестах вместе',
  fields: {
    n: 'число конфет',
    k: 'считаем до k',
    liked: 'любимые',
    bits: 'любимые',
  },
  hints: { liked: '000111 или 4-6' },
  reasons: {
    'leading-zero':
      'номер не может начинаться с нуля, как «{text}». Возможно, это строка из 0 и 1.',
    'not-a-bit': '«{text}» — не 0 и не 1. В строке любимых конфет бывают только эти две цифры.',
    'unknown-label': 'имени «{text}» здесь нет. Напишите n, k и строку из 0 и 1.',
    'not-both': 'они заданы дважды: и номерами, и строкой из 0 и 1. Оставьте что-то одно.',
    'text-too-long':
      'текст больше предела в {limit} МиБ. Разбейте его или задайте любимые конфеты диапазонами.',
  },
  keepAsPositions: 'Записать те же конфеты номерами',
  useAsBits: 'Прочитать как строку из 0 и 1',
  useAsPosition: 'Прочитать как номер',
  labels: { n: '{n} конфет', k: 'считаем до {k}' },
  turn: 'Съедено',
  click: 'Щелчок по конфете отмечает её как любимую или снимает отметку.',
  question: 'Сколько конфет съест Аня?',
  examples: [
    'Любимых нет: она не съест даже первую конфету',
    'Конфету 1 она ест сразу, без счёта',
    'Съеденные конфеты при счёте пропускаются',
    'С диапазонами задача решается и для 10¹⁸ конфет',
  ],
  answer: 'Съедено конфет',
  inAll: 'съедено',
  states: { waiting: 'не съедена', done: 'съедена', share: 'съедено' },
  liked: 'любимая',
  lastOne: 'последняя из любимых',
  place: 'место любимой',
  addUp: 'Съедено на прежних кругах и на этом, включая её:',
  beforeFirst: 'Пока ничего не съедено.',
  nothing: 'Любимых конфет нет, поэтому она не съест ни одной.',
  firstTurn: 'Конфету 1 Аня съедает без счёта.',
  move: (k, left, sweet) =>
    `На столе ${counted(left, 'конфета', 'конфеты', 'конфет')}. ` +
    `Аня считает до ${k} и съедает конфету ${grouped(sweet)}.`,
  stops: (eaten) => `Это последняя любимая, всего съедено ${grouped(eaten)}.`,
  goesOn: 'Любимые ещё остались.',
  stopped: 'Но любимые кончились ещё раньше.',
};

export const words: Translated<typeof en> = { en, ru };
