// Every wait is counted from t, whatever the turn: only the hands and the pointer move.
import { badgeShapes } from '../../core/canvas/items.js';
import { arc, arrowhead, line, sector } from '../../core/canvas/paths.js';
import { type Colour, clamp, countEnds, type Shape } from '../../core/canvas/scene.js';
import type { Clock } from '../../core/engine/engine.js';
import { grouped } from '../../core/i18n/language.js';
import { iconCentre, legendOf } from '../../core/problem/legend.js';
import type { Figure, Play, Viewpoint } from '../../core/problem/play.js';
import { minutesBlank } from './blank.js';
import { type Dial, drawDials, maxFullDials } from './dials.js';
import {
  type Lane,
  minuteAt,
  nearestPart,
  startsOf,
  type Timeline,
  timelineHeight,
  timelineShapes,
} from './timeline.js';
import type { Words } from './words.js';

const maxLanes = 5;
/** The timeline stretches this many times to take in a longer film. */
const maxStretch = 8n;

export interface Cinema {
  t: bigint;
  wait: bigint;
  clocks: Clock[];
  /** The minute of the next common start. */
  together?: bigint | null | undefined;
}

const upright = line({ x: 12, y: 4 }, { x: 12, y: 20 });
export const icons = {
  shown: [{ path: sector({ x: 8, y: 14 }, 12, 0, 0.3), fill: 'liked', opacity: 0.4 }],
  start: [{ path: upright, stroke: 'accent', width: 3 }],
  now: [{ path: arrowhead({ x: 12, y: 6 }, 0, 12), fill: 'text' }],
} satisfies Record<string, Shape[]>;

export function listed(items: string[]): string[] {
  return items.length > maxFullDials ? [...items.slice(0, maxFullDials), '…'] : items;
}

const ascending = (a: bigint, b: bigint): number => Number(a - b);

/** Far enough to hold a start, whatever t is, so that the scale does not tell the answer. */
function horizonOf({ t, clocks }: Cinema): bigint {
  const reaches = clocks.map(({ period, offset }) => period + (offset > t ? offset - t : 0n));
  const [least = 1n] = reaches.sort(ascending);
  return reaches.slice(0, maxLanes).findLast((reach) => reach <= maxStretch * least) ?? least;
}

/** The statement's letter for a hall, where it has one. */
function letterOf({ clocks }: Cinema, hall: number): string | undefined {
  return clocks.length === 2 && clocks.every(({ offset }) => offset === 0n)
    ? 'ab'[hall]
    : undefined;
}

export function colourOf(cinema: Cinema, hall: number): Colour {
  return cinema.clocks.length === 2 && hall === 1 ? 'count' : 'accent';
}

export function laneOf(cinema: Cinema, clock: Clock, hall: number): Lane {
  return {
    ...clock,
    name: letterOf(cinema, hall) ?? String(hall + 1),
    colour: colourOf(cinema, hall),
  };
}

/** A hall's name and length, how far its film is at t, and the wait. */
export function linesOf(cinema: Cinema, clock: Clock, hall: number, say: Words): string[] {
  const letter = letterOf(cinema, hall);
  const [period, shown, wait] = [grouped(clock.period), grouped(clock.shown), grouped(clock.wait)];
  const sofar =
    clock.offset > cinema.t ? say.opens(grouped(clock.offset)) : say.minutesShown(shown);
  return [
    `${say.hall(hall + 1)}: ${letter ? `${letter} = ${period}` : say.minutes(period)}`,
    letter ? `t mod ${letter} = ${shown}` : sofar,
    say.wait(wait),
  ];
}

function soonestOf({ wait, clocks }: Cinema): string[] {
  return listed(clocks.flatMap((clock, i) => (clock.wait === wait ? [String(i + 1)] : [])));
}

function newsOf(cinema: Cinema, { turn, hides, isGuessed }: Viewpoint, say: Words): string {
  const { wait } = cinema;
  if (hides && !isGuessed) return '';
  if (turn < wait) return hides ? say.noneYet : say.notYet(wait - turn);
  if (turn > wait) return say.missed;
  const halls = soonestOf(cinema);
  return say.starts(halls.join(', '), halls.length > 1);
}

function timelineOf(cinema: Cinema, horizon: bigint, { turn, hides }: Viewpoint): Timeline {
  const { t, wait, clocks, together } = cinema;
  const after = turn > horizon ? turn : horizon;
  const halls = clocks.map((clock, hall) => ({ clock, hall }));
  if (!hides) halls.sort((a, b) => ascending(a.clock.wait, b.clock.wait));
  const lanes = halls
    .slice(0, maxLanes)
    .sort((a, b) => a.hall - b.hall)
    .map(({ clock, hall }): Lane => {
      const lane = laneOf(cinema, clock, hall);
      if (!hides) return { ...lane, tone: clock.wait === wait ? 'good' : 'muted' };
      return { ...lane, isHidden: true };
    });
  const isCommonShown = !hides && together != null && together - t <= after && clocks.length > 1;
  return { t, after, lanes, laneHeight: 20, together: isCommonShown ? together - t : undefined };
}

function figureOf(cinema: Cinema, horizon: bigint, viewpoint: Viewpoint, say: Words): Figure {
  const { t, wait, clocks } = cinema;
  const { turn, hides } = viewpoint;
  const isMoving = !hides || turn > 0n;
  const isFew = clocks.length <= maxFullDials;
  const lines = clocks
    .slice(0, maxFullDials + 1)
    .map((clock, hall) => linesOf(cinema, clock, hall, say).slice(0, hides ? 1 : 3));
  const dialOf = (clock: Clock, hall: number, behind: number): Dial => {
    const { period, shown, offset } = clock;
    const isOpen = offset <= t;
    const sinceOpening = isOpen ? shown + turn : turn - clock.wait;
    const hand = sinceOpening > 0n ? (Number(sinceOpening % period) - behind) / Number(period) : 0;
    const face = { period, colour: colourOf(cinema, hall), isOpen, lines: lines[hall] ?? [] };
    const dial = { ...face, hand: isMoving ? hand : undefined };
    if (hides) return dial;
    const isSoonest = clock.wait === wait;
    const tone = isSoonest ? 'good' : 'muted';
    const at = isOpen ? Number(shown) / Number(period) : undefined;
    return { ...dial, isSoonest, t: at, wait: shown > 0n ? tone : undefined };
  };
  const timeline = timelineOf(cinema, horizon, viewpoint);
  const star = badgeShapes({ icon: 'star', colour: 'good' }, iconCentre, 7);
  const common: Shape[] = [{ path: upright, stroke: 'text', width: 2, dashed: true }];
  const hasStarts = timeline.lanes.some((lane) => startsOf(lane, timeline).length > 0);
  return {
    scene(size, phase) {
      const behind = turn > 0n ? 1 - clamp(phase / countEnds) : 0;
      const laneHeight = clamp(size.height / (4 * timeline.lanes.length + 8), 14, 34);
      const now = isMoving ? Number(turn) - behind : undefined;
      const shown = { ...timeline, laneHeight, now };
      const height = size.height - timelineHeight(shown);
      const faces = clocks.map((clock, hall) => dialOf(clock, hall, behind));
      const dials = drawDials(faces, { ...size, height });
      return {
        shapes: [...dials.shapes, ...timelineShapes(shown, size.width, height)],
        hit(point) {
          if (point.y >= height) return { item: minuteAt(shown, size.width, point.x) };
          const { hall = -1, share = 0 } = dials.placeAt(point) ?? {};
          const clock = clocks[hall];
          if (!clock) return undefined;
          // A minute of the film that is on at t, or else of the hall's first.
          const start = clock.offset > t ? clock.offset : t - clock.shown;
          return { item: start + (nearestPart(clock.period, share) % clock.period) };
        },
      };
    },
    legend: legendOf(
      [
        !hides,
        isFew ? star : [...star, { path: arc(iconCentre, 10), stroke: 'good' }],
        say.soonest(soonestOf(cinema).join(', ')),
      ],
      [hasStarts, icons.start, say.start],
      [isMoving, icons.now, say.now],
      [timeline.together !== undefined, common, say.togetherShort],
    ),
    sentence: `${say.minute(grouped(t + turn), turn)} ${newsOf(cinema, viewpoint, say)}`,
    facts: listed(lines.map((parts) => parts.join(', '))),
    current: t + turn,
  };
}

export function cinemaPlay(cinema: Cinema, say: Words): Play {
  const horizon = horizonOf(cinema);
  return {
    lastTurn: cinema.wait,
    horizon,
    guessAt: (minute) => (minute >= cinema.t ? minute - cinema.t : undefined),
    pick: (minute) => ({ t: String(minute) }),
    figure: (viewpoint) => figureOf(cinema, horizon, viewpoint, say),
    blank: () => minutesBlank(cinema.t, horizon, say),
  };
}
