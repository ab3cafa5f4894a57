import type { Hints, Practice } from '../../packs/practice/problems.js';
import { mistakes } from './mistakes.js';
import { summary } from './summary.js';
import { workingOf } from './working.js';

const en: Hints = {
  hint: 'After n moves the troll is back where he began. Where does one more move from the lock bolt lead?',
  hintNext:
    'Go clockwise from the last tightened bolt. Pass over k bolts, tightened ones too, and take the one after them.',
  askNext: (done) => `Tightened so far: ${done}. Which bolt is next?`,
};

const ru: Hints = {
  hint: 'Через n шагов тролль вернётся туда, откуда начал. Куда приведёт ещё один шаг после секретки?',
  hintNext:
    'Идите по часовой стрелке от последнего закрученного болта. ' +
    'Пропустите k болтов, считая и закрученные, и возьмите следующий.',
  askNext: (done) =>
    `${done.includes(',') ? 'Закручены болты' : 'Закручен болт'} ${done}. Какой болт следующий?`,
};

export const practice: Practice = { summary, workingOf, hints: { en, ru }, mistakes };
