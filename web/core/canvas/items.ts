// One item of a ring, as it is drawn on the ring, under the magnifier and in the legend.
import { arc, placed, star } from './paths.js';
import { type Colour, fitted, type Point, type Shape } from './scene.js';

/** How a problem's ring looks. */
export interface Look {
  /** What the items stand on, out to `radius`, and the radius that it leaves for them. */
  backdrop?(centre: Point, radius: number): { shapes: Shape[]; room: number };
  /** An item's outline. `angle` is where it stands on the ring. */
  outline(at: Point, radius: number, angle: number): string;
  /** What an item has at its sides until it is done, if there is room. */
  wrapper?(at: Point, radius: number, angle: number): string;
  /** How one item differs from the rest. */
  of?(number: bigint): Pick<Look, 'outline'> & { colour: Colour };
  /** On a small ring whose items stay: what lies under the moves, and what lies in the middle. */
  under?(centre: Point, radius: number): Shape[];
  hub?(centre: Point, radius: number): Shape[];
  /** Whether a done item is gone, like a sweet, or stays and is joined to the next, like a bolt. */
  goes: boolean;
}

/** How far a wrapper reaches, in the item's radii. */
export const wrapperReach = 1.65;

const icons = {
  lock: (at: Point, r: number): string =>
    placed(
      'm-.8 -.15h.25c0 -1.2 1.1 -1.2 1.1 0h.25v1.05h-1.6zm.5 0h.6c0 -.8 -.6 -.8 -.6 0z',
      at,
      r,
    ),
  heart: (at: Point, r: number): string =>
    placed('m0 .95c-1.9 -1.2 -.6 -2.4 0 -1.4c.6 -1 1.9 .2 0 1.4z', at, r),
  flag: (at: Point, r: number): string => star(at, 3, [r], 0.25),
  star: (at: Point, r: number): string => star(at, 10, [1.15 * r, 0.5 * r]),
  diamond: (at: Point, r: number): string => star(at, 4, [r]),
  square: (at: Point, r: number): string => star(at, 4, [r], 0.125),
};

/** Sets an item apart by shape as well as by colour. */
export interface Badge {
  icon: keyof typeof icons;
  colour: Colour;
}

export function badgeShapes({ icon, colour }: Badge, at: Point, radius: number): Shape[] {
  const path = icons[icon](at, radius);
  // The outline parts it from whatever it overlaps.
  return [
    { path, stroke: 'surface', width: Math.min(3, radius / 2) },
    { path, fill: colour },
  ];
}

export interface ItemState {
  /** Unknown if undefined. */
  done: boolean | undefined;
  number?: bigint;
  colour?: Colour | undefined;
  angle?: number;
  text?: string;
  isWrapped?: boolean;
  /** Whether it has to take a pencil's mark. */
  isPale?: boolean | undefined;
}

/** An item that is still there, or a bolt that is tight, is solid. */
export function itemShapes(look: Look, at: Point, radius: number, state: ItemState): Shape[] {
  const { done, number, angle = 0.25, text, isWrapped, isPale } = state;
  const own = number === undefined ? undefined : look.of?.(number);
  const colour = own?.colour ?? state.colour;
  const path = (own ?? look).outline(at, radius, angle);
  const tone = colour ?? 'accent';
  const isFull = done === !look.goes;
  const isSolid = isFull && !isPale;
  const isGone = look.goes && done;
  const width = Math.min(colour ? 2.5 : 1.5, radius / 4);
  const shapes: Shape[] = [];
  if (isWrapped && isFull)
    shapes.push({ path: look.wrapper?.(at, radius, angle) ?? '', fill: tone, opacity: 0.55 });
  if (isSolid) {
    shapes.push({ path, fill: tone });
  } else if (done === undefined) {
    shapes.push({ path, stroke: colour ?? 'muted', width, dashed: true });
  } else {
    const stroke = look.goes || isFull ? tone : (colour ?? 'muted');
    shapes.push({ path, fill: 'surface' });
    if (isFull) shapes.push({ path, fill: tone, opacity: 0.2 });
    shapes.push({ path, stroke, width, opacity: isGone && !colour ? 0.55 : 1 });
  }
  if (!text) return shapes;
  const ink = isSolid ? 'surface' : 'text';
  const size = Math.min(1.25 * radius, 4 + 0.72 * radius);
  const label = { text, at, size, colour: ink, bold: !isGone } as const;
  return [...shapes, fitted(label, Math.min(1.8 * radius, 4 + 1.4 * radius))];
}

/** The ring round the item of this turn. */
export function currentShape(at: Point, radius: number): Shape {
  return { path: arc(at, 1.1 * radius + 2.5), stroke: 'count', width: 2.5 };
}

/** Where the count said a number. */
export function beadShape(at: Point, radius: number): Shape {
  return { path: arc(at, radius), fill: 'count' };
}
