// A ring too large to draw item by item: a band, and a magnifier inside it.
import { chords } from './chords.js';
import { badgeShapes } from './items.js';
import { magnifier } from './magnifier.js';
import { angleTo, arc, distance, line, onCircle, polygon } from './paths.js';
import { type Badging, countArrow, layOut, momentOf, type RingPicture } from './ring.js';
import { clamp, type Point, type Scene, type Shape } from './scene.js';
import { spiral } from './spiral.js';

/** How much of the radius the magnifier may take from the spokes, and at least how many pixels. */
const amongSpokes = { share: 0.34, least: 37 };

/** Solid items make the band solid: in each arc it is filled from the outside by their share. */
function shading({ frame, look }: RingPicture, centre: Point, edge: number, width: number): Shape {
  const solid = frame.arcs.map((done) => (look.goes ? 1 - done : done));
  if (!solid.some((share) => share > 0)) return { path: '' };
  const steps = Math.ceil(120 / solid.length);
  const inner = solid.flatMap((share, i) =>
    Array.from({ length: steps + 1 }, (_, step) =>
      onCircle(centre, edge - width * share, (i + step / steps) / solid.length),
    ),
  );
  const outer = Array.from({ length: 121 }, (_, i) => onCircle(centre, edge, 1 - i / 120));
  return { path: polygon(...inner, ...outer), fill: 'accent' };
}

function markedArcs({ sectors = '', colour }: Badging, centre: Point, radius: number): Shape {
  const spread = 0.4 / radius; // a few pixels each way keep a lone item in sight
  const runs = [...sectors.matchAll(/1+/g)].map(({ 0: run, index }) => {
    const to = (index + run.length) / sectors.length + spread;
    return arc(centre, radius, index / sectors.length - spread, to);
  });
  return { path: runs.join(''), stroke: colour, width: 5 };
}

/** Badges that would hide each other move clockwise, and the number at the top makes way. */
function pins({ marks, first }: RingPicture, centre: Point, radius: number, r: number): Shape[] {
  const top = onCircle(centre, radius, 0);
  const taken: Point[] = [];
  const shapes = marks.flatMap((mark): Shape[] => {
    if (mark.sectors !== undefined) return [];
    let at = onCircle(centre, radius, mark.at);
    for (let moved = 0; taken.some((one) => distance(one, at) < 2 * r); moved += 0.3 / radius)
      at = onCircle(centre, radius, mark.at + moved);
    taken.push(at);
    return [
      { path: arc(at, r), fill: 'surface', stroke: mark.colour, width: 2 },
      ...badgeShapes(mark, at, 0.58 * r),
    ];
  });
  if (taken.some((one) => distance(one, top) < 2 * r)) return shapes;
  return [
    { path: arc(top, 0.85 * r), fill: 'surface', stroke: 'line' },
    { text: String(first), at: top, size: 1.2 * r, colour: 'muted' },
    ...shapes,
  ];
}

export function largeRing(ring: RingPicture): Scene {
  const { look, frame, departures, markings } = ring;
  const hasSpokes = departures.length > 0;
  return (size, phase) => {
    const moment = momentOf(ring, phase);
    const { centre, room, shapes: backdrop } = layOut(look, size);
    const width = clamp(room / 10, 11, 24) * (hasSpokes ? 0.6 : 1);
    const edge = room - (look.goes ? 6 : 3);
    const inner = edge - width;
    const middle = edge - width / 2;
    const r = clamp(room / 18, 8, 13);
    const lensRoom = hasSpokes ? Math.max(amongSpokes.least, amongSpokes.share * inner) : inner - 6;
    const lens = magnifier(ring, moment, centre, lensRoom, inner);
    const here =
      moment.current &&
      [edge + 4, inner - 4].map((away) => onCircle(centre, away, moment.current?.at ?? 0));
    return {
      shapes: [
        ...backdrop,
        frame.detailed
          ? { path: arc(centre, middle), stroke: 'accent', width, opacity: 0.14 }
          : { path: arc(centre, inner) + arc(centre, edge), stroke: 'muted', dashed: true },
        shading(ring, centre, edge, width),
        ...markings.map((marking) => markedArcs(marking, centre, edge + 4)),
        ...(look.goes ? [] : chords(ring, moment, centre, inner, 0)),
        ...(hasSpokes
          ? spiral(ring, moment, centre, inner - 1, lens.radius + 2).shapes
          : countArrow(frame, moment, centre, inner - 6)),
        ...lens.shapes,
        { path: line(...(here ?? [])), stroke: 'surface', width: 10, round: true },
        { path: line(...(here ?? [])), stroke: 'count', width: 6, round: true },
        ...pins(ring, centre, middle, r),
      ],
      hit(point) {
        const away = distance(centre, point);
        if (away <= lens.radius) return lens.hit(point);
        return away < edge + 24 ? { share: angleTo(centre, point) } : undefined;
      },
    };
  };
}
