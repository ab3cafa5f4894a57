import { counted, grouped, type Translated } from '../../i18n/language.js';
import type { Values } from '../problem.js';

const nothingLiked = { n: '7', k: '3', bits: '0000000' };
const firstLiked = { n: '7', k: '3', bits: '1000000' };
const skipping = { n: '12', k: '5', liked: '2' };
const huge = { n: '10^18', k: '3', liked: '4-6, 9' };

const en = {
  title: 'Sweets',
  rules:
    'n sweets lie in a circle, numbered clockwise from 1, and Anya likes some. She eats sweet 1, then counts on through the uneaten ones and eats every k-th, until no liked sweet is left.',
  input: 'There are t tests, and in each a 1 marks a liked sweet.',
  source: 'Codeforces 1533C',
  originalLimits: 'k ≤ n, and at most {sweets} sweets in all tests together',
  idea: 'The order of eating does not depend on what she likes, so the answer is the turn on which the last liked sweet goes. Keep the uneaten sweets in a list. When the one at index i is removed, the next slides into its place, and the k-th from there is at (i + k − 1) mod the new length.',
  complexity:
    'O(n²) with a list, which is enough for n ≤ 5000. This page follows only the ends of the liked ranges, for about k·ln n laps.',
  fields: {
    n: 'sweets',
    k: 'every k-th is eaten',
    liked: 'which she likes',
    bits: '1 for each liked sweet',
  },
  hints: { liked: 'type 000111 or 4-6, 9' },
  keepAsPositions: 'Keep the same ones, as positions',
  useAsBits: 'Read it as a string of 0 and 1',
  useAsPosition: 'Read it as a position',
  turn: 'Eaten',
  click: 'A click on a sweet likes or unlikes it.',
  question: 'How many sweets does Anya eat?',
  askNext: (done: string): string => `Eaten so far: ${done}. Which sweet is next?`,
  examples: [
    [nothingLiked, 'Nothing liked: she does not eat even sweet 1'],
    [firstLiked, 'Sweet 1 goes first, before any counting'],
    [skipping, 'The count skips what is eaten'],
    [huge, 'Ranges take the problem to 10¹⁸ sweets'],
  ] as [Values, string][],
  answer: 'Sweets eaten',
  states: { waiting: 'uneaten', done: 'eaten' },
  liked: 'liked',
  beforeFirst: 'Nothing is eaten yet.',
  nothing: 'She likes none, so she eats none.',
  firstTurn: 'She eats sweet 1 without counting.',
  move: (k: string, left: bigint, sweet: bigint): string =>
    `With ${counted(left, 'sweet', 'sweets')} left, she counts ${k} and eats sweet ${grouped(sweet)}.`,
  firstLap: 'It goes on the first lap, which takes sweets 1, 1 + k, 1 + 2k, …, so its turn is:',
  stops: 'That was the last liked one, so she stops.',
  lastLiked: (turn: string): string =>
    `And so on, until the last liked sweet goes on turn ${turn}.`,
};

const ru: typeof en = {
  title: 'Конфеты',
  rules:
    'По кругу лежат n конфет с номерами от 1 по часовой стрелке; некоторые Аня любит. Она съедает конфету 1, а дальше считает оставшиеся и съедает каждую k-ю, пока не кончатся любимые.',
  input: 'Дано t тестов; единицами в строке отмечены любимые конфеты.',
  source: en.source,
  originalLimits: 'k ≤ n и не больше {sweets} конфет во всех тестах вместе',
  idea: 'Порядок не зависит от того, какие конфеты любимые, поэтому ответ — номер хода, на котором съедена последняя любимая. Будем хранить оставшиеся конфеты в списке. После удаления конфеты с индексом i на её место встаёт следующая, а k-я от неё имеет индекс i + k − 1 по модулю новой длины.',
  complexity:
    'O(n²) со списком, и при n ≤ 5000 этого хватает. Эта страница следит только за концами любимых диапазонов, примерно k·ln n кругов.',
  fields: {
    n: 'число конфет',
    k: 'ест каждую k-ю',
    liked: 'номера любимых',
    bits: '1 — любимая конфета',
  },
  hints: { liked: 'можно 000111 или 4-6, 9' },
  keepAsPositions: 'Оставить те же, записав номерами',
  useAsBits: 'Прочитать как строку из 0 и 1',
  useAsPosition: 'Прочитать как номер',
  turn: 'Съедено',
  click: 'Щелчок по конфете делает её любимой или нелюбимой.',
  question: 'Сколько конфет съест Аня?',
  askNext: (done) => `Уже съедены по порядку: ${done}. Какая конфета следующая?`,
  examples: [
    [nothingLiked, 'Любимых нет: она не съест даже первую конфету'],
    [firstLiked, 'Конфету 1 она ест сразу, без счёта'],
    [skipping, 'Съеденные конфеты при счёте пропускаются'],
    [huge, 'С диапазонами задача решается и для 10¹⁸ конфет'],
  ],
  answer: 'Съедено конфет',
  states: { waiting: 'не съедена', done: 'съедена' },
  liked: 'любимая',
  beforeFirst: 'Пока ничего не съедено.',
  nothing: 'Любимых конфет нет, поэтому она не съест ни одной.',
  firstTurn: 'Конфету 1 Аня съедает без счёта.',
  move: (k, left, sweet) =>
    `На столе ${counted(left, 'конфета', 'конфеты', 'конфет')}. Аня отсчитывает ${k} и съедает конфету ${grouped(sweet)}.`,
  firstLap:
    'Это ещё первый круг: на нём идут конфеты 1, 1 + k, 1 + 2k, …, поэтому номер хода равен',
  stops: 'Это была последняя любимая.',
  lastLiked: (turn) => `И так далее: последнюю любимую она съест на ходу ${turn}.`,
};

export const words: Translated<typeof en> = { en, ru };
