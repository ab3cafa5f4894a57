// A picture is a list of shapes, which the canvas, PNG and SVG are all made from.

export const colours = [
  'background',
  'surface',
  'text',
  'muted',
  'line',
  'accent',
  'good',
  'alert',
  'liked',
  'count',
  'tyre',
] as const;

export type Colour = (typeof colours)[number];
export type Palette = Record<Colour | 'font', string>;

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Outline {
  /** SVG path data. */
  path: string;
  fill?: Colour | undefined;
  stroke?: Colour | undefined;
  width?: number;
  opacity?: number;
  dashed?: boolean;
  /** Whether a line's ends are round. */
  round?: boolean;
}

export interface Label {
  text: string;
  at: Point;
  size: number;
  colour: Colour;
  bold?: boolean;
  align?: 'start' | 'end';
}

export type Shape = Outline | Label;

/** What a click lands on: one item or minute, a place as a share of the ring, or a lap's turn. */
export type Hit = { item: bigint } | { share: number } | { turn: bigint };

export interface Drawing {
  shapes: Shape[];
  hit?(point: Point): Hit | undefined;
}

/** `phase` runs from 0 to 1 as a turn is played. */
export type Scene = (size: Size, phase: number) => Drawing;

/** The phase at which a turn's movement ends. The rest of the turn is a pause. */
export const countEnds = 0.75;

/** An upper estimate for digits, signs and lower-case letters, since a scene has nothing to measure with. */
export function widthOf(text: string, size: number): number {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const narrower = 0.32 * count(/ /g) + 0.4 * count(/\u202F/g);
  return size * (0.64 * text.length - narrower + 0.2 * count(/[mwжмфшщыю=+−%]/g));
}

/** The label, set smaller if it is wider than `room`. */
export function fitted(label: Label, room: number): Label {
  const width = widthOf(label.text, label.size) * (label.bold ? 1.08 : 1);
  return { ...label, size: label.size * Math.min(1, room / width) };
}

export function clamp(value: number, low = 0, high = 1): number {
  return Math.max(low, Math.min(high, value));
}
