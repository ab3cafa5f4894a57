// A ring too large to draw item by item: a shaded band, and a magnifier inside it.
import { badgeShapes, rimOf } from './items.js';
import { magnifier } from './magnifier.js';
import { angleTo, arc, distance, line, onCircle, polygon } from './paths.js';
import {
  type Badging,
  chords,
  closingChord,
  countArrow,
  layOut,
  momentOf,
  type RingPicture,
} from './ring.js';
import type { Point, Scene, Shape } from './scene.js';

/** The band's width, in rims. */
const bandShare = 0.85;

/** The band fills from the inside by the share done, which reads more exactly than a tint. */
function shading(
  { frame, look }: RingPicture,
  centre: Point,
  inner: number,
  bandWidth: number,
): Shape[] {
  const { arcs } = frame;
  if (!arcs.some((share) => share > 0)) return [];
  const steps = Math.ceil(120 / arcs.length);
  const edge = arcs.flatMap((share, i) =>
    Array.from({ length: steps + 1 }, (_, step) =>
      onCircle(centre, inner + bandWidth * share, (i + step / steps) / arcs.length),
    ),
  );
  const back = Array.from({ length: 121 }, (_, i) => onCircle(centre, inner, 1 - i / 120));
  return [{ path: polygon(...edge, ...back), fill: look.goes ? 'muted' : 'accent' }];
}

function markedArcs({ sectors = '', colour }: Badging, centre: Point, radius: number): Shape {
  const spread = 0.3 / radius; // two pixels each way keep a lone item in sight
  const runs = [...sectors.matchAll(/1+/g)].map(({ 0: run, index }) => {
    const to = (index + run.length) / sectors.length + spread;
    return arc(centre, radius, index / sectors.length - spread, to);
  });
  return { path: runs.join(''), stroke: colour, width: 7 };
}

/** Badges that would hide each other, or the number at the top, move clockwise on a lead. */
function pins({ marks, first }: RingPicture, centre: Point, edge: number, rim: number): Shape[] {
  const radius = edge + rim / 2 + 1;
  const top = onCircle(centre, radius, 0);
  const taken = [top];
  const shapes = marks.flatMap((mark) => {
    if (mark.sectors !== undefined) return [];
    let at = onCircle(centre, radius, mark.at);
    for (let moved = 0; taken.some((other) => distance(other, at) < 18); moved += 0.5 / radius) {
      at = onCircle(centre, radius, mark.at + moved);
    }
    taken.push(at);
    const foot = [edge - bandShare * rim, edge + 2].map((away) => onCircle(centre, away, mark.at));
    const lead = { path: line(...foot, at), stroke: mark.colour, width: 2.5 };
    return [lead, ...badgeShapes(mark, at, 0.36 * rim)];
  });
  return [...shapes, { text: String(first), at: top, size: 12, colour: 'text' }];
}

export function largeRing(ring: RingPicture): Scene {
  const { look, frame } = ring;
  return (size, phase) => {
    const moment = momentOf(ring, phase);
    const { centre, outer } = layOut(size);
    const rim = rimOf(outer);
    const bandWidth = bandShare * rim;
    const edge = outer - rim - 2;
    const inner = edge - bandWidth;
    const middle = edge - bandWidth / 2;
    const lens = magnifier(ring, moment, centre, inner);
    const here =
      moment.current && arc(onCircle(centre, middle, moment.current.at), 0.3 * bandWidth);
    return {
      shapes: [
        ...look.backdrop(centre, outer),
        { path: arc(centre, middle), stroke: 'surface', width: bandWidth },
        ...shading(ring, centre, inner, bandWidth),
        { path: arc(centre, inner) + arc(centre, edge), stroke: 'muted', dashed: !frame.detailed },
        ...ring.markings.map((marking) => markedArcs(marking, centre, edge + 4)),
        ...chords(ring, moment, centre, inner),
        ...closingChord(ring, moment, ({ at }) => onCircle(centre, inner, at), 0),
        ...countArrow(frame, moment, centre, inner - 6),
        ...pins(ring, centre, edge, rim),
        { path: here ?? '', fill: 'surface', stroke: 'text', width: 2.5 },
        ...lens.shapes,
      ],
      hit(point) {
        const isOnBand = Math.abs(distance(centre, point) - edge) < rim + 8;
        return isOnBand ? { share: angleTo(centre, point) } : lens.hit?.(point);
      },
    };
  };
}
