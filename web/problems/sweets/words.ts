import type { Translated } from '../../i18n/language.js';

const en = {
  title: 'Sweets',
  statement:
    'n sweets lie in a circle, numbered clockwise from 1, and Anya likes some of them. She eats sweet 1, then counts on through the uneaten ones and eats every k-th. She stops as soon as no liked sweet is left. How many does she eat?',
  source: 'Codeforces 1533C',
  originalLimits: 'k ≤ n, and at most 5000 sweets in all tests together',
  fields: {
    n: 'sweets',
    k: 'every k-th is eaten',
    liked: 'liked positions (4-6, 9); or type a string of 0 and 1',
    bits: 'a string of 0 and 1, with 1 for liked; or type positions',
  },
  answer: 'Sweets eaten',
  explanation:
    'The order of eating does not depend on what she likes. The answer is the turn on which the last liked sweet goes.',
  liked: 'liked',
  eaten: 'the path of eating',
  turns: 'The numbers outside give the order of eating.',
  firstEaten: (count: number): string => `the first ${count} eaten`,
  left: 'left uneaten',
  order: (sweets: string): string => `She eats: ${sweets}`,
  nothing: 'She likes none, so she eats none.',
  band: 'The band is the whole circle; its sweets are too many to draw one by one.',
};

const ru: typeof en = {
  title: 'Конфеты',
  statement:
    'По кругу лежат n конфет, пронумерованных по часовой стрелке с единицы; некоторые из них Аня любит. Она съедает конфету 1, а дальше считает оставшиеся и съедает каждую k-ю. Как только любимых не осталось, она останавливается. Сколько конфет она съест?',
  source: en.source,
  originalLimits: 'k ≤ n и не больше 5000 конфет во всех тестах вместе',
  fields: {
    n: 'число конфет',
    k: 'съедается каждая k-я',
    liked: 'номера любимых (4-6, 9); можно ввести строку из 0 и 1',
    bits: 'строка из 0 и 1, где 1 — любимая; можно ввести номера',
  },
  answer: 'Съедено конфет',
  explanation:
    'Порядок не зависит от того, какие конфеты любимые. Ответ — номер хода, на котором съедена последняя любимая.',
  liked: 'любимые',
  eaten: 'путь по съеденным',
  turns: 'Числа снаружи — в каком порядке съедены.',
  firstEaten: (count) => `первые ${count} съеденных`,
  left: 'остались',
  order: (sweets) => `Она съедает: ${sweets}`,
  nothing: 'Любимых конфет нет, поэтому она не съест ни одной.',
  band: 'Полоса — это весь круг: конфет слишком много, чтобы рисовать каждую.',
};

export type Words = typeof en;

export const words: Translated<Words> = { en, ru };
