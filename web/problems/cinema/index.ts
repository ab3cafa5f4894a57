import type { Problem } from '../../core/problem/problem.js';
import { numbers } from '../../core/problem/values.js';
import { hallEditor } from './halls.js';
import { cinemaPlay } from './play.js';
import { words } from './words.js';

export const problem: Problem = {
  id: 'cinema',
  words,
  usage: ['a, b and t, one to a line; or:', 'periods=3,7,9 offsets=0,1,2 t=10'],
  fields: [
    { key: 'periods', kind: 'numbers', letters: ['a', 'b'] },
    { key: 't', kind: 'number' },
    { key: 'offsets', kind: 'numbers', whenEmpty: 'optional' },
  ],
  colours: { a: 'accent', b: 'count', periods: 'accent', t: 'liked' },
  sample: { periods: '3, 7', t: '10' },
  samples: ['3\n7\n10\n', '5\n5\n10\n', '3\n9\n8\n', `2\n4\n${10n ** 18n}\n`],
  megabytes: 256,
  examples: [
    { values: { periods: '5, 7', t: '10' } },
    { values: { periods: '4, 6', offsets: '0, 1', t: '9' }, turn: '0' },
    { values: { periods: '1999999999, 2*10^9', t: '2*10^18-1' }, turn: '0' },
    { values: { periods: '10^9+7, 10^9+9, 998244353', t: '1' }, turn: '0', isFurther: true },
  ],
  varies: ['t', 'a', 'b'],
  answersWithItem: false,
  analyse(read, ask, language) {
    const say = words[language];
    const [t] = numbers(read, 't');
    const input = [read.periods ?? '', read.offsets ?? '', t] as const;
    const wait = ask('cinemaWait', ...input);
    const together = ask('cinemaNextTogether', ...input);
    const clocks = ask('cinemaClocks', ...input).value;
    const cinema = clocks && { t, wait: wait.value ?? 0n, clocks, together: together.value };
    return {
      answers: [
        { id: 'wait', label: say.answer, query: wait },
        { id: 'nextTogether', label: say.together, query: together, none: say.never },
      ],
      play: cinema && cinemaPlay(cinema, say),
      outsideOriginal: ask('cinemaOutsideOriginal', ...input).value,
      editor: () => hallEditor(read, say),
    };
  },
  // The timeline has the starts of other minutes too.
  givesAway: ({ periods = '' }, hidden) =>
    hidden.periods?.split(',').every((period) => periods.split(',').includes(period)) ?? false,
  replay: (reply) => (reply === null ? undefined : { turn: reply }),
};
