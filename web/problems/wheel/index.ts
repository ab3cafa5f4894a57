import type { Frame, WheelFacts } from '../../engine/engine.js';
import { grouped, type Language } from '../../i18n/language.js';
import type { Ask } from '../../tasks/tasks.js';
import { numbers, type Play, type Problem } from '../problem.js';
import { type Marking, ringFigure } from '../ring-figure.js';
import { inLaps } from '../ring-words.js';
import { look } from './look.js';
import { conditions, mistakes } from './mistakes.js';
import cpp from './solution.cpp?raw';
import python from './solution.py?raw';
import { words } from './words.js';

interface Wheel extends WheelFacts {
  n: bigint;
  k: bigint;
  s: bigint;
  start: bigint;
}

function sentenceOf(wheel: Wheel, frame: Frame, turn: bigint, language: Language): string {
  const { n, k, s, start, reached } = wheel;
  const say = words[language];
  const bolt = frame.path.at(-1)?.number;
  if (bolt === undefined) return say.beforeFirst;
  const split = inLaps(frame.count, language);
  const parts = [turn === 1n ? say.firstTurn(grouped(bolt)) : say.move(k, split, grouped(bolt))];
  if (turn === reached && reached < n) parts.push(say.repeats(grouped(start), n - reached));
  else if (bolt === s) parts.push(turn === n ? say.lockLast : say.lockEarly(n - turn));
  else if (turn === n) parts.push(say.lockNotLast);
  return parts.join(' ');
}

function playOf(wheel: Wheel, ask: Ask, language: Language): Play {
  const { n, k, s, start, reached } = wheel;
  const say = words[language];
  return {
    lastTurn: reached,
    ring: { first: 0n, n },
    pick: (bolt) => ({ s: String(bolt) }),
    figure({ turn, place }) {
      const current = turn > 0n ? ask('wheelBoltAt', n, k, start, turn - 1n).value : s;
      const frame = ask('wheelFrame', n, k, start, turn, place ?? current ?? s).value;
      if (!frame) return undefined;
      const markings: Marking[] = [
        { icon: 'lock', colour: 'alert', text: say.lock(grouped(s)), items: [s] },
      ];
      if (turn > 0n) {
        markings.push({
          icon: 'flag',
          colour: 'good',
          text: (start === wheel.afterLock ? say.first : say.yourFirst)(grouped(start)),
          items: [start],
        });
      }
      const sentence = sentenceOf(wheel, frame, turn, language);
      const closed = turn === reached && reached < n && frame.path.length >= reached;
      const story = { look, n, first: 0n, k, turn, states: say.states, markings, sentence, closed };
      return ringFigure(story, frame, ask, language);
    },
  };
}

function workingOf({ n, k, s, stride, divisor, afterLock }: Wheel, language: Language): string[] {
  const say = words[language];
  const [N, K, S, step, common] = [n, k, s, stride, divisor].map(grouped);
  return [
    `${say.stride}: (${K} + 1) mod ${N} = ${step}`,
    `${say.gcd}(${N}, ${step}) = ${common}: ${divisor === 1n ? say.coversAll : say.coversPart}`,
    ...(divisor === 1n ? [`${say.answer}: (${S} + ${step}) mod ${N} = ${grouped(afterLock)}`] : []),
  ];
}

export const problem: Problem = {
  id: 'wheel',
  words,
  mistakes,
  conditions,
  usage: ['n k s'],
  fields: [
    { key: 'n', kind: 'number' },
    { key: 'k', kind: 'number' },
    { key: 's', kind: 'number' },
    { key: 'start', kind: 'number', whenEmpty: 'optional', isQuestion: true },
  ],
  sample: { n: '5', k: '1', s: '4' },
  solutions: { 'C++': cpp, Python: python },
  analyse(read, ask, language) {
    const say = words[language];
    const [n, k, s] = numbers(read, 'n', 'k', 's');
    const answer = { id: 'start', label: say.answer, task: ask('wheelStart', n, k, s) };
    const facts = ask('wheelFacts', n, k, s).value;
    if (!facts) return { answers: [answer], play: undefined, working: [] };

    const moves = read.start ? ask('wheelMovesTo', n, k, BigInt(read.start), s) : undefined;
    const start = read.start && !moves?.failure ? BigInt(read.start) : facts.afterLock;
    const wheel = { ...facts, n, k, s, start };
    const tried = moves && { id: 'movesTo', label: say.movesToLock, task: moves, none: say.never };
    return {
      answers: tried ? [answer, tried] : [answer],
      play: playOf(wheel, ask, language),
      working: workingOf(wheel, language),
      outsideOriginal: facts.outsideOriginal,
    };
  },
  replay(reply, read, ask) {
    const [n, k, s] = numbers(read, 'n', 'k', 's');
    const moves = ask('wheelMovesTo', n, k, reply, s).value;
    return moves == null ? undefined : { values: { start: String(reply) }, turn: moves + 1n };
  },
};
