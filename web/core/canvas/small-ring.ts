// A ring on which every item is drawn. The items' own numbers are the only numbering.
import type { Item } from '../engine/engine.js';
import { chords } from './chords.js';
import { badgeShapes, beadShape, currentShape, itemShapes, wrapperReach } from './items.js';
import { arc, distance, onCircle } from './paths.js';
import { countArrow, layOut, type Moment, momentOf, type RingPicture } from './ring.js';
import { type Colour, clamp, fitted, type Point, type Scene, type Shape } from './scene.js';
import { spiral } from './spiral.js';

/** In pixels. A smaller item has its number outside it, in a margin. */
const leastNumbered = 8.3;
const numberMargin = 17;
/** Items stand apart for their wrappers or their chords, if they can keep this radius. */
const leastRoomy = 13;

/** The radius of each of n items that stand within `room`, if each takes `breadth` of its own radii. */
function itemRadius(room: number, n: number, breadth: number): number {
  return Math.min(30, room / 6, (Math.PI * room) / (breadth * n + Math.PI));
}

/** A large number in the middle: the count as it is said, or the answer. */
function readout(centre: Point, room: number, text: string, colour: Colour, label = ''): Shape[] {
  const hasLabel = label && room >= 34;
  const at = { x: centre.x, y: centre.y - (hasLabel ? 0.18 * room : 0) };
  const under = { x: centre.x, y: centre.y + 0.48 * room };
  return [
    fitted({ text, at, size: Math.min(44, 1.05 * room), colour, bold: true }, 1.6 * room),
    fitted({ text: hasLabel ? label : '', at: under, size: 13, colour }, 1.65 * room),
  ];
}

function spokes(ring: RingPicture, moment: Moment, centre: Point, edge: number): Shape[] {
  const { frame, result } = ring;
  if (ring.departures.length === 0) return [];
  const hub = Math.max(16, 0.22 * edge);
  const { shapes, said, toSay } = spiral(ring, moment, centre, edge, hub);
  // The thread leaves out laps on which nothing goes, and then it would count wrongly.
  const isWholeCount = BigInt(toSay) === frame.count.laps * frame.count.lapSize + frame.count.rest;
  if (!moment.isOver)
    return [...shapes, ...readout(centre, hub, isWholeCount && said ? `${said}` : '', 'count')];
  return [...shapes, ...(result ? readout(centre, hub, result.text, 'good', result.label) : [])];
}

function moves(
  ring: RingPicture,
  moment: Moment,
  centre: Point,
  radius: number,
  r: number,
): Shape[] {
  const { frame, look } = ring;
  const track = radius - 1.1 * r - 11;
  const counted = frame.items.filter(moment.isCounted);
  const isCounting = !moment.isOver && counted.length > 0 && frame.count.laps === 0n;
  const hub = Math.max(16, 0.17 * radius);
  return [
    ...(look.under?.(centre, radius) ?? []),
    ...chords(ring, moment, centre, radius, 1.1 * r),
    ...countArrow(frame, moment, centre, track),
    // A bead on the last would hide the arrow's head.
    ...counted
      .filter(({ along }) => along < 1)
      .map(({ at }) => beadShape(onCircle(centre, track, at), clamp(r / 4, 2.2, 5.5))),
    { path: isCounting ? arc(centre, hub) : '', fill: 'surface', stroke: 'line' },
    ...readout(centre, hub, isCounting ? `${counted.length}` : '', 'count'),
    ...((moment.isOver && look.hub?.(centre, 1.3 * hub)) || []),
  ];
}

export function smallRing(ring: RingPicture): Scene {
  const { look, frame, marks, isForPencil: isPale } = ring;
  const n = frame.items.length;
  const roomyBreadth = look.wrapper ? wrapperReach + 0.1 : 1.55;
  const nameOf = ({ number }: Item): string => ring.nameOf?.(number) ?? String(number);
  const marksOf = (item: Item) => marks.filter(({ number }) => number === item.number);
  return (size, phase) => {
    const moment = momentOf(ring, phase);
    const { centre, room: whole, shapes: backdrop } = layOut(look, size);
    const inside = whole - clamp(whole / 30, 4, 9);
    const isRoomy = itemRadius(inside, n, roomyBreadth) >= leastRoomy;
    const breadth = isRoomy ? roomyBreadth : 1.09;
    const isCrowded = itemRadius(inside, n, breadth) < leastNumbered;
    const room = isCrowded ? whole - numberMargin : inside;
    const r = itemRadius(room, n, breadth);
    const radius = room - r;
    const pointOf = (item: Item, away = radius): Point => onCircle(centre, away, item.at);
    const isCurrent = (item: Item): boolean =>
      item.number === moment.current?.number && moment.isOver;

    function drawItem(item: Item): Shape[] {
      const at = pointOf(item);
      const own = marksOf(item);
      const { number, at: angle } = item;
      const state = { done: moment.isDone(item), number, colour: own[0]?.colour, angle };
      const text = isCrowded ? '' : nameOf(item);
      const badge = clamp(0.36 * r, 4, 9);
      return [
        ...itemShapes(look, at, r, { ...state, text, isWrapped: isRoomy, isPale }),
        ...(isCurrent(item) ? [currentShape(at, r)] : []),
        ...own.flatMap((mark, i) =>
          isCrowded
            ? badgeShapes(mark, pointOf(item, radius - r - 6 - 10 * i), Math.min(5.5, 1.3 * r))
            : badgeShapes(
                mark,
                onCircle(at, r + 0.55 * badge, item.at + (i ? -0.12 : 0.12)),
                badge,
              ),
        ),
      ];
    }

    /** Those that the picture is about come first, and then as many round ones as fit. */
    function marginNumbers(): Shape[] {
      const track = whole - numberMargin / 2;
      const spacing = (2 * Math.PI * track) / n;
      const step = [1, 5].find((one) => one * spacing >= 19) ?? 10;
      const single = (item: Item) => marksOf(item).find(({ sectors }) => sectors === undefined);
      const named = frame.items.filter((item) => isCurrent(item) || single(item));
      const round = frame.items.filter((item, i) => i === 0 || Number(nameOf(item)) % step === 0);
      const taken: Point[] = [];
      return [...named, ...round].flatMap((item): Shape[] => {
        const at = pointOf(item, track);
        if (taken.some((other) => distance(other, at) < 17)) return [];
        taken.push(at);
        const colour = single(item)?.colour ?? (isCurrent(item) ? 'count' : 'muted');
        return [{ text: nameOf(item), at, size: 11.5, colour, bold: colour !== 'muted' }];
      });
    }

    return {
      shapes: [
        ...backdrop,
        ...(look.goes
          ? spokes(ring, moment, centre, radius - r - 2)
          : moves(ring, moment, centre, radius, r)),
        ...frame.items.flatMap(drawItem),
        ...(isCrowded ? marginNumbers() : []),
      ],
      hit(point) {
        const away = (item: Item): number => distance(pointOf(item), point);
        const nearest = frame.items.reduce((best, item) => (away(item) < away(best) ? item : best));
        // A finger is wider than a crowded item.
        return away(nearest) <= Math.max(22, 1.7 * r) ? { item: nearest.number } : undefined;
      },
    };
  };
}
