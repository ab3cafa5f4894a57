import { counted, type Translated } from '../../../core/i18n/language.js';
import type { LessonWords, Step } from '../../../packs/learn/lesson.js';

type Text = Step['words'];

const en = {
  formula: [
    'gone(x) = ⌈(x − p) / k⌉;  x → x − gone(x);',
    'p → (p + k · gone(L) − L) mod (L − gone(L));',
    'answer = eaten before + gone(last end)',
  ],
  programs: {
    plain: {
      title: 'In a list',
      about: 'It makes up to n²/2 moves, which is few enough for n ≤ 5000.',
    },
    fast: {
      title: 'By laps',
      about:
        'It follows only the ends of the ranges. ' +
        'With a small k it takes n = 10¹⁸ too, if the string stops at its last 1.',
    },
  } as LessonWords['programs'],
  list: (k: bigint): Text => [
    'Keep the sweets in a list',
    'Write the sweets in a row, and cross out sweet 1. ' +
      `Write the rest again, count to ${k} from the next one, and cross that out. ` +
      'After the end of the row comes its start. Stop when no liked sweet is left.',
  ],
  predict: (k: bigint): Text => [
    'Your turn',
    `Count to ${k} from the next sweet on. Eaten ones do not count.`,
  ],
  next: 'Which sweet is eaten next?',
  inString: [
    'A first program',
    'The outer loop reads the tests. A string holds the sweets, and the remainder (%) takes the index round.',
  ] as Text,
  cost: [
    'What the list costs',
    'Each removal slides the whole tail along, up to n²/2 moves in all. ' +
      'For the 5000 sweets of the original problem that is quick, ' +
      'and the list is all that you need. But a list of 10¹⁸ sweets would not even fit in memory.',
  ] as Text,
  josephus: (others: bigint): Text => [
    'After sweet 1 it is Josephus',
    `Once sweet 1 is gone, the other ${others} are counted out like the people of the Josephus problem. ` +
      'What Anya likes never changes that order: it only tells her when to stop.',
  ],
  laps: (k: bigint): Text => [
    'Draw each lap as a row',
    `A lap passes over p of the row’s L sweets, takes the next, and from there on counts to ${k}. ` +
      'So of the first x it takes gone(x) = ⌈(x − p) / k⌉, rounded up. ' +
      'At first p = 0. If r sweets follow the last one eaten, ' +
      'they begin the next count, and the next row has p = (k − 1 − r) mod L, with its own L.',
  ],
  ends: [
    'Follow only the ends of the ranges',
    'Liked sweets that lay in a row still do, ' +
      'so a range is just two numbers: how many sweets lie before each of its ends. ' +
      'A lap turns each such x into x − gone(x), and a range whose ends meet is finished.',
  ] as Text,
  finish: (end: bigint, before: bigint, now: bigint): Text => [
    'The lap that empties the last range',
    'This lap takes all the liked sweets that are left, so she stops at the rightmost end, ' +
      `x = ${end}. She ate ${before} on earlier laps, and eats gone(x) = ${now} on this one.`,
  ],
  byLaps: [
    'The fast program',
    'One round of its loop is a whole lap. The length L is called left.',
  ] as Text,
  huge: (laps: bigint): Text => [
    'The same for 10¹⁸ sweets',
    'No step needed the sweets themselves, only L, p and the ends. ' +
      `A lap takes about a k-th of the row, so k · ln n laps are enough. Here she stops on lap ${laps}.`,
  ],
  asFlags: 'In the string, 1 is a liked sweet.',
  eats: (sweet: bigint): string => `She eats sweet ${sweet}.`,
  ate: (eaten: bigint): string => `She has eaten ${counted(eaten, 'sweet', 'sweets')}.`,
  programLap: (lap: number, left: bigint, taken: bigint): string =>
    `Lap ${lap} begins with left = ${left}, and takes ${taken}.`,
  wholeLap: (left: bigint): string => `The program has played the whole lap, so left = ${left}.`,
  eatenNow: 'eaten now',
  slides: 'slides left',
  slid: (moves: number): string => `Moves so far: ${moves}.`,
  sameAs: (sweet: bigint): string => `Sweet ${sweet} goes, as person ${sweet - 1n} would.`,
  range: 'a liked range',
};

const ru: typeof en = {
  formula: [
    'gone(x) = ⌈(x − p) / k⌉;  x → x − gone(x);',
    'p → (p + k · gone(L) − L) mod (L − gone(L));',
    'ответ = съедено раньше + gone(правый конец)',
  ],
  programs: {
    plain: {
      title: 'Со списком',
      about: 'Программа делает до n²/2 сдвигов, и при n ≤ 5000 это немного.',
      comments: [
        'У конфеты 1 индекс 0.',
        'После конца списка идёт его начало.',
        'Аня съедает эту конфету.',
        'Следующая встаёт на её место, с неё и считаем.',
        'Любимых больше нет.',
      ],
    },
    fast: {
      title: 'По кругам',
      about:
        'Программа следит только за концами отрезков. ' +
        'При небольшом k ей по силам и n = 10¹⁸, если оборвать строку на последней единице.',
      comments: [
        'Сколько из первых x съедено за круг, если пропущено p.',
        'Сколько конфет лежит перед каждым концом отрезка.',
        'Круги, на которых ничего не съедено, пропускаем.',
        'Это ответ, если круг окажется последним.',
        'Концы сдвигаются влево на число съеденных.',
        'Начатый счёт продолжится на следующем круге.',
        'Все отрезки съедены.',
      ],
    },
  },
  list: (k) => [
    'Выпишем конфеты в список',
    'Запишем конфеты в строку и вычеркнем первую. ' +
      `Перепишем оставшиеся, досчитаем до ${k}, начиная со следующей, и вычеркнем эту конфету. ` +
      'После конца строки идёт её начало. Остановимся, когда любимых не останется.',
  ],
  predict: (k) => [
    'Теперь вы',
    `Считайте до ${k}, начиная со следующей конфеты. Съеденные пропускаем.`,
  ],
  next: 'Какую конфету Аня съест следующей?',
  inString: [
    'Первая программа',
    'Внешний цикл читает тесты. Конфеты храним в строке, а остаток от деления (%) замыкает её в круг.',
  ],
  cost: [
    'Сколько времени уходит на удаления',
    'При каждом удалении сдвигается весь хвост списка, всего выходит до n²/2 сдвигов. ' +
      'В исходной задаче конфет не больше 5000, и такого решения достаточно. ' +
      'Но список из 10¹⁸ конфет даже не поместится в память.',
  ],
  josephus: (others) => [
    'После первой конфеты это считалка',
    `Когда конфета 1 съедена, остальные ${others} выбывают так же, как люди в задаче Иосифа Флавия. ` +
      'От Аниных вкусов этот порядок не зависит: они решают только, когда остановиться.',
  ],
  laps: (k) => [
    'Запишем каждый круг строкой',
    `В строке L конфет. Аня пропускает p из них, съедает следующую, а дальше — каждую ${k}-ю. ` +
      'Поэтому из первых x конфет она съест gone(x) = ⌈(x − p) / k⌉, с округлением вверх. ' +
      'Сначала p = 0. Если за последней съеденной лежат ещё r конфет, ' +
      'с них начинается новый счёт, и в следующей строке p = (k − 1 − r) mod L, уже с новым L.',
  ],
  ends: [
    'Следим только за концами отрезков',
    'Любимые конфеты, лежавшие подряд, так и лежат подряд. ' +
      'Поэтому отрезок задаётся двумя числами: сколько конфет лежит перед каждым его концом. ' +
      'За круг такое число x превращается в x − gone(x). Когда концы совпали, отрезок съеден.',
  ],
  finish: (end, before, now) => [
    'Последний круг',
    'На этом круге Аня съедает все оставшиеся любимые конфеты и останавливается у самого правого конца, ' +
      `x = ${end}. До этого она съела ${counted(before, 'конфету', 'конфеты', 'конфет')}, ` +
      `а теперь съест ещё gone(x) = ${now}.`,
  ],
  byLaps: [
    'Быстрая программа',
    'Один проход цикла — это целый круг. Длина L здесь называется left.',
  ],
  huge: (laps) => [
    'То же для 10¹⁸ конфет',
    'Сами конфеты нам ни разу не понадобились: только L, p и концы отрезков. ' +
      'За круг исчезает примерно k-я часть строки, поэтому хватает k · ln n кругов. ' +
      `Здесь Аня остановится на ${laps}-м круге.`,
  ],
  asFlags: 'Единицы в строке — это любимые конфеты.',
  eats: (sweet) => `Аня съедает конфету ${sweet}.`,
  ate: (eaten) => `Аня съела ${counted(eaten, 'конфету', 'конфеты', 'конфет')}.`,
  programLap: (lap, left, taken) =>
    `Круг ${lap} начинается при left = ${left} и забирает ${taken}.`,
  wholeLap: (left) => `Программа прошла круг до конца, поэтому left = ${left}.`,
  eatenNow: 'съедена сейчас',
  slides: 'сдвигается влево',
  slid: (moves) => `Всего сдвигов: ${moves}.`,
  sameAs: (sweet) => `Аня съедает конфету ${sweet}; в считалке вышел бы номер ${sweet - 1n}.`,
  range: 'отрезок любимых',
};

export const lessonWords: Translated<typeof en> = { en, ru };
