// A ring on which every item is drawn.
import type { Item } from '../engine/engine.js';
import { badgeShapes, beadShapes, itemShapes } from './items.js';
import { arc, distance, onCircle } from './paths.js';
import { chords, countArrow, countLabel, layOut, momentOf, type RingPicture } from './ring.js';
import type { Scene, Shape } from './scene.js';

/** The edge of the backdrop, where the order is written. */
const rim = 22;

export function smallRing(ring: RingPicture): Scene {
  const { look, frame, marks } = ring;
  const n = frame.items.length;
  return (size, phase) => {
    const moment = momentOf(ring, phase);
    const { centre, outer } = layOut(size);
    const r = Math.min(27, outer / 7, (0.88 * Math.PI * (outer - rim)) / (n + 5));
    const radius = outer - rim - 1.6 * r - 2;
    const countRadius = radius - 1.6 * r - 13;
    const beadRadius = Math.min(10, (0.95 * Math.PI * countRadius) / n);
    const hasRoomForNumber = r >= 7.5;
    const pointOf = (item: Item, away = radius) => onCircle(centre, away, item.at);

    function drawItem(item: Item): Shape[] {
      const at = pointOf(item);
      const own = marks.filter(({ number }) => number === item.number);
      const text = hasRoomForNumber ? String(item.number) : '';
      const state = {
        done: moment.isDone(item),
        colour: own[0]?.colour,
        angle: item.at,
        text,
        isCrowded: !text,
      };
      const shapes = itemShapes(look, at, r, state);
      const turn = moment.path.findIndex(({ number }) => number === item.number) + 1;
      const onRim = pointOf(item, outer - rim / 2);
      const isRoomy = r >= 12;
      own.forEach((mark, i) => {
        const corner = onCircle(at, 1.15 * r, 0.13 + i / 4);
        shapes.push(...badgeShapes(mark, isRoomy ? corner : onRim, isRoomy ? 0.42 * r : 6));
      });
      if (isRoomy && turn > 0) {
        shapes.push({ text: `#${turn}`, at: onRim, size: 11, colour: 'text' });
      } else if (!hasRoomForNumber && own.length === 0 && item.number % 5n === 0n) {
        shapes.push({ text: String(item.number), at: onRim, size: 11, colour: 'text' });
      }
      if (item.number === moment.current?.number && moment.isOver) {
        shapes.push({ path: arc(at, 1.25 * r + 2), stroke: 'text', width: 2 });
      }
      if (moment.isCounted(item)) {
        shapes.push(...beadShapes(String(item.count), pointOf(item, countRadius), beadRadius));
      }
      return shapes;
    }

    return {
      shapes: [
        ...look.backdrop(centre, outer),
        ...chords(ring, moment, centre, radius),
        ...countArrow(frame, moment, centre, countRadius),
        ...frame.items.flatMap(drawItem),
        ...countLabel(ring, size),
      ],
      hit(point) {
        const away = (item: Item): number => distance(pointOf(item), point);
        const nearest = frame.items.reduce((best, item) => (away(item) < away(best) ? item : best));
        return away(nearest) <= Math.max(1.3 * r, 14) ? { item: nearest.number } : undefined;
      },
    };
  };
}
