// SVG path data. An angle is a share of a full turn, clockwise from the top.
import type { Colour, Point, Shape } from './scene.js';

const round = (length: number): number => Math.round(length * 100) / 100;
const pair = ({ x, y }: Point): string => `${round(x)} ${round(y)}`;

export function onCircle(centre: Point, radius: number, angle: number): Point {
  const radians = 2 * Math.PI * angle;
  return { x: centre.x + radius * Math.sin(radians), y: centre.y - radius * Math.cos(radians) };
}

export function angleTo(centre: Point, { x, y }: Point): number {
  return (Math.atan2(x - centre.x, centre.y - y) / (2 * Math.PI) + 1) % 1;
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The point at this share of the way. */
export function towards(from: Point, to: Point, share: number): Point {
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

export function line(...points: Point[]): string {
  return points.length > 0 ? `M${points.map(pair).join('L')}` : '';
}

export function polygon(...points: Point[]): string {
  return `${line(...points)}Z`;
}

/** Anticlockwise if `to` is less. In halves, because one SVG arc cannot close on itself. */
export function arc(centre: Point, radius: number, from = 0, to = 1): string {
  const half = (angle: number): string =>
    `A${round(radius)} ${round(radius)} 0 0 ${to < from ? 0 : 1} ${pair(onCircle(centre, radius, angle))}`;
  return `M${pair(onCircle(centre, radius, from))}${half((from + to) / 2)}${half(to)}`;
}

const arcsInLap = 16;

/** Angles past 1 are further laps. */
export function spiralArc(
  centre: Point,
  radiusAt: (angle: number) => number,
  from: number,
  to: number,
): string {
  const pieces = Math.ceil(arcsInLap * Math.abs(to - from));
  const step = (to - from) / pieces;
  const pointAt = (angle: number): string => pair(onCircle(centre, radiusAt(angle), angle));
  const piece = (_: unknown, i: number): string => {
    const radius = round(radiusAt(from + (i + 0.5) * step));
    return `A${radius} ${radius} 0 0 ${to < from ? 0 : 1} ${pointAt(from + (i + 1) * step)}`;
  };
  return pieces > 0 ? `M${pointAt(from)}${Array.from({ length: pieces }, piece).join('')}` : '';
}

export function sector(centre: Point, radius: number, from: number, to: number): string {
  return `${arc(centre, radius, from, to)}L${pair(centre)}Z`;
}

export function box({ x, y }: Point, width: number, height: number): string {
  return `M${pair({ x, y })}h${round(width)}v${round(height)}h${round(-width)}Z`;
}

/** Corners at equal angles, at each of the radii in turn. */
export function star(centre: Point, corners: number, radii: number[], angle = 0): string {
  const corner = (_: unknown, i: number): Point =>
    onCircle(centre, radii[i % radii.length] ?? 0, angle + i / corners);
  return polygon(...Array.from({ length: corners }, corner));
}

export function arrowhead(tip: Point, heading: number, size: number): string {
  return polygon(tip, onCircle(tip, size, heading + 0.43), onCircle(tip, size, heading + 0.57));
}

/** The head of an arc that has come to `angle`. `way` is −1 for anticlockwise, and otherwise 1. */
export function arcHead(
  centre: Point,
  radius: number,
  angle: number,
  way: number,
  size: number,
): string {
  // It points along the chord that it covers, and not along the tangent.
  const heading = angle + way * (0.25 - (0.073 * size) / radius);
  return arrowhead(onCircle(centre, radius, angle), heading, size);
}

export function arrow(from: Point, to: Point, colour: Colour, width: number): Shape[] {
  const length = distance(from, to);
  if (length < 1) return [];
  const head = Math.min(length, 6 + 2.5 * width);
  return [
    { path: line(from, towards(to, from, (0.8 * head) / length)), stroke: colour, width },
    { path: arrowhead(to, angleTo(from, to), head), fill: colour },
  ];
}

/** Places a path whose commands are all relative, and which is drawn for a radius of 1. */
export function placed(unitPath: string, centre: Point, radius: number): string {
  const scaled = unitPath.replace(/-?[\d.]+/g, (length) => String(round(Number(length) * radius)));
  return `M${pair(centre)}${scaled}`;
}
