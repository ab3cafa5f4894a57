// Counting out as a thread that winds inwards, lap by lap. Each item that has gone has a spoke
// to where the thread took it, so the order can be read off along the thread.
import { beadShape } from './items.js';
import { line, onCircle, spiralArc } from './paths.js';
import type { Moment, RingPicture } from './ring.js';
import { type Colour, clamp, type Point, type Shape } from './scene.js';

/** Closer laps would only tint the picture. In pixels. */
const leastPitch = 3.5;
/** Each shade of the spokes is one path. */
const shades = 8;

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
  const pointAt = (laps: number): Point => onCircle(centre, radiusAt(laps), laps);
  const lapsOf = (turn: number): number => departures[turn - 1]?.laps ?? 0;
  const width = clamp((0.9 * outer) / n, 0.7, 4.5);

  const plain = Array.from({ length: shades }, () => '');
  const marked: Shape[] = [];
  function spoke(laps: number, to: Point, stroke: Colour, width: number): void {
    marked.push({ path: line(onCircle(centre, outer, laps), to), stroke, width, round: true });
  }
  const gone = departures.slice(0, moment.isOver ? turn : turn - 1);
  for (const { number, laps } of gone) {
    // Of many marked items, a large ring knows only those under its magnifier.
    const mark = marks.find((one) => one.number === number && (isEachDrawn || !one.sectors));
    const depth = clamp((start - radiusAt(laps)) / (start - inner));
    if (mark) spoke(laps, pointAt(laps), mark.colour, Math.max(2, width));
    else
      plain[Math.round(depth * (shades - 1))] += line(onCircle(centre, outer, laps), pointAt(laps));
  }
  const end = departures.find(({ number }) => number === result?.item);
  if (end && !gone.includes(end) && moment.isOver)
    spoke(end.laps, onCircle(centre, inner, end.laps), 'good', 2 + width);

  const [from, to] = [lapsOf(turn - 1), lapsOf(turn)];
  const reached = moment.current ? from + (to - from) * moment.share : to;
  const thread = (from: number): string => spiralArc(centre, radiusAt, from, reached);
  const counted = (
    moment.current && frame.sweep > 0 && isEachDrawn ? departures.slice(turn - 1) : []
  )
    .flatMap(({ laps }) => [0, 1].map((back) => Math.floor(to) - back + (laps % 1)))
    .filter((laps) => (turn > 1 ? laps > from + 1e-9 : laps >= 0) && laps < to + 1e-9);
  const beads = counted.filter((laps) => laps < reached + 1e-9);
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
      ...beads.map((laps) => beadShape(pointAt(laps), clamp(1.2 * width, 2.2, 5.5))),
    ],
    said: beads.length,
    toSay: counted.length,
  };
}
