// Counting out as a thread that winds inwards, lap by lap. Each item that has gone has a spoke
// to where the thread took it, so the order can be read off along the thread.
import type { Departure } from '../engine/engine.js';
import { beadShape } from './items.js';
import { line, onCircle, spiralArc } from './paths.js';
import type { Moment, RingPicture } from './ring.js';
import { clamp, type Point, type Shape } from './scene.js';

/** Closer laps would only tint the picture. In pixels. */
const leastPitch = 3.5;
/** Each shade of the spokes is one path. */
const shades = 8;

/** Places on the thread that are this close, in laps, are the same. */
const slack = 1e-9;

const wayOf = ({ isAnticlockwise }: Departure): number => (isAnticlockwise ? -1 : 1);

/** The thread between two distances along it. It turns back where the count does. */
function threadPath(
  departures: Departure[],
  from: number,
  to: number,
  centre: Point,
  radiusAt: (laps: number) => number,
): string {
  const turnings = departures.filter(
    (one, i) => one.isAnticlockwise !== departures[i + 1]?.isAnticlockwise,
  );
  return turnings
    .map((end, i) => {
      const [first, last] = [Math.max(from, turnings[i - 1]?.laps ?? 0), Math.min(to, end.laps)];
      const angleAt = (laps: number): number => end.angle - wayOf(end) * (end.laps - laps);
      const radius = (angle: number): number => radiusAt(end.laps - Math.abs(end.angle - angle));
      return first < last ? spiralArc(centre, radius, angleAt(first), angleAt(last)) : '';
    })
    .join('');
}

/** Where a count passes these items, on its last two laps before it takes one. */
function passes(items: Departure[], taken: Departure): Departure[] {
  return items.flatMap((item) => {
    const behind = wayOf(taken) * (taken.angle - item.angle);
    const last = taken.laps - (behind - Math.floor(behind));
    return [last, last - 1].map((laps) => ({ ...item, laps }));
  });
}

export interface Spiral {
  shapes: Shape[];
  /** How many items this turn's count has passed on the thread, and how many it will. */
  said: number;
  toSay: number;
}

/** The spokes begin at the radius `outer`, and the last lap ends at `inner`. */
export function spiral(
  ring: RingPicture,
  moment: Moment,
  centre: Point,
  outer: number,
  inner: number,
): Spiral {
  const { departures, marks, frame, result } = ring;
  const n = departures.length;
  const turn = Number(ring.turn);
  const isEachDrawn = frame.items.length === n;
  const start = outer - clamp(outer / 14, 6, 18);
  const pitch = (start - inner) / Math.max(1, departures.at(-1)?.laps ?? 0);
  const radiusAt = (laps: number): number => start - pitch * laps;
  const pointOf = ({ laps, angle }: Departure): Point => onCircle(centre, radiusAt(laps), angle);
  const width = clamp((0.9 * outer) / n, 0.7, 4.5);

  const plain = Array.from({ length: shades }, () => '');
  const marked: Shape[] = [];
  const spoke = (one: Departure, to = pointOf(one)): string =>
    line(onCircle(centre, outer, one.angle), to);
  const gone = departures.slice(0, moment.isOver ? turn : turn - 1);
  for (const one of gone) {
    // Of many marked items, a large ring knows only those under its magnifier.
    const mark = marks.find(
      ({ number, sectors }) => number === one.number && (isEachDrawn || !sectors),
    );
    const depth = clamp((pitch * one.laps) / (start - inner));
    if (mark)
      marked.push({
        path: spoke(one),
        stroke: mark.colour,
        width: Math.max(2, width),
        round: true,
      });
    else plain[Math.round(depth * (shades - 1))] += spoke(one);
  }
  const end = departures.find(({ number }) => number === result?.item);
  if (end && !gone.includes(end) && moment.isOver) {
    const path = spoke(end, onCircle(centre, inner, end.angle));
    marked.push({ path, stroke: 'good', width: 2 + width, round: true });
  }

  const taken = departures[turn - 1];
  const [from, to] = [departures[turn - 2]?.laps ?? 0, taken?.laps ?? 0];
  const reached = moment.current ? from + (to - from) * moment.share : to;
  const thread = (from: number): string => threadPath(departures, from, reached, centre, radiusAt);
  const isCounting = taken && moment.current && frame.sweep !== 0 && isEachDrawn;
  const counted = isCounting
    ? passes(departures.slice(turn - 1), taken).filter(({ laps }) =>
        turn > 1 ? laps > from + slack : laps > -slack,
      )
    : [];
  const beads = counted.filter(({ laps }) => laps < reached + slack);
  return {
    shapes: [
      {
        path: pitch < leastPitch ? '' : thread(0),
        stroke: 'count',
        width: clamp(pitch / 20, 1, 2),
        opacity: clamp(pitch / 60, 0.2, 0.5),
      },
      ...plain.map(
        (path, i): Shape => ({
          path,
          stroke: 'accent',
          width,
          opacity: 0.5 + (0.5 * i) / (shades - 1),
          round: width >= 2, // a thousand round ends take milliseconds to paint
        }),
      ),
      ...marked,
      { path: moment.current ? thread(from) : '', stroke: 'count', width: 2.5, round: true },
      ...beads.map((bead) => beadShape(pointOf(bead), clamp(1.2 * width, 2.2, 5.5))),
    ],
    said: beads.length,
    toSay: counted.length,
  };
}
