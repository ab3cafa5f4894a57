import type { Problem } from '../../core/problem/problem.js';
import { numbers } from '../../core/problem/values.js';
import { wheelPlay } from './play.js';
import { words } from './words.js';

export const problem: Problem = {
  id: 'wheel',
  words,
  usage: ['n k s'],
  fields: [
    { key: 'n', kind: 'number' },
    { key: 'k', kind: 'number' },
    { key: 's', kind: 'number' },
    { key: 'start', kind: 'number', whenEmpty: 'optional', isQuestion: true },
  ],
  colours: { n: 'accent', k: 'count', s: 'alert', start: 'good' },
  sample: { n: '5', k: '1', s: '4' },
  samples: ['5 1 4\n'],
  examples: [
    { values: { n: '12', k: '4', s: '0' }, turn: '2' },
    { values: { n: '12', k: '2', s: '0' } },
    { values: { n: '7', k: '2', s: '4', start: '6' }, turn: '5' },
    { values: { n: '10^18', k: '10^17+2', s: '7' }, turn: '1' },
  ],
  varies: ['s', 'k', 'n'],
  answersWithItem: true,
  analyse(read, ask, language) {
    const say = words[language];
    const [n, k, s] = numbers(read, 'n', 'k', 's');
    const answer = { id: 'start', label: say.answer, query: ask('wheelStart', n, k, s) };
    const facts = ask('wheelFacts', n, k, s).value;
    if (!facts) return { answers: [answer], play: undefined };

    const moves = read.start ? ask('wheelMovesTo', n, k, BigInt(read.start), s) : undefined;
    const start = read.start && !moves?.failure ? BigInt(read.start) : undefined;
    const wheel = { ...facts, n, k, s, tried: start };
    const tried = moves && { id: 'movesTo', label: say.movesToLock, query: moves, none: say.never };
    return {
      answers: tried ? [answer, tried] : [answer],
      play: wheelPlay(wheel, ask, language),
      outsideOriginal: facts.outsideOriginal,
    };
  },
  // The chords are the same, wherever the lock bolt is.
  givesAway: (shown, hidden) =>
    shown.n === hidden.n &&
    (BigInt(shown.k ?? 0) - BigInt(hidden.k ?? 0)) % (BigInt(shown.n ?? 1) || 1n) === 0n,
  replay(reply, read, ask) {
    const [n, k, s] = numbers(read, 'n', 'k', 's');
    const reached = ask('wheelFacts', n, k, s).value?.reached;
    if (reached === undefined) return undefined;
    // From any bolt, the moves reach them all or they do not.
    if (reply === null)
      return {
        values: { start: String(reached < n ? s : 0) },
        turn: reached,
        isSilent: reached === n,
      };
    const moves = ask('wheelMovesTo', n, k, reply, s).value;
    if (moves === undefined) return undefined;
    // To say that the moves never reach the lock bolt would be to say that there is no solution.
    const turn = moves === null ? reached : moves + 1n;
    return { values: { start: String(reply) }, turn, isSilent: moves === null };
  },
};
