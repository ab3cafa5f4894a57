// A few real items of a large ring, in a column so that twenty digits fit beside each.
import { grouped } from '../i18n/language.js';
import { badgeShapes, beadShapes, itemShapes } from './items.js';
import { angleTo, box, onCircle, polygon } from './paths.js';
import type { Moment, RingPicture } from './ring.js';
import { clamp, type Drawing, type Point, type Shape, widthOf } from './scene.js';

/** Room for the item on the left of a number, and for a bead on its right. */
const before = 48;
const after = 30;

export function magnifier(ring: RingPicture, moment: Moment, centre: Point, room: number): Drawing {
  const { items } = ring.frame;
  const row = clamp(room / 5.6, 19, 28);
  const longest = Math.max(...items.map(({ number }) => widthOf(grouped(number), 1.08)));
  const fontSize = clamp((1.45 * room - before - after) / longest, 11.5, 16);
  const width = before + longest * fontSize + after;
  const height = row * items.length + 8;
  const corner = { x: centre.x - width / 2, y: centre.y - height / 2 };
  const top = corner.y + 4;

  const target = onCircle(centre, room, items[items.length >> 1]?.at ?? 0);
  const base = [0.25, 0.75].map((side) => onCircle(centre, 40, angleTo(centre, target) + side));
  const rows = items.flatMap((item, i): Shape[] => {
    const y = top + (i + 0.5) * row;
    const mark = ring.marks.find(({ number }) => number === item.number);
    const done = moment.isDone(item);
    const isCurrent = item.number === moment.current?.number;
    const frame = box({ x: corner.x + 3, y: y - row / 2 }, width - 6, row);
    // The count's last numbers may have twenty digits; the bead then only shows that it passed.
    const beadRadius = item.count < 1000n ? 0.42 * row : 3;
    return [
      { path: isCurrent && moment.isOver ? frame : '', stroke: 'text', width: 1.5 },
      ...itemShapes(ring.look, { x: corner.x + 19, y }, 0.3 * row, { done, colour: mark?.colour }),
      ...(mark ? badgeShapes(mark, { x: corner.x + 40, y }, 6) : []),
      {
        text: grouped(item.number),
        at: { x: corner.x + width - after, y },
        size: fontSize,
        colour: done && ring.look.goes && !isCurrent ? 'muted' : 'text',
        bold: isCurrent,
        align: 'end',
      },
      ...(moment.isCounted(item)
        ? beadShapes(String(item.count), { x: corner.x + width - 16, y }, beadRadius)
        : []),
    ];
  });
  return {
    shapes: [
      { path: polygon(target, ...base), fill: 'muted', opacity: 0.35 },
      { path: box(corner, width, height), fill: 'surface', stroke: 'muted' },
      ...rows,
    ],
    hit({ x, y }) {
      const item = items[Math.floor((y - top) / row)];
      return item && Math.abs(x - centre.x) < width / 2 ? { item: item.number } : undefined;
    },
  };
}
