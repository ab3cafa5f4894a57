import type { Hints, Practice } from '../../packs/practice/problems.js';
import { mistakes } from './mistakes.js';
import { summary } from './summary.js';
import { workingOf } from './working.js';

const en: Hints = {
  hint: 'For each hall, find its last start up to minute t. When is its next one?',
};

const ru: Hints = {
  hint: 'Для каждого зала найдите последний сеанс, который начался не позже минуты t. Когда будет следующий?',
};

export const practice: Practice = { summary, workingOf, hints: { en, ru }, mistakes };
