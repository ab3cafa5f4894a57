import type { Hints, Practice } from '../../packs/practice/problems.js';
import { mistakes } from './mistakes.js';
import { summary } from './summary.js';
import { workingOf } from './working.js';

const en: Hints = {
  hint: 'Cross out every k-th of those who are left. If n is large, try n = 1, 2, 3, … and see how the answer moves.',
  hintNext: 'Count to k clockwise from the last to leave, and skip those who are gone.',
  askNext: (done) => `Gone so far: ${done}. Who leaves next?`,
};

const ru: Hints = {
  hint:
    'Вычёркивайте каждого k-го из оставшихся. ' +
    'Если n велико, переберите n = 1, 2, 3, … и посмотрите, как меняется ответ.',
  hintNext:
    'Считайте до k по часовой стрелке от последнего вышедшего, пропуская тех, кто уже вышел.',
  askNext: (done) =>
    `${done.includes(',') ? 'Вышли номера' : 'Вышел номер'} ${done}. Кто выйдет следующим?`,
};

export const practice: Practice = { summary, workingOf, hints: { en, ru }, mistakes };
