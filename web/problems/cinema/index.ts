import type { Clock } from '../../core/engine.js';
import { grouped } from '../../i18n/language.js';
import { type Figure, numbers, type Problem } from '../problem.js';
import { clocksScene } from './clocks.js';
import { type Words, words } from './words.js';

const maxListed = 12;

function listed(items: (bigint | number)[]): string {
  const rest = items.length > maxListed ? ['…'] : [];
  return [...items.slice(0, maxListed).map(grouped), ...rest].join('; ');
}

function figure(clocks: Clock[], wait: bigint, say: Words): Figure {
  const soonest = clocks.flatMap((clock, i) => (clock.wait === wait ? [i + 1] : []));
  return {
    scene: clocksScene(clocks, wait, say),
    legend: [
      { colour: 'accent', text: say.shown },
      { colour: 'good', text: say.soonest(listed(soonest)) },
    ],
    caption: [say.waits(listed(clocks.map((clock) => clock.wait))), say.clocks],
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
