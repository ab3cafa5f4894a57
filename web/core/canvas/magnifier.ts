// A few neighbours of a large ring under a lens, one to a line, each with its whole number.
import { grouped } from '../i18n/language.js';
import { badgeShapes, beadShape, itemShapes } from './items.js';
import { arc, box, line, onCircle, polygon } from './paths.js';
import type { Moment, RingPicture } from './ring.js';
import { type Drawing, fitted, type Point, type Shape, widthOf } from './scene.js';

/** In pixels. */
const lettering = { least: 10.5, roomy: 15, most: 20 };
/** In sizes of the lettering: from line to line, the room for an item before its number, and for the heading. */
const pitch = 1.5;
const itemWidth = 1.7;
const headingHeight = 2.8;
/** What is left of a number that cannot be read whole: two groups of digits. */
const keptCharacters = 7;

interface Lens {
  radius: number;
  size: number;
  lines: number;
  width: number;
}

/** The largest lettering in which so many of these fit a circle. */
function lensFor(names: string[], lines: number, room: number, hasHeading: boolean): Lens {
  const width = itemWidth + Math.max(...names.map((name) => widthOf(name, 1)));
  const corner = Math.max(
    Math.hypot(width / 2, (pitch * (lines - 1)) / 2 + 0.5) + 0.4,
    hasHeading ? (pitch * lines) / 2 + headingHeight : 0,
  );
  const size = Math.min(lettering.most, room / corner);
  return { radius: size * corner, size, lines, width: size * width };
}

/** The lens has a radius of at most `room`, and points at its place on the circle of `reach`. */
export function magnifier(
  ring: RingPicture,
  moment: Moment,
  centre: Point,
  room: number,
  reach: number,
): Required<Drawing> & { radius: number } {
  const { look, marks, frame, tally } = ring;
  const whole = frame.items.map(({ number }) => grouped(number));
  const hasHeading = ring.departures.length === 0;
  const isCut = lensFor(whole, 5, room, hasHeading).size < lettering.least;
  const names = whole.map((name) =>
    isCut && name.length > keptCharacters ? `…${name.slice(-keptCharacters)}` : name,
  );
  const lensOf = (lines: number): Lens => lensFor(names, lines, room, hasHeading);
  const [all, five] = [lensOf(names.length), lensOf(5)];
  const { radius, size, lines, width } =
    all.size >= lettering.roomy ? all : five.size >= lettering.least ? five : lensOf(3);
  const middle = frame.items.length >> 1;
  const isShown = (i: number): boolean => Math.abs(i - middle) < lines / 2;
  const left = centre.x - width / 2;
  const yOf = (i: number): number => centre.y + (i - middle) * pitch * size;

  const rows = frame.items.flatMap((item, i): Shape[] => {
    if (!isShown(i)) return [];
    const y = yOf(i);
    const at = { x: left + 0.65 * size, y };
    const mark = marks.find(({ number }) => number === item.number);
    const done = moment.isDone(item);
    const isCurrent = item.number === moment.current?.number && moment.isOver;
    const isGone = look.goes && done;
    const colour = isCurrent ? 'count' : (mark?.colour ?? (isGone ? 'muted' : 'text'));
    const text = { x: centre.x + (itemWidth * size) / 2, y };
    const bar = line({ x: left + 0.65 * size, y }, { x: left + width - 0.3 * size, y });
    const outline = box(
      { x: left - 0.1 * size, y: y - 0.72 * size },
      width + 0.3 * size,
      1.44 * size,
    );
    return [
      { path: item.number === ring.place ? outline : '', stroke: 'text', width: 1.5 },
      {
        path: isCurrent ? bar : '',
        stroke: 'count',
        width: 1.45 * size,
        opacity: 0.12,
        round: true,
      },
      ...itemShapes(look, at, 0.48 * size, { done, number: item.number, colour: mark?.colour }),
      ...(mark ? badgeShapes(mark, { x: at.x + 0.5 * size, y: y - 0.35 * size }, 0.3 * size) : []),
      ...(moment.isCounted(item) ? [beadShape({ x: left - 0.15 * size, y }, 0.18 * size)] : []),
      { text: names[i] ?? '', at: text, size, colour },
    ];
  });

  const above = (lines / 2) * pitch * size;
  const heading = { x: centre.x, y: centre.y - 0.67 * above - 0.33 * radius };
  const place = frame.items[middle]?.at ?? 0;
  const base = [-0.035, 0.035].map((by) => onCircle(centre, 0.97 * radius, place + by));
  const tip = onCircle(centre, Math.min(reach, radius + 26), place);
  return {
    radius,
    shapes: [
      { path: line(tip, onCircle(centre, reach, place)), stroke: 'muted', dashed: true },
      { path: polygon(tip, ...base), fill: 'muted', opacity: 0.5 },
      { path: arc(centre, radius), fill: 'surface', stroke: 'line', width: 1.5 },
      fitted({ text: hasHeading ? tally : '', at: heading, size, colour: 'muted' }, 1.25 * radius),
      ...rows,
    ],
    hit({ x, y }) {
      const i = middle + Math.round((y - centre.y) / (pitch * size));
      const item = isShown(i) && Math.abs(x - centre.x) <= width / 2 + 8 && frame.items[i];
      return item ? { item: item.number } : undefined;
    },
  };
}
