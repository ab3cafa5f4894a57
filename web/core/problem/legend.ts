import { cellShapes } from '../canvas/cell.js';
import { line } from '../canvas/paths.js';
import type { Colour, Point, Shape } from '../canvas/scene.js';
import type { LegendEntry } from './play.js';

export const iconSize = { width: 24, height: 24 };
export const iconCentre = { x: 12, y: 12 };
export const iconEnds: [Point, Point] = [
  { x: 1, y: 12 },
  { x: 23, y: 12 },
];

export function lineIcon(stroke: Colour, width: number): Shape[] {
  return [{ path: line(...iconEnds), stroke, width }];
}

/** `isHalf` is its right half alone, to go over another. */
export function cellIcon(goes: boolean, colour?: Colour, isHalf = false): Shape[] {
  return cellShapes({ text: '', goes, colour }, { x: isHalf ? 12 : 4, y: 4 }, isHalf ? 8 : 16, 16);
}

export function legendOf(...all: [isDrawn: boolean, icon: Shape[], text: string][]): LegendEntry[] {
  return all.flatMap(([isDrawn, icon, text]) => (isDrawn ? [{ icon, text }] : []));
}
