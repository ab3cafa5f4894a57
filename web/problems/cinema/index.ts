import type { Clock } from '../../core/engine.js';
import { grouped } from '../../i18n/language.js';
import { type Figure, numbers, type Problem } from '../problem.js';
import { clocksScene } from './clocks.js';
import { type Words, words } from './words.js';

const maxListedWaits = 12;

function figure(clocks: Clock[], wait: bigint, say: Words): Figure {
  const waits = clocks.slice(0, maxListedWaits).map((clock) => grouped(clock.wait));
  if (clocks.length > maxListedWaits) waits.push('…');
  return {
    scene: clocksScene(clocks, wait, say),
    legend: [
      { colour: 'accent', text: say.shown },
      { colour: 'good', text: say.soonest(clocks.findIndex((clock) => clock.wait === wait) + 1) },
    ],
    caption: [say.waits(waits.join(', ')), say.clocks],
  };
}

export const cinema: Problem = {
  id: 'cinema',
  words,
  fields: [
    { key: 'periods', kind: 'numbers' },
    { key: 'offsets', kind: 'numbers', whenEmpty: 'optional' },
    { key: 't', kind: 'number' },
  ],
  sample: { periods: '3, 7', t: '10' },
  report(read, ask, language) {
    const say = words[language];
    const input = [read.periods ?? '', read.offsets ?? '', ...numbers(read, 't')] as const;
    const wait = ask('cinemaWait', ...input);
    const together = ask('cinemaNextTogether', ...input);
    const picture = ask('cinemaPicture', ...input).value;
    return {
      answers: [
        { id: 'wait', label: say.answer, task: wait },
        { id: 'nextTogether', label: say.together, task: together, none: say.never },
      ],
      explanation: say.explanation,
      figure: picture && figure(picture.clocks, wait.value ?? 0n, say),
      outsideOriginal: picture?.outsideOriginal,
    };
  },
};
