// A piece of a large ring under a lens. Each item shows its last digits, and the rest is written once.
import { grouped } from '../i18n/language.js';
import { badgeShapes, beadShapes, currentShape, itemShapes } from './items.js';
import { angleTo, arc, distance, line, onCircle, polygon } from './paths.js';
import type { Moment, RingPicture } from './ring.js';
import { type Drawing, fitted, type Point, type Shape } from './scene.js';

const ownDigits = 2;
/** A smaller number fits on its item whole. */
export const leastSplit = 1000n;
/** The angle between neighbours. */
const step = 0.063;

/** A number as the digits that its neighbours are likely to share, and its own. */
function splitNumber(number: bigint): [shared: string, own: string] {
  if (number < leastSplit) return ['', String(number)];
  const text = grouped(number);
  return [text.slice(0, -ownDigits), text.slice(-ownDigits)];
}

/** `room` is the radius inside the band. The lens stays within it. */
export function magnifier(ring: RingPicture, moment: Moment, centre: Point, room: number): Drawing {
  const { look, marks } = ring;
  const { items } = ring.frame;
  const lens = Math.min(room - 14, 0.5 * room + 56);
  const r = 0.13 * lens;
  const pivot = { x: centre.x, y: centre.y + 0.16 * lens };
  const track = 0.8 * lens;
  const angleOf = (i: number): number => (i - (items.length - 1) / 2) * step;
  const pointOf = (i: number, away = track): Point => onCircle(pivot, away, angleOf(i));

  const pieces = items.flatMap((item, i): Shape[] => {
    const at = pointOf(i);
    const own = marks.filter(({ number }) => number === item.number);
    const done = moment.isDone(item);
    const text = splitNumber(item.number)[1];
    const isCurrent = item.number === moment.current?.number && moment.isOver;
    // The count's last numbers may have twenty digits; the bead then only shows that it passed.
    const beadRadius = item.count < 1000n ? Math.min(11, 0.1 * lens) : 3;
    const bead = pointOf(i, track - 2.4 * r);
    return [
      ...itemShapes(look, at, r, { done, colour: own[0]?.colour, angle: angleOf(i), text }),
      ...(isCurrent ? [currentShape(at, r)] : []),
      ...own.flatMap((mark, j) =>
        badgeShapes(mark, onCircle(at, 1.25 * r, 0.1 + j / 4), Math.max(4.5, 0.42 * r)),
      ),
      ...(moment.isCounted(item) ? beadShapes(String(item.count), bead, beadRadius) : []),
    ];
  });

  // At a round number the leading digits change, so each run of items has a line and a bracket.
  const leads = items.map(({ number }) => splitNumber(number)[0]);
  const runs = [...new Set(leads)].filter(Boolean);
  const captions = runs.flatMap((lead, row): Shape[] => {
    const [from, to] = [leads.indexOf(lead), leads.lastIndexOf(lead)];
    const at = { x: centre.x, y: centre.y + (0.27 + 0.24 * row) * lens };
    const label = fitted(
      { text: `${lead}${'•'.repeat(ownDigits)}`, at, size: 0.17 * lens, colour: 'text' },
      (1.9 - 0.25 * row) * lens,
    );
    if (to - from + 1 === items.length) return [label];
    const colour = row === 0 ? 'accent' : 'liked';
    const bracket = arc(pivot, track + 1.75 * r, angleOf(from - 0.4), angleOf(to + 0.4));
    return [
      { ...label, colour },
      { path: bracket, stroke: colour, width: 2.5 },
    ];
  });

  const target = onCircle(centre, room, items[items.length >> 1]?.at ?? 0);
  const spread = Math.acos(lens / room) / (2 * Math.PI);
  const base = [-spread, spread].map((by) => onCircle(centre, lens, angleTo(centre, target) + by));
  const ends = [-0.75, items.length - 0.25];
  return {
    shapes: [
      { path: polygon(target, ...base), fill: 'muted', opacity: 0.35 },
      { path: arc(centre, lens), fill: 'surface', stroke: 'muted', width: 2 },
      { path: arc(pivot, track, ...ends.map(angleOf)), stroke: 'line', width: 2 },
      ...ends.map((end): Shape => {
        const path = line(pointOf(end), pointOf(end + 0.5 * Math.sign(end)));
        return { path, stroke: 'line', width: 2, dashed: true };
      }),
      ...pieces,
      ...captions,
    ],
    hit(point) {
      const item = items.find((_, i) => distance(pointOf(i), point) <= 1.25 * r);
      return item && { item: item.number };
    },
  };
}
