// What small and large rings share: the moment within a turn, the count's arrow and the chords.
import type { Frame, Item } from '../engine/engine.js';
import type { Badge, Look } from './items.js';
import { arc, arrowhead, line, onCircle } from './paths.js';
import { clamp, countEnds, fitted, type Point, type Shape, type Size } from './scene.js';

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
  /** Whether the chords return to the first item. */
  closed?: boolean | undefined;
  /** Whether this turn's item is a survivor, who stays. */
  currentStays?: boolean;
  /** The count in words, in parts that may each take a line. */
  countLabel: string[];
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
  isDone(item: Item): boolean | undefined;
  isCounted(item: Item): boolean;
}

const labelHeight = 22;

export function momentOf({ frame, currentStays }: RingPicture, phase: number): Moment {
  const lapsEnd = frame.count.laps > 0n ? 0.3 : 0;
  const lastLap = clamp((phase - lapsEnd) / (countEnds - lapsEnd));
  const current = frame.path.at(-1);
  const isOver = phase >= (frame.sweep > 0 ? countEnds : 0.3);
  return {
    laps: lapsEnd && clamp(phase / lapsEnd),
    lastLap,
    current,
    isOver,
    path: isOver ? frame.path : frame.path.slice(0, -1),
    isDone: ({ number, done }) =>
      number === current?.number ? isOver && !currentStays : frame.detailed ? done : undefined,
    isCounted: ({ count, along }) => count > 0n && along <= lastLap,
  };
}

/** On a wide canvas the count's label has a corner, and the ring can have the whole height. */
function hasFreeCorner({ width, height }: Size): boolean {
  return width >= height + 170;
}

export function layOut(size: Size): { centre: Point; outer: number } {
  const centre = {
    x: size.width / 2,
    y: (size.height - (hasFreeCorner(size) ? 0 : labelHeight)) / 2,
  };
  return { centre, outer: Math.max(40, Math.min(centre.x, centre.y) - 2) };
}

export function countLabel({ countLabel: parts }: RingPicture, size: Size): Shape[] {
  const { width, height } = size;
  const style = { size: 15, colour: 'text' } as const;
  if (!hasFreeCorner(size)) {
    const at = { x: width / 2, y: height - labelHeight / 2 };
    return [fitted({ ...style, text: parts.join(' '), at }, width - 8)];
  }
  return parts.map((text, i) => {
    const at = { x: 4, y: height - (parts.length - i - 0.5) * 18 };
    return fitted({ ...style, text, at, align: 'start' }, width / 2 - 0.25 * height);
  });
}

/** One circle stands for all the whole laps. */
export function countArrow(frame: Frame, moment: Moment, centre: Point, radius: number): Shape[] {
  const { from, sweep } = frame;
  if (sweep === 0) return [];
  const to = from + sweep * moment.lastLap;
  const shapes: Shape[] = [{ path: arc(centre, radius, from, to), stroke: 'text', width: 1.8 }];
  if (moment.laps > 0) {
    const path = arc(centre, radius - 6, from, from + moment.laps);
    shapes.push({ path, stroke: 'text', dashed: true });
  }
  const [tipRadius, tip] = moment.lastLap > 0 ? [radius, to] : [radius - 6, from + moment.laps];
  const head = arrowhead(onCircle(centre, tipRadius, tip), tip + 0.25 - 0.8 / radius, 11);
  return [...shapes, { path: head, fill: 'text' }];
}

export function chords(ring: RingPicture, moment: Moment, centre: Point, radius: number): Shape[] {
  if (ring.look.goes) return [];
  const isClosed = ring.closed && moment.isOver;
  const stops = [...moment.path, ...moment.path.slice(0, isClosed ? 1 : 0)];
  const path = line(...stops.map(({ at }) => onCircle(centre, radius, at)));
  const isSparse = stops.length <= 30;
  return [{ path, stroke: 'accent', width: isSparse ? 1.6 : 0.8, opacity: isSparse ? 0.6 : 0.4 }];
}
