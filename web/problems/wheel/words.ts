import type { Translated } from '../../i18n/language.js';

const en = {
  title: 'Wheel',
  statement:
    'A wheel has n bolts, numbered clockwise from 0. After tightening one you pass over k bolts, tightened or not, and tighten the next. Every bolt must be tightened, and the red lock bolt s must be last. Which bolt comes first?',
  source: '«Тролль-автомобилист», a Russian school olympiad problem',
  originalLimits: '3 ≤ n ≤ 10¹⁸, k ≤ 10¹⁸',
  fields: { n: 'bolts', k: 'bolts passed over', s: 'lock bolt' },
  answer: 'First bolt',
  explanation:
    'A move goes k + 1 bolts on, and n moves lead back to where they began. So the first bolt is one move after the last: (s + k + 1) mod n.',
  whyNone:
    'If n and k + 1 have a common divisor, a move never changes the remainder of a bolt’s number by it. Bolts with other remainders are never reached.',
  lock: (bolt: string): string => `lock bolt ${bolt}`,
  first: (bolt: string): string => `first bolt ${bolt}`,
  moves: 'moves',
  turns: 'The numbers outside give the order of tightening.',
  firstMoves: (count: number): string => `the first ${count} moves`,
  neverReached: (count: string): string => `never reached: ${count}`,
  order: (bolts: string): string => `Order: ${bolts}`,
  cycle: (bolts: string): string => `The short cycle: ${bolts}`,
  band: 'The band is the whole wheel; its bolts are too many to draw one by one.',
};

const ru: typeof en = {
  title: 'Колесо',
  statement:
    'На колесе n болтов, пронумерованных по часовой стрелке с нуля. Закрутив болт, пропускают k болтов, закрученных или нет, и закручивают следующий. Закрутить нужно все, причём красную секретку s — последней. С какого болта начать?',
  source: '«Тролль-автомобилист», задача школьной олимпиады',
  originalLimits: en.originalLimits,
  fields: { n: 'число болтов', k: 'сколько пропускать', s: 'секретка' },
  answer: 'Первый болт',
  explanation:
    'Ход сдвигает на k + 1 болтов, а n ходов возвращают в начало. Значит, первый болт стоит на один ход дальше последнего: (s + k + 1) mod n.',
  whyNone:
    'Если у n и k + 1 есть общий делитель, ход не меняет остаток номера болта от деления на него. Болты с другими остатками недостижимы.',
  lock: (bolt) => `секретка ${bolt}`,
  first: (bolt) => `первый болт ${bolt}`,
  moves: 'ходы',
  turns: 'Числа снаружи — порядок закручивания.',
  firstMoves: (count) => `первые ${count} ходов`,
  neverReached: (count) => `недостижимых болтов: ${count}`,
  order: (bolts) => `Порядок: ${bolts}`,
  cycle: (bolts) => `Короткий цикл: ${bolts}`,
  band: 'Полоса — это всё колесо: болтов слишком много, чтобы рисовать каждый.',
};

export type Words = typeof en;

export const words: Translated<Words> = { en, ru };
