import { bitFigure, inInt, signed } from '../bit-figure.js';
import { type Lesson, numbers, type Play, type Step } from '../problem.js';
import type { RingStory } from '../ring-figure.js';
import { lessonWords } from './lesson-words.js';
import { type Wheel, wheelFigure } from './play.js';

const maxBolts = 24n;
const maxPassed = 99n;
const large = { n: 10n ** 18n, k: 2n, s: 10n ** 12n };

export const lesson: Lesson = {
  words: lessonWords,
  standIns: [
    { n: '7', k: '2', s: '5' },
    { n: '8', k: '2', s: '7' },
  ],
  suits(read) {
    const [n, k] = numbers(read, 'n', 'k');
    return n >= 3n && n <= maxBolts && k <= maxPassed;
  },
  steps(read, ask, language) {
    const say = lessonWords[language];
    const [n, ownK, s] = numbers(read, 'n', 'k', 's');
    const wheelOf = (n: bigint, k: bigint, s: bigint): Wheel[] => {
      const facts = ask('wheelFacts', n, k, s).value;
      return facts ? [{ ...facts, n, k, s }] : [];
    };
    // The nearest wheels with and without an answer. The user's own is one of the two.
    const near = Array.from({ length: Number(n) }, (_, i) =>
      wheelOf(n, ownK + BigInt(i), s),
    ).flat();
    const wheel = near.find(({ divisor }) => divisor === 1n);
    const short =
      near.find(({ k, divisor }) => divisor > 1n && (divisor < n || k === ownK)) ??
      wheelOf(12n, 2n, 0n)[0];
    if (!wheel || !short) return [];
    const { k, afterLock: first } = wheel;

    const valuesOf = ({ n, k, s }: typeof large) => ({ n: `${n}`, k: `${k}`, s: `${s}` });
    const values = valuesOf(wheel);
    const playing = (
      shown: Wheel,
      lastTurn: bigint,
      at: (turn: bigint) => Partial<RingStory> & { turn: bigint },
    ): Play => ({
      lastTurn,
      figure({ turn }) {
        const changes = at(turn);
        return wheelFigure(shown, { turn: changes.turn }, ask, language, changes);
      },
    });
    const oneMove = (tried: bigint, sentence: string, changes: Partial<RingStory>): Play =>
      playing({ ...wheel, tried }, 1n, (turn) => ({
        turn: turn + 1n,
        markings: [],
        sentence: turn > 0n ? sentence : say.from(tried),
        ...changes,
      }));

    const past = n + k;
    const ends: RingStory['markings'] = [
      { icon: 'lock', colour: 'alert', text: say.lock, items: [s] },
      { icon: 'flag', colour: 'good', text: say.first, items: [first] },
    ];
    const closing = { turn: n, closed: true, isStill: true, sentence: say.closes(s, first) };
    const sum = large.s + large.k + 1n;
    return [
      {
        words: say.stride(k),
        values,
        play: oneMove(0n, say.moved(k), {}),
      },
      {
        words: say.clock(n, k),
        values,
        play: oneMove(
          n - 1n,
          `${n - 1n} + ${k + 1n} = ${past}; ${past} mod ${n} = ${past % n}`,
          {},
        ),
      },
      {
        words: say.star(n, k),
        values,
        play: playing(wheel, n + 1n, (turn) => (turn > n ? closing : { turn })),
      },
      {
        words: say.divisor(short.n, short.k, short.divisor),
        values: valuesOf(short),
        play: playing({ ...short, tried: 0n }, short.reached, (turn) => ({
          turn,
          markings: [],
        })),
      },
      {
        words: say.result,
        values,
        hasFormula: true,
        play: oneMove(s, `(${s} + ${k} + 1) mod ${n} = ${first}`, { markings: ends }),
      },
      {
        words: say.int(signed(inInt(sum))),
        values: valuesOf(large),
        hasFormula: true,
        play: bitFigure('s + k + 1', sum, ['int'], language),
      },
    ] satisfies Step[];
  },
};
