import { badgeShapes } from '../../canvas/items.js';
import { sector } from '../../canvas/paths.js';
import { clamp, countEnds } from '../../canvas/scene.js';
import type { Clock, Timeline } from '../../engine/engine.js';
import { grouped } from '../../i18n/language.js';
import { type Figure, numbers, type Problem, type Viewpoint } from '../problem.js';
import { dialShapes } from './dials.js';
import { hallEditor } from './halls.js';
import { conditions, mistakes } from './mistakes.js';
import cpp from './solution.cpp?raw';
import python from './solution.py?raw';
import { timelineHeight, timelineShapes } from './timeline.js';
import { type Words, words } from './words.js';

const maxListed = 12;
const maxLabelDigits = 30;

interface Cinema {
  t: bigint;
  wait: bigint;
  timeline: Timeline;
  togetherLabel: string;
}

function listed(items: string[]): string[] {
  return items.length > maxListed ? [...items.slice(0, maxListed), '…'] : items;
}

function figureOf(cinema: Cinema, clocks: Clock[], viewpoint: Viewpoint, say: Words): Figure {
  const { t, wait, timeline, togetherLabel } = cinema;
  const { turn, isPuzzle } = viewpoint;
  const left = wait - turn;
  const soonest = clocks.flatMap((clock, i) => (clock.wait === left ? [String(i + 1)] : []));
  const halls = listed(soonest).join(', ');
  const shown = clocks.slice(0, maxListed + 1).map(({ period, wait: ownWait }, i) => {
    const hall = `${say.hall(i + 1)}: ${say.length(grouped(period))}`;
    return isPuzzle ? hall : `${hall}, ${say.wait(grouped(ownWait))}`;
  });
  const news = left > 0n ? say.notYet(left) : say.starts(halls, soonest.length > 1);
  const tLabel = `t = ${grouped(t)}`;
  return {
    scene(size, phase) {
      const behind = turn > 0n ? 1 - clamp(phase / countEnds) : 0;
      const dials = { clocks, shortest: isPuzzle ? undefined : left, behind, say };
      if (isPuzzle) return { shapes: dialShapes(dials, size) };
      const height = size.height - timelineHeight(timeline);
      const axis = { ...timeline, waited: Number(turn) - behind, tLabel, togetherLabel };
      return {
        shapes: [
          ...dialShapes(dials, { ...size, height }),
          ...timelineShapes(axis, size.width, height),
        ],
      };
    },
    legend: isPuzzle
      ? []
      : [
          {
            icon: [{ path: sector({ x: 8, y: 14 }, 12, 0, 0.3), fill: 'accent', opacity: 0.4 }],
            text: say.shown,
          },
          {
            icon: badgeShapes({ icon: 'star', colour: 'good' }, { x: 12, y: 12 }, 7),
            text: say.soonest(halls),
          },
        ],
    sentence: `${say.minute(grouped(t + turn), turn)} ${isPuzzle ? '' : news}`,
    facts: [...listed(shown), ...(isPuzzle ? [] : [togetherLabel])],
    current: t + turn,
  };
}

function workingOf({ t, wait }: Cinema, clocks: Clock[], offsets: string[], say: Words): string[] {
  const lines = clocks.slice(0, maxListed + 1).map((clock, i) => {
    const [period, shown, own] = [clock.period, clock.shown, clock.wait].map(grouped);
    const offset = grouped(offsets[i] ?? 0);
    const since = offset === '0' ? grouped(t) : `(${grouped(t)} − ${offset})`;
    const steps = clock.open
      ? `${since} mod ${period} = ${shown}; (${period} − ${shown}) mod ${period} = ${own}`
      : `${offset} − ${grouped(t)} = ${own}`;
    return `${say.hall(i + 1)}: ${steps}`;
  });
  return [...listed(lines), say.least(grouped(wait))];
}

export const problem: Problem = {
  id: 'cinema',
  words,
  mistakes,
  conditions,
  usage: ['a, b and t, one to a line; or:', 'periods=3,7,9 offsets=0,1,2 t=10'],
  fields: [
    { key: 'periods', kind: 'numbers' },
    { key: 't', kind: 'number' },
    { key: 'offsets', kind: 'numbers', whenEmpty: 'optional' },
  ],
  sample: { periods: '3, 7', t: '10' },
  solutions: { 'C++': cpp, Python: python },
  analyse(read, ask, language) {
    const say = words[language];
    const [t] = numbers(read, 't');
    const input = [read.periods ?? '', read.offsets ?? '', t] as const;
    const wait = ask('cinemaWait', ...input);
    const together = ask('cinemaNextTogether', ...input);
    const timeline = ask('cinemaTimeline', ...input).value;
    const clocksAfter = (turn: bigint): Clock[] => ask('cinemaClocks', ...input, turn).value ?? [];
    const isLong = (together.value ?? 0n) >= 10n ** BigInt(maxLabelDigits);
    const minute = isLong ? say.farAway : grouped(together.value ?? 0n);
    const togetherLabel = `${say.togetherShort}: ${together.value === null ? say.never : minute}`;
    const known = timeline && { t, wait: wait.value ?? 0n, timeline, togetherLabel };
    return {
      answers: [
        { id: 'wait', label: say.answer, task: wait },
        { id: 'nextTogether', label: say.together, task: together, none: say.never },
      ],
      play: known && {
        lastTurn: known.wait,
        figure: (viewpoint) => figureOf(known, clocksAfter(viewpoint.turn), viewpoint, say),
      },
      working: known ? workingOf(known, clocksAfter(0n), read.offsets?.split(',') ?? [], say) : [],
      outsideOriginal: timeline?.outsideOriginal,
      editor: { title: say.halls, rows: () => hallEditor(read, say) },
    };
  },
  replay: (reply) => ({ turn: reply }),
};
