// What small and large rings share: the moment within a turn, and the arrow of its count.
import type { Departure, Frame, Item } from '../engine/engine.js';
import type { Badge, Look } from './items.js';
import { arc, arcHead } from './paths.js';
import { clamp, countEnds, type Point, type Shape, type Size } from './scene.js';

/** A badge on any number of items. */
export interface Badging extends Badge {
  /** Equal sectors of the ring, '1' for each with such an item. A large ring shows them, and no pins. */
  sectors?: string;
}

export interface Mark extends Badging {
  number: bigint;
  at: number;
}

export interface RingPicture {
  look: Look;
  frame: Frame;
  /** The number at the top. */
  first: bigint;
  /** How many items are done, and the heading of a large ring's magnifier. */
  turn: bigint;
  tally: string;
  marks: Mark[];
  markings: Badging[];
  /** The whole order of going, where each item has room for a spoke. Only what is done is drawn. */
  departures: Departure[];
  /** The answer, for the centre, and the item that decides it. If that stays, its spoke leads there. */
  result?: { item: bigint; text: string; label: string } | undefined;
  /** The item that the magnifier was put on, if it does not follow the turn. */
  place?: bigint | undefined;
  /** Whether an arrow leads from the last item of the path back to its first. */
  closed?: boolean | undefined;
  /** Whether it shows only the state after a turn, with no count and no current item. */
  isStill?: boolean | undefined;
  /** Whether the play ends here, so that the count is put away once it has been shown. */
  isLast?: boolean | undefined;
  isForPencil?: boolean | undefined;
  /** On a small ring, what is written for an item, if not its number. */
  nameOf?: ((number: bigint) => string) | undefined;
}

/** How far a turn has come. */
export interface Moment {
  /** The shares played of the whole count, of its whole laps and of its last one. */
  share: number;
  laps: number;
  lastLap: number;
  /** Missing while no count is shown. */
  current: Item | undefined;
  /** Whether the count has reached the current item. */
  isOver: boolean;
  /** The items whose turns are over. */
  path: Item[];
  /** Unknown if undefined. */
  isDone(item: Item): boolean | undefined;
  isCounted(item: Item): boolean;
}

export function momentOf({ frame, isStill, isLast }: RingPicture, phase: number): Moment {
  const lapsEnd = frame.count.laps > 0n ? 0.3 : 0;
  const lastLap = clamp((phase - lapsEnd) / (countEnds - lapsEnd));
  const taken = isStill ? undefined : frame.path.at(-1);
  const current = isLast && phase >= 1 ? undefined : taken;
  const isOver = !taken || phase >= (frame.sweep !== 0 ? countEnds : 0.3);
  const isRevisit = frame.path.slice(0, -1).some(({ number }) => number === taken?.number);
  return {
    share: clamp(phase / countEnds),
    laps: lapsEnd && clamp(phase / lapsEnd),
    lastLap,
    current,
    isOver,
    path: isOver ? frame.path : frame.path.slice(0, -1),
    isDone: ({ number, done }) =>
      number === taken?.number ? isOver || isRevisit : frame.detailed ? done : undefined,
    isCounted: ({ count, along }) => !!current && count > 0n && along <= lastLap,
  };
}

/** The backdrop, and the radius within it. */
export function layOut(
  look: Look,
  { width, height }: Size,
): { centre: Point; room: number; shapes: Shape[] } {
  const centre = { x: width / 2, y: height / 2 };
  const room = Math.max(60, Math.min(centre.x, centre.y) - 2);
  return { centre, ...(look.backdrop?.(centre, room) ?? { room, shapes: [] }) };
}

/** One circle stands for all the whole laps. */
export function countArrow(frame: Frame, moment: Moment, centre: Point, radius: number): Shape[] {
  const { from, sweep } = frame;
  if (sweep === 0 || !moment.current) return [];
  const way = Math.sign(sweep);
  const to = from + sweep * moment.lastLap;
  const round = from + way * moment.laps;
  const shapes: Shape[] = [{ path: arc(centre, radius, from, to), stroke: 'count', width: 2 }];
  if (moment.laps > 0) {
    const path = arc(centre, radius - 6, from, round);
    shapes.push({ path, stroke: 'count', dashed: true });
  }
  const [tipRadius, tip] = moment.lastLap > 0 ? [radius, to] : [radius - 6, round];
  return [...shapes, { path: arcHead(centre, tipRadius, tip, way, 11), fill: 'count' }];
}
