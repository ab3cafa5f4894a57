// What small and large rings share: the moment within a turn, the count's arrow and the chords.
import type { Frame, Item } from '../engine/engine.js';
import type { Badge, Look } from './items.js';
import { arc, arrow, arrowhead, distance, line, onCircle, towards } from './paths.js';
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
  marks: Mark[];
  markings: Badging[];
  /** Whether an arrow leads from the last item of the path back to its first. */
  closed?: boolean | undefined;
  /** Whether it shows only the state after a turn, with no count and no current item. */
  isStill?: boolean | undefined;
  /** On a small ring, what is written for an item, if not its number. */
  nameOf?: ((number: bigint) => string) | undefined;
  /** On a small ring, a remark beside an item. */
  noteOf?: ((number: bigint, moment: Moment) => string) | undefined;
}

/** How far a turn has come. */
export interface Moment {
  /** The shares played of the whole laps and of the last one. */
  laps: number;
  lastLap: number;
  current: Item | undefined;
  /** Whether the count has reached the current item. */
  isOver: boolean;
  /** The items whose turns are over. */
  path: Item[];
  /** Unknown if undefined. */
  isDone(item: Item): boolean | undefined;
  isCounted(item: Item): boolean;
}

export function momentOf({ frame, isStill }: RingPicture, phase: number): Moment {
  const lapsEnd = frame.count.laps > 0n ? 0.3 : 0;
  const lastLap = clamp((phase - lapsEnd) / (countEnds - lapsEnd));
  const current = isStill ? undefined : frame.path.at(-1);
  const isOver = !current || phase >= (frame.sweep > 0 ? countEnds : 0.3);
  return {
    laps: lapsEnd && clamp(phase / lapsEnd),
    lastLap,
    current,
    isOver,
    path: isOver ? frame.path : frame.path.slice(0, -1),
    isDone: ({ number, done }) =>
      number === current?.number ? isOver : frame.detailed ? done : undefined,
    isCounted: ({ count, along }) => count > 0n && along <= lastLap,
  };
}

export function layOut({ width, height }: Size): { centre: Point; outer: number } {
  const centre = { x: width / 2, y: height / 2 };
  return { centre, outer: Math.max(60, Math.min(centre.x, centre.y) - 2) };
}

/** One circle stands for all the whole laps. */
export function countArrow(frame: Frame, moment: Moment, centre: Point, radius: number): Shape[] {
  const { from, sweep } = frame;
  if (sweep === 0) return [];
  const to = from + sweep * moment.lastLap;
  const shapes: Shape[] = [{ path: arc(centre, radius, from, to), stroke: 'muted', width: 1.5 }];
  if (moment.laps > 0) {
    const path = arc(centre, radius - 5, from, from + moment.laps);
    shapes.push({ path, stroke: 'muted', dashed: true });
  }
  const [tipRadius, tip] = moment.lastLap > 0 ? [radius, to] : [radius - 5, from + moment.laps];
  const head = arrowhead(onCircle(centre, tipRadius, tip), tip + 0.25 - 0.8 / radius, 10);
  return [...shapes, { path: head, fill: 'muted' }];
}

export function chords(ring: RingPicture, moment: Moment, centre: Point, radius: number): Shape[] {
  if (ring.look.goes) return [];
  const stops = moment.path.map(({ at }) => onCircle(centre, radius, at));
  const isSparse = stops.length <= 30;
  const style = { width: isSparse ? 1.6 : 0.8, opacity: isSparse ? 0.6 : 0.4 };
  return [{ path: line(...stops), stroke: 'accent', ...style }];
}

/** It stops `margin` short of its item, so that its head is seen. */
export function closingChord(
  { closed }: RingPicture,
  moment: Moment,
  pointOf: (item: Item) => Point,
  margin: number,
): Shape[] {
  const [from, to] = [moment.path.at(-1), moment.path[0]].map((item) => item && pointOf(item));
  if (!closed || !moment.isOver || !from || !to || distance(from, to) === 0) return [];
  const reach = moment.lastLap * clamp(1 - margin / distance(from, to));
  return arrow(from, towards(from, to, reach), 'good', 4);
}
