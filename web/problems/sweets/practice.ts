import type { Hints, Practice } from '../../packs/practice/problems.js';
import { mistakes } from './mistakes.js';
import { summary } from './summary.js';
import { workingOf } from './working.js';

const en: Hints = {
  hint: 'Write the sweets down in the order of eating: 1, 1 + k, … On which turn does the last liked one go?',
  hintNext: 'Count to k clockwise from the last eaten sweet, and skip the eaten ones.',
  askNext: (done) => `Eaten so far: ${done}. Which sweet is next?`,
};

const ru: Hints = {
  hint: 'Выпишите конфеты в том порядке, в каком Аня их ест: 1, 1 + k, … На каком ходу съедена последняя любимая?',
  hintNext: 'Считайте до k по часовой стрелке от последней съеденной конфеты, пропуская съеденные.',
  askNext: (done) =>
    `${done.includes(',') ? 'Съедены конфеты' : 'Съедена конфета'} ${done}. Какая конфета следующая?`,
};

export const practice: Practice = { summary, workingOf, hints: { en, ru }, mistakes };
