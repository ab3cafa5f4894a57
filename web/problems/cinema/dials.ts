// A dial for each hall: a film is one turn of the hand, from the top.
import { badgeShapes } from '../../canvas/items.js';
import { arc, line, onCircle, sector } from '../../canvas/paths.js';
import {
  type Colour,
  clamp,
  fitted,
  type Point,
  type Shape,
  type Size,
  widthOf,
} from '../../canvas/scene.js';
import { roundStep } from './timeline.js';

const lineHeight = 17;
const labelGap = 20;
const minLabelledRadius = 16;
/** More of each would take longer than a frame to paint. */
export const maxFullDials = 12;
const maxFaces = 200;
const maxTicks = 60n;

/** Places on a dial are shares of a turn. */
export interface Dial {
  period: bigint;
  isOpen: boolean;
  hand?: number | undefined;
  /** Where minute t falls. */
  t?: number | undefined;
  /** The colour of the arc from there to the top. */
  wait?: Colour | undefined;
  isSoonest?: boolean;
  lines: string[];
}

interface Grid extends Size {
  columns: number;
  radius: number;
  /** The room that a cell keeps for a label, beside the dial or below it. */
  beside: number;
  below: number;
}

/** The columns that give the largest dials, in cells of at least the label's size. */
function gridFor(count: number, size: Size, label: Size, place?: 'beside' | 'below'): Grid {
  const beside = place === 'beside' ? label.width : 0;
  const below = place === 'below' ? label.height : 0;
  let best = { ...size, columns: 1, radius: 0, beside, below };
  for (let columns = 1; columns <= count && size.width / columns >= label.width; columns++) {
    const width = size.width / columns;
    const height = size.height / Math.ceil(count / columns);
    const radius = Math.min(150, 0.43 * Math.min(width - beside, height - below));
    if (radius > best.radius && height >= label.height)
      best = { ...best, columns, width, height, radius };
  }
  return best;
}

/** Ticks, and as many round numbers as fit. */
export function markings(period: bigint, centre: Point, radius: number): Shape[] {
  const size = clamp(radius / 5, 10, 20);
  const width = widthOf(String(period - 1n), size);
  const room = width > 0.6 * radius ? 1 : Math.floor((3.7 * radius) / Math.max(size, width + 2));
  const step = room > 1 ? roundStep(period, room) : period;
  const tickStep = period <= maxTicks ? 1n : step;
  const at = (minute: bigint, away: number): Point =>
    onCircle(centre, away, Number(minute) / Number(period));
  let ticks = '';
  for (let minute = 0n; minute < period; minute += tickStep)
    ticks += line(at(minute, 0.9 * radius), at(minute, radius));
  const shapes: Shape[] = [{ path: ticks, stroke: 'muted', width: 1.5 }];
  const away = 0.86 * radius - 0.5 * Math.max(size, room > 1 ? width : 0);
  // A last number that is less than a step from the top would run into the 0.
  for (let minute = 0n; radius >= 24 && minute + step <= period; minute += step)
    shapes.push({ text: String(minute), at: at(minute, away), size, colour: 'text' });
  return shapes;
}

export function tMark(at: Point, text = 't'): Shape[] {
  return [
    { path: arc(at, 3 + 5 * text.length), fill: 'text' },
    { text, at, size: 13, colour: 'surface', bold: true },
  ];
}

function face(dial: Dial, centre: Point, radius: number): Shape[] {
  const { period, isOpen, hand, t, wait, isSoonest } = dial;
  const handPath = hand === undefined ? '' : line(centre, onCircle(centre, 0.55 * radius, hand));
  // The star steps aside where the mark of t would hide it.
  const aside = 2.6 / radius;
  const isCovered = t !== undefined && Math.min(t, 1 - t) < aside;
  const starAt = isCovered
    ? onCircle(centre, radius + 4, t < 0.5 ? t + aside : aside)
    : onCircle(centre, radius, 0);
  return [
    { path: arc(centre, radius), fill: 'surface', stroke: 'muted', width: 2, dashed: !isOpen },
    { path: t ? sector(centre, radius, 0, t) : '', fill: 'accent', opacity: 0.2 },
    ...markings(period, centre, radius),
    { path: wait && t !== undefined ? arc(centre, radius, t, 1) : '', stroke: wait, width: 6 },
    { path: handPath, stroke: 'text', width: 3 },
    { path: arc(centre, 0.05 * radius), fill: 'text' },
    ...(isSoonest ? badgeShapes({ icon: 'star', colour: 'good' }, starAt, 9) : []),
    ...(t === undefined ? [] : tMark(onCircle(centre, radius, t))),
  ];
}

/** Many halls in a few paths: a hand for each, on a plain face if there are not too many. */
function hands(dials: Dial[], centreOf: (i: number) => Point, radius: number): Shape[] {
  const paths = { faces: '', hands: '', soonest: '' };
  dials.forEach(({ hand, isSoonest }, i) => {
    const centre = centreOf(i);
    if (dials.length <= maxFaces) paths.faces += arc(centre, radius);
    paths.hands += line(centre, onCircle(centre, radius, hand ?? 0));
    if (isSoonest) paths.soonest += arc(centre, radius);
  });
  return [
    { path: paths.faces, fill: 'line' },
    { path: paths.soonest, stroke: 'good', width: 2 },
    { path: paths.hands, stroke: 'text' },
  ];
}

export function dialShapes(dials: Dial[], size: Size): Shape[] {
  const isFew = dials.length <= maxFullDials;
  const label = {
    width: Math.max(0, ...dials.flatMap(({ lines }) => lines.map((text) => widthOf(text, 11.5)))),
    height: (dials[0]?.lines.length ?? 0) * lineHeight + 10,
  };
  const labelled = (isFew ? (['below', 'beside'] as const) : [])
    .map((place) => gridFor(dials.length, size, label, place))
    .find(({ radius }) => radius >= minLabelledRadius);
  const grid = labelled ?? gridFor(dials.length, size, { width: 0, height: 0 });
  const { columns, radius, beside, below } = grid;
  const centreOf = (i: number): Point => ({
    x: ((i % columns) + 0.5) * grid.width - beside / 2,
    y: (Math.floor(i / columns) + 0.5) * grid.height - below / 2 + (below ? 6 : 0),
  });
  if (!isFew) return hands(dials, centreOf, radius);
  return dials.flatMap((dial, i) => {
    const { x, y } = centreOf(i);
    const lines = (labelled ? dial.lines : []).map((text, row) => {
      const at = beside
        ? { x: x + radius + beside / 2 + 6, y: y + (row - 1) * lineHeight }
        : { x, y: y + radius + (row + 1) * lineHeight };
      const colour = row < 2 ? 'text' : dial.isSoonest ? 'good' : (dial.wait ?? 'text');
      return fitted(
        { text, at, size: 15, colour, bold: row !== 1 },
        beside || grid.width - labelGap,
      );
    });
    return [...face(dial, { x, y }, radius), ...lines];
  });
}
