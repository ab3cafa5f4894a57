import type { Colour, Surface } from './scene.js';

export interface Point {
  x: number;
  y: number;
}

/** `at` is a share of a full turn, clockwise from the top. */
export function angleOf(at: number): number {
  return 2 * Math.PI * (at - 0.25);
}

export function onCircle(centre: Point, radius: number, at: number): Point {
  const angle = angleOf(at);
  return { x: centre.x + radius * Math.cos(angle), y: centre.y + radius * Math.sin(angle) };
}

export function fill({ context, palette }: Surface, colour: Colour, opacity = 1): void {
  context.fillStyle = palette[colour];
  context.globalAlpha = opacity;
  context.fill();
  context.globalAlpha = 1;
}

export function stroke(surface: Surface, colour: Colour, width: number, opacity = 1): void {
  const { context, palette } = surface;
  context.strokeStyle = palette[colour];
  context.lineWidth = width;
  context.globalAlpha = opacity;
  context.stroke();
  context.globalAlpha = 1;
}

export function traceArc(
  { context }: Surface,
  centre: Point,
  radius: number,
  from = 0,
  to = 1,
): void {
  context.beginPath();
  context.arc(centre.x, centre.y, Math.max(radius, 0), angleOf(from), angleOf(to));
}

export function traceLine({ context }: Surface, points: Point[]): void {
  context.beginPath();
  for (const { x, y } of points) context.lineTo(x, y);
}

/** A triangle with its tip at `tip`, pointing away from `from`. */
export function traceArrowhead(surface: Surface, from: Point, tip: Point, size: number): void {
  const back = Math.atan2(from.y - tip.y, from.x - tip.x);
  const corner = (turn: number): Point => ({
    x: tip.x + size * Math.cos(back + turn),
    y: tip.y + size * Math.sin(back + turn),
  });
  traceLine(surface, [tip, corner(0.42), corner(-0.42)]);
}

export interface Lettering {
  colour: Colour;
  size: number;
  bold?: boolean;
  /** Longer text is set smaller. */
  maxWidth?: number;
}

export function write(surface: Surface, text: string, at: Point, lettering: Lettering): void {
  const { context, palette } = surface;
  const font = (size: number): string =>
    `${lettering.bold ? 600 : 400} ${size}px system-ui, sans-serif`;
  context.font = font(lettering.size);
  const excess = context.measureText(text).width / (lettering.maxWidth ?? Infinity);
  if (excess > 1) context.font = font(lettering.size / excess);
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.fillStyle = palette[lettering.colour];
  context.fillText(text, at.x, at.y);
}
