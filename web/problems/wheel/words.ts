import { counted, grouped, type Translated } from '../../i18n/language.js';
import type { Values } from '../problem.js';

const stride = { n: '12', k: '4', s: '0' };
const shortCycle = { n: '12', k: '2', s: '0' };
const wrongStart = { n: '7', k: '2', s: '4', start: '6' };
const overflow = { n: '10^18', k: '10^17+2', s: '7' };

const en = {
  title: 'Wheel',
  rules:
    'A wheel has n bolts, numbered clockwise from 0. After tightening one you pass over k bolts, tightened or not, and tighten the next. All must be tightened, the red lock bolt s last.',
  input: 'An answer always exists.',
  source: '«Тролль-автомобилист», a Russian school olympiad problem',
  originalLimits: '{least} ≤ n ≤ {most}, k ≤ {most}',
  idea: 'Passing over k bolts is a stride of k + 1. After n strides you are back where you began, so the first bolt is one stride after the last, which is s. If n and k + 1 share a divisor, a bolt’s remainder by it never changes, and most bolts are never reached.',
  complexity: 'O(1). Tightening bolt by bolt is O(n) and earns 40 points.',
  fields: { n: 'bolts', k: 'passed over', s: 'lock bolt', start: 'try a first bolt' },
  turn: 'Tightened',
  click: 'A click on a bolt makes it the lock bolt.',
  question: 'Which bolt must be tightened first?',
  askNext: (done: string): string => `Tightened so far: ${done}. Which bolt is next?`,
  examples: [
    [stride, 'k against k + 1: passing over 4 bolts is a stride of 5'],
    [shortCycle, 'A stride of 3 never covers 12 bolts'],
    [wrongStart, 'A wrong first bolt brings the lock bolt too early'],
    [overflow, 'Going back n − 1 strides overflows 64 bits; one stride forward does not'],
  ] as [Values, string][],
  answer: 'First bolt',
  movesToLock: 'Moves from your first bolt to the lock bolt (should be n − 1)',
  never: 'it is never reached',
  states: { waiting: 'loose', done: 'tightened' },
  lock: (bolt: string): string => `lock bolt ${bolt}`,
  first: (bolt: string): string => `first bolt ${bolt}`,
  yourFirst: (bolt: string): string => `your first bolt ${bolt}`,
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
  stride: 'Stride',
  gcd: 'gcd',
  coversAll: 'every bolt is reached',
  coversPart: 'not every bolt is reached, so there is no answer',
};

const ru: typeof en = {
  title: 'Колесо',
  rules:
    'На колесе n болтов с номерами от 0 по часовой стрелке. Закрутив болт, пропускают k болтов, закрученных или нет, и закручивают следующий. Закрутить нужно все, а красную секретку s — последней.',
  input: 'Гарантируется, что ответ существует.',
  source: '«Тролль-автомобилист», задача школьной олимпиады',
  originalLimits: en.originalLimits,
  idea: 'Пропустить k болтов — значит шагнуть на k + 1. За n шагов мы возвращаемся в начало, поэтому первый болт стоит на один шаг дальше последнего, то есть секретки. Если у n и k + 1 есть общий делитель, остаток от деления номера болта на него не меняется, и до многих болтов не дойти.',
  complexity: 'O(1). Закручивание по одному болту работает за O(n) и набирает 40 баллов.',
  fields: { n: 'число болтов', k: 'пропускаем', s: 'секретка', start: 'начать с болта' },
  turn: 'Закручено',
  click: 'Щелчок по болту делает его секреткой.',
  question: 'Какой болт нужно закрутить первым?',
  askNext: (done) => `Уже закручены по порядку: ${done}. Какой болт следующий?`,
  examples: [
    [stride, 'k или k + 1: пропустить 4 болта — значит шагнуть на 5'],
    [shortCycle, 'Шагом 3 не обойти 12 болтов'],
    [wrongStart, 'Если начать не с того болта, секретка попадётся слишком рано'],
    [overflow, 'n − 1 шагов назад переполняют 64 бита, а один шаг вперёд — нет'],
  ],
  answer: 'Первый болт',
  movesToLock: 'Шагов от вашего болта до секретки (нужно n − 1)',
  never: 'до неё не дойти',
  states: { waiting: 'не закручен', done: 'закручен' },
  lock: (bolt) => `секретка ${bolt}`,
  first: (bolt) => `первый болт ${bolt}`,
  yourFirst: (bolt) => `ваш первый болт ${bolt}`,
  beforeFirst: 'Пока не закручен ни один болт.',
  firstTurn: (bolt) => `Первым закручиваем болт ${bolt}.`,
  move: (k, split, bolt) =>
    `Пропускаем ${counted(k, 'болт', 'болта', 'болтов')}${split} и закручиваем болт ${bolt}.`,
  lockLast: 'Это секретка, и она последняя.',
  lockEarly: (loose) => `Это секретка, но ещё рано: незакрученных болтов — ${grouped(loose)}.`,
  lockNotLast: 'Он последний, но это не секретка.',
  repeats: (bolt, missed) =>
    `Следующий шаг вернёт к болту ${bolt}, и ${counted(missed, 'болт останется незакрученным', 'болта останутся незакрученными', 'болтов останутся незакрученными')}.`,
  stride: 'Шаг',
  gcd: 'НОД',
  coversAll: 'обойдём все болты',
  coversPart: 'обойдём не все болты, ответа нет',
};

export const words: Translated<typeof en> = { en, ru };
