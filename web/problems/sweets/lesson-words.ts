import type { Translated } from '../../i18n/language.js';
import type { LessonWords, Step } from '../problem.js';

type Text = Step['words'];

const en = {
  formula: [
    'gone(x) = ⌈(x − p) / k⌉;',
    'x → x − gone(x);',
    'p → (p + k · gone(L) − L) mod (L − gone(L));',
    'answer = eaten before + gone(last end)',
  ],
  plain: 'The list: O(n²), which is enough for n ≤ 5000.',
  fast: 'The ends of r ranges: O(r · k log n). It takes n = 10¹⁸ too, if the string stops at its last 1.',
  list: [
    'Keep the sweets in a list',
    'Start at index i = 0, and remove a sweet on each turn until no liked one is left. The next sweet slides into the gap and counts as “one”, so the new index is (i + k − 1) mod the new length.',
  ] as Text,
  cost: [
    'What the list costs',
    'Each removal slides the whole tail along, up to n²/2 moves in all. That is fine for n = 5000, but a list of 10¹⁸ sweets would not even fit in memory.',
  ] as Text,
  josephus: (n: bigint): Text => [
    'After sweet 1 it is Josephus',
    `Once sweet 1 is gone, the other ${n - 1n} are counted out like the people of the Josephus problem. What Anya likes never changes that order: it only tells her when to stop.`,
  ],
  laps: (k: bigint): Text => [
    'Draw each lap as a row',
    `A lap passes over p of the row’s L sweets and then takes one in every ${k}, so of the first x it takes gone(x) = ⌈(x − p) / k⌉, rounded up. At first p = 0; after that, p is how far the last count runs past the end of the row.`,
  ],
  ends: [
    'Follow only the ends of the ranges',
    'Liked neighbours stay neighbours, so a range is just two numbers: how many sweets lie before each of its ends. A lap turns each such x into x − gone(x), and a range whose ends meet is finished.',
  ] as Text,
  finish: (before: bigint, now: bigint): Text => [
    'The lap that empties the last range',
    `On this lap every liked sweet goes, so the last of them is the one at the rightmost end x. She ate ${before} on earlier laps and eats gone(x) = ${now} on this one.`,
  ],
  huge: [
    'The same for 10¹⁸ sweets',
    'No step needed the sweets themselves, only the length L, p and the ends. Each lap takes a k-th of the row, so there are about k · ln n laps: for k = 3, about a hundred.',
  ] as Text,
  eatenNow: 'eaten now',
  slides: 'slides left',
  slid: (moves: number): string => `Moves so far: ${moves}.`,
  sameAs: (sweet: bigint): string => `Sweet ${sweet} goes, as person ${sweet - 1n} would.`,
  range: 'a liked range',
};

const ru: typeof en & LessonWords = {
  formula: [
    'gone(x) = ⌈(x − p) / k⌉;',
    'x → x − gone(x);',
    'p → (p + k · gone(L) − L) mod (L − gone(L));',
    'ответ = съедено раньше + gone(правый конец)',
  ],
  plain: 'Список: O(n²), и при n ≤ 5000 этого хватает.',
  fast: 'Концы r отрезков: O(r · k log n). Справится и с n = 10¹⁸, если оборвать строку на последней единице.',
  comments: {
    plain: ['Следующая конфета встаёт на место съеденной и считается первой.'],
    fast: [
      'Сколько из первых x конфет съедает круг, который пропускает p конфет.',
      'Отрезок любимых: сколько конфет лежит перед каждым его концом.',
      'Верно, если этот круг окажется последним.',
      'Недосчитанное переходит на следующий круг.',
    ],
  },
  list: [
    'Храним конфеты в списке',
    'Начинаем с индекса i = 0 и удаляем по конфете за ход, пока есть любимые. Следующая конфета встаёт на освободившееся место и считается первой, поэтому новый индекс — (i + k − 1) по модулю новой длины.',
  ],
  cost: [
    'Чего стоит список',
    'Каждое удаление сдвигает весь хвост, всего до n²/2 сдвигов. При n = 5000 это немного, но список из 10¹⁸ конфет даже не поместится в память.',
  ],
  josephus: (n) => [
    'После первой конфеты это считалка',
    `Когда конфета 1 съедена, остальные (их ${n - 1n}) выбывают так же, как люди в задаче Иосифа Флавия. От Аниных вкусов этот порядок не зависит: они решают только, когда остановиться.`,
  ],
  laps: (k) => [
    'Нарисуем каждый круг строкой',
    `Круг пропускает p из L конфет строки и дальше забирает каждую ${k}-ю, поэтому из первых x уходит gone(x) = ⌈(x − p) / k⌉, с округлением вверх. Сначала p = 0, а потом p — это то, на сколько последний счёт вышел за конец строки.`,
  ],
  ends: [
    'Следим только за концами отрезков',
    'Любимые соседки остаются соседками, поэтому отрезок — это два числа: сколько конфет лежит перед каждым его концом. За круг каждое такое x превращается в x − gone(x), а отрезок, у которого концы сошлись, съеден.',
  ],
  finish: (before, now) => [
    'Круг, на котором исчезает последний отрезок',
    `На этом круге уходят все любимые конфеты, и последняя из них лежит у самого правого конца x. На прошлых кругах съедено ${before}, а на этом — gone(x) = ${now}.`,
  ],
  huge: [
    'То же для 10¹⁸ конфет',
    'Сами конфеты нам ни разу не понадобились: только длина L, p и концы. Круг забирает k-ю часть строки, поэтому кругов около k · ln n: при k = 3 примерно сотня.',
  ],
  eatenNow: 'съедена сейчас',
  slides: 'сдвигается влево',
  slid: (moves) => `Всего сдвигов: ${moves}.`,
  sameAs: (sweet) => `Уходит конфета ${sweet}, как ушёл бы номер ${sweet - 1n}.`,
  range: 'отрезок любимых',
};

export const lessonWords: Translated<typeof en & LessonWords> = { en, ru };
