import type { Form, Question } from '../../../packs/classroom/teacher/posing/outline.js';
import { examples } from './examples.js';

type Row = Question['rows'][number];

const row = (key: string, en: string, ru: string, whenEmpty?: Row['whenEmpty']): Row => ({
  key,
  label: { en, ru },
  ...(whenEmpty && { whenEmpty }),
});

const firstPlace = { en: 'the first place', ru: 'первое место' };
const first = row('first', 'First number', 'Первый номер', {
  en: '1, or type 0',
  ru: '1 или введите 0',
});
const walk = [
  row('n', 'Places', 'Число мест'),
  row('start', 'Start', 'Старт', firstPlace),
  row('steps', 'Step', 'Шаг'),
];
const out = [
  row('n', 'People', 'Число людей'),
  row('start', 'Who begins', 'Кто начинает', firstPlace),
  row('steps', 'Count', 'Счёт'),
];

export const form: Form = {
  questions: [
    {
      name: { en: 'Where a walk round the ring ends', ru: 'Где закончится обход круга' },
      keys: { asks: 'place' },
      rows: [...walk, row('moves', 'Moves', 'Число ходов'), first],
    },
    {
      name: { en: 'The fewest moves to a goal', ru: 'Наименьшее число ходов до цели' },
      keys: { asks: 'moves' },
      rows: [...walk, row('to', 'Goal', 'Цель'), first],
    },
    {
      name: {
        en: 'Counting out: who is left, or leaves on a turn',
        ru: 'Считалка: кто останется или выйдет на ходу',
      },
      keys: { rule: 'out', asks: 'place' },
      rows: [
        ...out,
        row('moves', 'Turn', 'Ход', { en: 'the last one left', ru: 'кто останется' }),
        first,
      ],
    },
    {
      name: { en: 'Counting out: the whole order', ru: 'Считалка: весь порядок выбывания' },
      keys: { rule: 'out', asks: 'order' },
      rows: [...out, first],
    },
  ],
  blank: { asks: 'place', reads: 'n,steps,moves', bounds: 'n:1..1000,steps:1..1000,moves:1..1000' },
  examples,
  onRing: ['start', 'to'],
  shifted: 'steps',
};
