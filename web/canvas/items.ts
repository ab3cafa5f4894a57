// One item of a ring, as it is drawn on the ring, under the magnifier and in the legend.
import { arc, onCircle, placed, star } from './paths.js';
import { type Colour, clamp, fitted, type Point, type Shape } from './scene.js';

/** How a problem's ring looks. */
export interface Look {
  /** What the items stand on, out to `radius`. */
  backdrop(centre: Point, radius: number): Shape[];
  /** An item's outline. `angle` is where it stands on the ring. */
  outline(at: Point, radius: number, angle: number): string;
  /** Whether a done item is gone, like a sweet, or stays and is joined to the next, like a bolt. */
  goes: boolean;
}

/** The width of the backdrop's edge, on which numbers and badges stand. */
export function rimOf(radius: number): number {
  return clamp(radius / 8, 16, 23);
}

/** A backdrop with a tinted rim. */
export function plate(tint: Colour): Look['backdrop'] {
  return (centre, radius) => {
    const rim = rimOf(radius);
    return [
      { path: arc(centre, radius - rim / 2), stroke: tint, width: rim, opacity: 0.15 },
      { path: arc(centre, radius - rim), fill: 'surface', stroke: 'line' },
    ];
  };
}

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
  dot: (at: Point, r: number): string => arc(at, 0.65 * r),
};

/** Sets an item apart by shape as well as by colour. */
export interface Badge {
  icon: keyof typeof icons;
  colour: Colour;
}

export function badgeShapes({ icon, colour }: Badge, at: Point, radius: number): Shape[] {
  const path = icons[icon](at, radius);
  // The outline parts a large badge from the item that it overlaps.
  return [{ path, fill: colour, stroke: radius > 7 ? 'surface' : undefined }];
}

export interface ItemState {
  /** Unknown if undefined. */
  done: boolean | undefined;
  colour?: Colour | undefined;
  angle?: number;
  text?: string;
  /** Among many, what is there is solid, and what has gone leaves a crumb. */
  isCrowded?: boolean;
}

export function itemShapes(look: Look, at: Point, radius: number, state: ItemState): Shape[] {
  const { done, colour, angle = 0.25, text } = state;
  const path = look.outline(at, radius, angle);
  const width = Math.min(colour ? 3 : 1.6, radius / 4);
  const isSolid = look.goes ? done === false && (colour !== undefined || state.isCrowded) : done;
  const shapes: Shape[] = [];
  if (done === undefined) {
    const corner = onCircle(at, 1.3 * radius, 0.87);
    shapes.push({ path, fill: 'line', stroke: colour ?? 'text', width });
    shapes.push({
      text: '?',
      at: corner,
      size: Math.max(10, 0.8 * radius),
      colour: 'text',
      bold: true,
    });
  } else if (isSolid) {
    shapes.push({ path, fill: colour ?? 'accent' });
  } else if (done && state.isCrowded) {
    shapes.push({ path: arc(at, 0.4 * radius), fill: colour ?? 'muted', opacity: 0.6 });
  } else if (done) {
    const trace = { width: colour ? 1.6 : 1, opacity: colour ? 1 : 0.55, dashed: true };
    shapes.push({ path, stroke: colour ?? 'muted', ...trace });
  } else {
    shapes.push(look.goes ? { path, fill: 'accent', opacity: 0.25 } : { path, fill: 'surface' });
    shapes.push({ path, stroke: colour ?? (look.goes ? 'accent' : 'muted'), width });
  }
  if (!text) return shapes;
  const isGone = look.goes && done;
  const ink = isSolid ? 'surface' : isGone ? 'muted' : 'text';
  const label = { text, at, size: Math.min(24, 1.2 * radius), colour: ink, bold: !isGone } as const;
  return [...shapes, fitted(label, 1.6 * radius)];
}

/** The ring round the item of this turn. */
export function currentShape(at: Point, radius: number): Shape {
  return { path: arc(at, 1.25 * radius + 2), stroke: 'text', width: 2 };
}

/** A number that the count said, as a bead. It is pale, or it would pass for the item's own. */
export function beadShapes(text: string, at: Point, radius: number): Shape[] {
  if (radius < 6.5) return [{ path: arc(at, Math.min(2.5, radius)), fill: 'muted' }];
  return [
    { path: arc(at, radius), fill: 'surface', stroke: 'muted' },
    fitted({ text, at, size: 1.25 * radius, colour: 'muted' }, 1.8 * radius),
  ];
}
