// One square of a row or a calendar.
import { box } from './paths.js';
import { type Colour, fitted, type Point, type Shape } from './scene.js';

export interface Cell {
  text: string;
  /** Its tint, if not the plain one. */
  colour?: Colour | undefined;
  /** Whether it goes from this row. */
  goes: boolean;
}

export function cellShapes(
  { text, colour, goes }: Cell,
  corner: Point,
  w: number,
  h: number,
  maxSize = 20,
): Shape[] {
  const path = box(corner, w, h);
  const at = { x: corner.x + w / 2, y: corner.y + h / 2 };
  const size = Math.min(maxSize, 0.75 * h);
  const label = fitted({ text, at, size, colour: goes ? 'surface' : 'text' }, 0.92 * w);
  return [
    { path, fill: colour ?? (goes ? 'text' : 'accent'), opacity: goes ? 1 : colour ? 0.4 : 0.18 },
    { path, stroke: 'background' },
    ...(label.size >= 8.5 ? [label] : []),
  ];
}
