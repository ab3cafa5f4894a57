// A ring on which every item is drawn. An item's own number is the largest thing written near it.
import type { Item } from '../engine/engine.js';
import { badgeShapes, beadShapes, currentShape, itemShapes, rimOf } from './items.js';
import { distance, onCircle } from './paths.js';
import { chords, closingChord, countArrow, layOut, momentOf, type RingPicture } from './ring.js';
import { fitted, type Scene, type Shape } from './scene.js';

/** More items have their numbers on the rim, since a phone has no room inside them. */
export const maxRoomyItems = 24;

export function smallRing(ring: RingPicture): Scene {
  const { look, frame, marks } = ring;
  const n = frame.items.length;
  const isCrowded = n > maxRoomyItems;
  return (size, phase) => {
    const moment = momentOf(ring, phase);
    const { centre, outer } = layOut(size);
    const rim = rimOf(outer);
    const r = Math.min(27, outer / 6.5, (0.9 * Math.PI * (outer - rim)) / (n + 5));
    const radius = outer - rim - 1.5 * r - 2;
    const inside = radius - 1.5 * r - 8;
    const countRadius = inside - (isCrowded ? 14 : 4);
    const spacingAt = (away: number): number => (2 * Math.PI * away) / n;
    const rimSpacing = spacingAt(outer - rim / 2);
    const isEachNamed = rimSpacing >= 13;
    const pointOf = (item: Item, away = radius) => onCircle(centre, away, item.at);

    function labels(item: Item, name: string, isGone: boolean): Shape[] {
      const text = ring.noteOf?.(item.number, moment) ?? '';
      const onRim = pointOf(item, outer - rim / 2);
      const note = { text, at: onRim, size: 12, colour: 'muted' } as const;
      if (!isCrowded) return [fitted(note, 1.25 * rim)];
      const colour = isGone ? 'muted' : 'text';
      const own = { text: name, at: onRim, size: 0.7 * rim, colour, bold: !isGone } as const;
      return [
        fitted({ ...note, at: pointOf(item, inside) }, 0.95 * spacingAt(inside)),
        ...(isEachNamed || item.number % 5n === 0n
          ? [fitted(own, Math.min(1.2 * rim, (isEachNamed ? 0.97 : 4) * rimSpacing))]
          : []),
      ];
    }

    function drawItem(item: Item): Shape[] {
      const at = pointOf(item);
      const own = marks.filter(({ number }) => number === item.number);
      const name = ring.nameOf?.(item.number) ?? String(item.number);
      const done = moment.isDone(item);
      const state = { done, colour: own[0]?.colour, angle: item.at, isCrowded };
      const badges = own.flatMap((mark, i) =>
        isCrowded
          ? badgeShapes(mark, pointOf(item, inside - 13 * (ring.noteOf ? i + 1 : i)), 6)
          : badgeShapes(mark, onCircle(at, 1.2 * r, 0.13 + i / 4), Math.max(4.5, 0.42 * r)),
      );
      const isCurrent = item.number === moment.current?.number && moment.isOver;
      const beadRadius = Math.min(9, 0.48 * spacingAt(countRadius));
      return [
        ...itemShapes(look, at, r, { ...state, text: isCrowded ? '' : name }),
        ...(isCurrent ? [currentShape(at, r)] : []),
        ...badges,
        ...labels(item, name, look.goes && done === true),
        ...(moment.isCounted(item)
          ? beadShapes(String(item.count), pointOf(item, countRadius), beadRadius)
          : []),
      ];
    }

    return {
      shapes: [
        ...look.backdrop(centre, outer),
        ...chords(ring, moment, centre, radius),
        ...countArrow(frame, moment, centre, countRadius),
        ...closingChord(ring, moment, pointOf, 1.2 * r),
        ...frame.items.flatMap(drawItem),
      ],
      hit(point) {
        const away = (item: Item): number => distance(pointOf(item), point);
        const nearest = frame.items.reduce((best, item) => (away(item) < away(best) ? item : best));
        // A crowded item is small, and its number on the rim is as likely to be pressed.
        const reach = isCrowded ? outer - radius : 1.4 * r;
        return away(nearest) <= reach ? { item: nearest.number } : undefined;
      },
    };
  };
}
