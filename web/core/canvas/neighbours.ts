// Who stands beside one item on a lap, and which of them the lap takes.
import type { FollowedLap } from '../engine/engine.js';
import { grouped } from '../i18n/language.js';
import { arc, line } from './paths.js';
import { type Point, type Shape, widthOf } from './scene.js';

/** In sizes of the lettering. */
const beadPitch = 1.15;
/** How many neighbours are drawn on each side. */
const beads = 4n;

export function neighbourShapes(goes: boolean, { x, y }: Point, r: number): Shape[] {
  if (!goes) return [{ path: arc({ x, y }, r), fill: 'accent', opacity: 0.75 }];
  const bar = (up: number): string => line({ x: x - r, y: y - up }, { x: x + r, y: y + up });
  return [{ path: bar(r) + bar(-r), stroke: 'count', width: 0.6 * r, round: true }];
}

interface Side {
  /** Whether each goes, from the item outwards. */
  near: boolean[];
  /** In their place: how many stay in a row, and whether one goes after them. */
  far?: { text: string; goes: boolean };
}

/** Whether a lap takes the item in this place, from 1. */
export function isTaken(place: bigint, skip: bigint, k: bigint): boolean {
  return place > skip && (place - 1n - skip) % k === 0n;
}

function sidesOf({ k, left, skip, place, ahead }: FollowedLap): Side[] {
  const goes = (one: bigint): boolean => isTaken(one, skip, k);
  const after = skip + 1n + ahead * k;
  const before = after - (goes(place) ? 2n : 1n) * k;
  return [-1n, 1n].map((way) => {
    const room = way < 0n ? place - 1n : left - place;
    const staying = (way < 0n ? place - before : after - place) - 1n;
    const count = staying < room ? staying : room;
    if (count >= beads) return { near: [], far: { text: grouped(count), goes: staying < room } };
    const length = Number(room < beads ? room : beads);
    return { near: Array.from({ length }, (_, i) => goes(place + way * BigInt(i + 1))) };
  });
}

function sideShapes({ near, far }: Side, from: Point, reach: number, size: number): Shape[] {
  const at = (share: number): Point => ({ x: from.x + share * reach, y: from.y });
  const step = (beadPitch * size) / Math.abs(reach);
  if (!far) return near.flatMap((goes, i) => neighbourShapes(goes, at((i + 1.1) * step), size / 3));
  const path = line(at(1.2 * step), at(1 - 1.2 * step));
  return [
    { path, stroke: 'accent', width: 1.15 * size, opacity: 0.16, round: true },
    { text: far.text, at: at(0.5), size: 0.85 * size, colour: 'accent' },
    ...(far.goes ? neighbourShapes(true, at(1 - 0.1 * step), size / 3) : []),
  ];
}

export interface Neighbours {
  /** The room that each side needs, in sizes of the lettering. */
  reach: number;
  shapes(item: Point, reach: number, size: number): Shape[];
}

export function neighboursOf(lap: FollowedLap): Neighbours {
  const sides = sidesOf(lap);
  const counts = sides.map(({ far }) => 0.85 * widthOf(far?.text ?? '', 1) + 2 * beadPitch);
  return {
    reach: Math.max(4.3 * beadPitch, ...counts),
    shapes: (item, reach, size) =>
      sides.flatMap((side, i) => sideShapes(side, item, (2 * i - 1) * reach * size, size)),
  };
}
