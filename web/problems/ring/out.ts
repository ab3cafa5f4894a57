// The rule `out`: who leaves on a turn.
import { grouped, type Language } from '../../core/i18n/language.js';
import type { Analysis } from '../../core/problem/problem.js';
import {
  type CountingPlay,
  countingFigure,
  orderDownload,
} from '../../core/problem/ring/counting-play.js';
import type { Marking } from '../../core/problem/ring/figure.js';
import { inLaps } from '../../core/problem/ring/words.js';
import type { Values } from '../../core/problem/values.js';
import type { Ask } from '../../core/queries/queries.js';
import { courseOf, markingsOf, stepOn } from './course.js';
import { countingLook } from './look.js';
import { words } from './words.js';

const star = { icon: 'star', colour: 'good' } as const;

export function analyseOut(read: Values, ask: Ask, language: Language): Analysis {
  const say = words[language];
  const course = courseOf(read);
  const [n, first, start] = course;
  const last = BigInt(read.moves ?? n);
  const itemOn: CountingPlay['itemOn'] = (turn) => ask('ringLeaver', ...course, 'moves', turn);
  const leaver = itemOn(last);
  const answers: Analysis['answers'] = [{ id: 'place', label: say.answer, query: leaver }];
  if (leaver.failure?.reason === 'changing-counts') return { answers, play: undefined };

  const asked = read.to ? ask('ringTurnOf', ...course, BigInt(read.to)) : undefined;
  if (asked)
    answers.push({ id: 'turnOf', label: say.turnOf(grouped(read.to ?? '')), query: asked });
  const to = read.to && asked?.failure?.code !== 'out-of-range' ? BigInt(read.to) : undefined;
  const item = leaver.value;
  const decisive: Marking = { ...star, text: say.leaves(grouped(last)), items: [item] };
  const play: CountingPlay = {
    game: [...course, false],
    itemOn,
    // A further question is marked on the ring.
    decider: asked
      ? undefined
      : {
          ...decisive,
          turn: last,
          stays: false,
          column: say.seat,
          conclusion: (_, { place }) =>
            say.seatIs(
              grouped(start),
              say.way(stepOn(course, 1n)[1]),
              grouped(place),
              grouped(item ?? 0),
            ),
        },
    tell({ path, count }, { turn, hides }) {
      const isLast = turn === last && !hides && item !== undefined;
      const [size, isBack] = stepOn(course, turn || 1n);
      const counted = `${grouped(size)} ${say.way(isBack)}${inLaps(count, language)}`;
      const taken = grouped(path.at(-1)?.number ?? start);
      return {
        look: countingLook,
        states: say.departures,
        markings: [...(isLast ? [decisive] : []), ...markingsOf(course, to, say)],
        result: isLast ? { item, text: String(item), label: '' } : undefined,
        sentence: turn > 0n ? say.count(grouped(turn), counted, taken) : say.saysOne(taken),
      };
    },
  };
  return {
    answers,
    play: {
      lastTurn: last,
      // The last but one to leave would point at the last.
      horizon: last === n && n > 1n ? n - 2n : last - 1n,
      ring: { first, n },
      figure: (viewpoint) => countingFigure(play, viewpoint, ask, language),
      pick: (place) => ({ to: String(place) }),
    },
    download: orderDownload(play.game, `ring-${n}.txt`, ask, language),
  };
}
