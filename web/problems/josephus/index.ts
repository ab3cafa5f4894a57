import type { Frame } from '../../core/engine/engine.js';
import { grouped, type Language } from '../../core/i18n/language.js';
import type { Answer, Problem } from '../../core/problem/problem.js';
import {
  type CountingPlay,
  countingFigure,
  everyKth,
  orderDownload,
} from '../../core/problem/ring/counting-play.js';
import type { Marking } from '../../core/problem/ring/figure.js';
import type { Decider } from '../../core/problem/ring/laps.js';
import { inLaps } from '../../core/problem/ring/words.js';
import { numbers } from '../../core/problem/values.js';
import { look } from './look.js';
import { words } from './words.js';

const star = { icon: 'star', colour: 'good' } as const;

function sentenceOf({ path, count }: Frame, k: bigint, language: Language): string {
  const say = words[language];
  const person = path.at(-1)?.number;
  if (person === undefined) return say.beforeFirst;
  if (count.lapSize === 1n) return say.lastLeft(grouped(person));
  return say.move(grouped(k) + inLaps(count, language), count.lapSize, grouped(person));
}

function deciderOf(n: bigint, language: Language): Decider {
  const say = words[language];
  return {
    ...star,
    turn: n,
    stays: true,
    text: say.survivor,
    column: say.place,
    conclusion: () => say.backUp,
  };
}

export const problem: Problem = {
  id: 'josephus',
  words,
  usage: ['n k'],
  fields: [
    { key: 'n', kind: 'number' },
    { key: 'k', kind: 'number' },
    { key: 'm', kind: 'number', whenEmpty: 'optional', isQuestion: true },
    { key: 'person', kind: 'number', whenEmpty: 'optional', isQuestion: true },
  ],
  colours: { n: 'accent', k: 'count', m: 'liked', person: 'alert' },
  sample: { n: '41', k: '3' },
  samples: ['41 3\n'],
  examples: [
    { values: { n: '7', k: '2' }, turn: '1' },
    { values: { n: '16', k: '2' } },
    { values: { n: '5', k: '7' }, turn: '2' },
    { values: { n: '10^18', k: '1000' } },
  ],
  varies: ['n', 'k'],
  answersWithItem: true,
  analyse(read, ask, language) {
    const say = words[language];
    const [n, k] = numbers(read, 'n', 'k');
    const survivor = ask('josephusSurvivor', n, k);
    const further: Answer[] = [];
    const found: Marking[] = [];
    const asked: ((isTold: boolean) => Marking)[] = [];
    if (read.m) {
      const query = ask('josephusNth', n, k, BigInt(read.m));
      const isLast = BigInt(read.m) === n;
      const label = (isLast ? say.lastTurn : say.nth)(grouped(read.m));
      further.push({ id: 'nth', label, query });
      if (!query.failure && !isLast)
        found.push({
          icon: 'diamond',
          colour: 'liked',
          text: say.onTurn(grouped(read.m)),
          items: [query.value],
        });
    }
    if (read.person) {
      const person = BigInt(read.person);
      const query = ask('josephusTurnOf', n, k, person);
      further.push({
        id: 'turnOf',
        label: (query.value === n ? say.stays : say.turnOf)(grouped(person)),
        query,
      });
      if (!query.failure)
        asked.push((isTold) => ({
          icon: 'square',
          colour: 'alert',
          text: say.person(
            grouped(person),
            isTold && query.value && query.value < n ? grouped(query.value) : '',
          ),
          items: [person],
        }));
    }

    const last: Marking = { ...star, text: say.survivor, items: [survivor.value] };
    const result = survivor.value
      ? { item: survivor.value, text: String(survivor.value), label: '' }
      : undefined;
    const play: CountingPlay = {
      game: everyKth(n, k),
      itemOn: (turn) => (turn === n ? survivor : ask('josephusNth', n, k, turn)),
      // A further question is marked on the ring.
      decider: further.length > 0 ? undefined : deciderOf(n, language),
      tell: (frame, { turn, hides }) => ({
        look,
        states: say.states,
        markings: [
          ...(turn === n ? [last] : []),
          ...(hides ? [] : found),
          ...asked.map((marking) => marking(!hides)),
        ],
        currentStays: turn === n,
        result: turn === n ? result : undefined,
        sentence: sentenceOf(frame, k, language),
      }),
    };
    return {
      answers: [{ id: 'survivor', label: say.answer, query: survivor }, ...further],
      play: {
        lastTurn: n,
        horizon: n > 2n ? n - 2n : 0n, // two are left
        ring: { first: 1n, n },
        figure: (viewpoint) => countingFigure(play, viewpoint, ask, language),
        pick: (person) => ({ person: String(person) }),
      },
      download: orderDownload(play.game, `josephus-${n}-${k}.txt`, ask, language),
    };
  },
  givesAway: (shown, hidden) => shown.n === hidden.n && shown.k === hidden.k,
  replay(reply, read, ask) {
    if (reply === null) return undefined;
    const [n, k] = numbers(read, 'n', 'k');
    const leaves = ask('josephusTurnOf', n, k, reply).value;
    if (leaves === undefined) return undefined;
    // The last to leave would point at the survivor, so that play stops while two others stand.
    const turn = leaves === n - 1n ? (n > 3n ? n - 3n : 0n) : leaves;
    return { values: { person: String(reply) }, turn };
  },
};
