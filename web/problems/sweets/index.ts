import type { Frame } from '../../core/engine/engine.js';
import { grouped, type Language } from '../../core/i18n/language.js';
import type { Viewpoint } from '../../core/problem/play.js';
import type { Problem } from '../../core/problem/problem.js';
import {
  type CountingPlay,
  countingFigure,
  everyKth,
} from '../../core/problem/ring/counting-play.js';
import type { Decider } from '../../core/problem/ring/laps.js';
import { numbers } from '../../core/problem/values.js';
import { bits } from './bits.js';
import { look } from './look.js';
import { moveOf } from './move.js';
import { words } from './words.js';

const heart = { icon: 'heart', colour: 'liked' } as const;

function deciderOf(turn: bigint, language: Language): Decider {
  const say = words[language];
  return {
    ...heart,
    turn,
    stays: false,
    text: say.lastOne,
    column: say.place,
    conclusion: ({ left, ahead }) => [
      say.addUp,
      `(n − ${grouped(left)}) + ${grouped(ahead)} = ${grouped(turn)}`,
    ],
  };
}

export const problem: Problem = {
  id: 'sweets',
  words,
  usage: [
    'the number of tests, then for each n k and a string of 0 and 1;',
    'or: n=10^18 k=3 liked=4-6,9',
  ],
  fields: [
    { key: 'n', kind: 'number' },
    { key: 'k', kind: 'number' },
    { key: 'liked', kind: 'ranges', whenEmpty: 'empty-list', twin: bits },
  ],
  colours: { n: 'accent', k: 'count', liked: 'liked', bits: 'liked' },
  sample: { n: '6', k: '4', bits: '000111' },
  samples: ['4\n6 4\n000111\n7 3\n0000100\n3 2\n000\n5 1\n10011\n'],
  megabytes: 256,
  examples: [
    { values: { n: '7', k: '3', bits: '0000000' } },
    { values: { n: '7', k: '3', bits: '1000000' } },
    { values: { n: '12', k: '5', liked: '2' }, turn: '4' },
    { values: { n: '10^18', k: '3', liked: '4-6, 9' } },
  ],
  varies: ['k'],
  answersWithItem: false,
  analyse(read, ask, language) {
    const say = words[language];
    const [n, k] = numbers(read, 'n', 'k');
    const key = 'bits' in read ? 'bits' : 'liked';
    const input = [n, k, read[key] ?? '', key === 'bits'] as const;
    const game = everyKth(n, k, true);
    const eaten = ask('sweetsEaten', ...input);
    const likedFrom = (sweet: bigint, count: number): string =>
      ask('sweetsLikedFrom', ...input, sweet, count).value ?? '';

    function sentenceOf(frame: Frame, { turn, hides, isGuessed }: Viewpoint): string {
      if (turn === 0n) return eaten.value === 0n && !hides ? say.nothing : say.beforeFirst;
      const move = moveOf(frame, k, turn, language);
      if (eaten.value === undefined || (hides === 'answer' && !isGuessed)) return move;
      if (turn < eaten.value) return hides ? `${move} ${say.goesOn}` : move;
      return `${move} ${turn === eaten.value ? say.stops(turn) : say.stopped}`;
    }

    const play: CountingPlay = {
      game,
      itemOn: (turn) => ask('countedOn', ...game, turn),
      decider: eaten.value ? deciderOf(eaten.value, language) : undefined,
      tell(frame, viewpoint) {
        const flags = likedFrom(frame.items[0]?.number ?? 1n, frame.items.length);
        const items = frame.items.filter((_, i) => flags[i] === '1').map(({ number }) => number);
        const sectors = ask('sweetsLikedSectors', ...input).value ?? '';
        const item = frame.path.at(-1)?.number;
        const isLast = viewpoint.turn === eaten.value && !viewpoint.hides;
        const result = { item: item ?? 0n, text: String(viewpoint.turn), label: say.inAll };
        return {
          look,
          isLast,
          result: isLast ? result : undefined,
          states: say.states,
          markings: [{ ...heart, text: say.liked, items, sectors }],
          sentence: sentenceOf(frame, viewpoint),
        };
      },
    };

    return {
      answers: [{ id: 'eaten', label: say.answer, query: eaten }],
      play: {
        lastTurn: eaten.value,
        horizon: n,
        ring: { first: 1n, n },
        figure: (viewpoint) => countingFigure(play, viewpoint, ask, language),
        pick(sweet, askNow) {
          const text = askNow('sweetsToggled', ...input, sweet).value;
          return text === undefined ? undefined : { [key]: text };
        },
      },
      outsideOriginal: ask('sweetsOutsideOriginal', n, k).value,
    };
  },
  // The order is the same, whatever is liked.
  givesAway: (shown, hidden) => shown.n === hidden.n && shown.k === hidden.k,
  replay: (reply, read) =>
    reply !== null && reply <= numbers(read, 'n')[0] ? { turn: reply } : undefined,
};
