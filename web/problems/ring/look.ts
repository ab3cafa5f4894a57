// A walk's cycles, each with a shape as well as a colour, and its laps.
import { itemShapes, type Look } from '../../core/canvas/items.js';
import { arc, arcHead, line, onCircle, star } from '../../core/canvas/paths.js';
import { fitted, type Point, type Shape } from '../../core/canvas/scene.js';
import { roughly } from '../../core/i18n/failure.js';
import { iconCentre } from '../../core/problem/legend.js';

const disc: Look['outline'] = (at, radius) => arc(at, radius);

export const countingLook: Look = { goes: true, outline: disc };

/** There are five shapes and four colours, so a pair comes again only after twenty cycles. */
const colours = ['liked', 'good', 'count', 'alert'] as const;
const outlines: Look['outline'][] = [
  (at, r) => star(at, 4, [1.22 * r], 0.125),
  (at, r) => star(at, 4, [1.2 * r]),
  (at, r) => star(at, 16, [1.15 * r, 0.88 * r]),
  (at, r) => star(at, 5, [1.12 * r]),
  (at, r) => star(at, 3, [1.35 * r], 0.5),
];

export interface Cycles {
  n: bigint;
  start: bigint;
  /** The start's share of the ring. */
  at: number;
  stride: bigint;
  count: bigint;
}

/** Cycle 0 is the start's own, and the others follow it clockwise. */
function styleOf(cycle: bigint): ReturnType<NonNullable<Look['of']>> {
  if (cycle === 0n) return { outline: disc, colour: 'accent' };
  const i = Number((cycle - 1n) % 20n);
  return { outline: outlines[i % 5] ?? disc, colour: colours[i % 4] ?? 'accent' };
}

/** The first two of the other cycles. */
export function cycleIcon(count: bigint): Shape[] {
  const icon = (cycle: bigint, x: number): Shape[] => {
    const { outline, colour } = styleOf(cycle);
    return itemShapes({ goes: false, outline }, { ...iconCentre, x }, 5, { done: false, colour });
  };
  return count > 2n ? [...icon(1n, 5), ...icon(2n, 17.5)] : icon(1n, iconCentre.x);
}

/** The moves that would be made from each place. */
function polygons({ n, at, stride, count }: Cycles, centre: Point, radius: number): Shape[] {
  const pointAt = (place: number): Point => onCircle(centre, radius, at + place / Number(n));
  return Array.from({ length: Number(count) }, (_, cycle) => {
    const corner = (_: unknown, i: number): Point => pointAt(cycle + i * Number(stride));
    const path = line(...Array.from({ length: Number(n / count) + 1 }, corner));
    return { path, stroke: styleOf(BigInt(cycle)).colour, opacity: 0.3 };
  });
}

/** The number of laps, in an arrow that goes their way. */
function lapCounter(laps: bigint, name: string, centre: Point, radius: number): Shape[] {
  const way = laps < 0n ? -1 : 1;
  const below = (share: number): Point => ({ x: centre.x, y: centre.y + share * radius });
  const text = roughly(way * Number(laps));
  return [
    { path: arc(centre, radius), fill: 'surface' },
    { path: arc(centre, radius, 0.05 * way, 0.93 * way), stroke: 'count', width: 2 },
    { path: arcHead(centre, radius, 0.98 * way, way, 10), fill: 'count' },
    fitted(
      { text, at: below(-0.2), size: 0.85 * radius, colour: 'count', bold: true },
      1.6 * radius,
    ),
    { text: name, at: below(0.45), size: 0.38 * radius, colour: 'count' },
  ];
}

export function walkingLook(cycles: Cycles | undefined, laps: bigint, name: string): Look {
  const look: Look = {
    goes: false,
    outline: disc,
    hub: (centre, radius) => (laps ? lapCounter(laps, name, centre, radius) : []),
  };
  if (!cycles) return look;
  const { n, start, count } = cycles;
  return {
    ...look,
    of: (number) => styleOf((number + n - start) % count),
    under: (centre, radius) => polygons(cycles, centre, radius),
  };
}
