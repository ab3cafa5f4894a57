// A dial for each hall: a film is one turn of the hand, from the top.
import { badgeShapes } from '../../core/canvas/items.js';
import {
  angleTo,
  arc,
  distance,
  line,
  onCircle,
  polygon,
  sector,
} from '../../core/canvas/paths.js';
import {
  type Colour,
  clamp,
  fitted,
  type Point,
  type Shape,
  type Size,
  widthOf,
} from '../../core/canvas/scene.js';
import { roundStep } from './timeline.js';

const labelGap = 20;
const minLabelledRadius = 16;
/** More of each would take longer than a frame to paint. */
export const maxFullDials = 12;
const maxFaces = 200;
const maxTicks = 60n;

/** Places on a dial are shares of a turn. */
export interface Dial {
  period: bigint;
  colour?: Colour;
  isOpen: boolean;
  /** Beside a timeline it is not, or the picture would have two numberings. */
  isNumbered?: boolean;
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
    const radius = Math.min(170, 0.43 * Math.min(width - beside, height - below));
    if (radius > best.radius && height >= label.height)
      best = { ...best, columns, width, height, radius };
  }
  return best;
}

/** Ticks, and on request as many round numbers as fit. */
export function markings(
  period: bigint,
  centre: Point,
  radius: number,
  isNumbered = false,
): Shape[] {
  const size = clamp(radius / 6, 10, 20);
  const width = widthOf(String(period - 1n), size);
  const room = width > 0.6 * radius ? 1 : Math.floor((3.7 * radius) / Math.max(size, width + 2));
  const step = room > 1 ? roundStep(period, room) : period;
  const tickStep = period <= maxTicks ? 1n : isNumbered ? step : roundStep(period, 24);
  const at = (minute: bigint, away: number): Point =>
    onCircle(centre, away, Number(minute) / Number(period));
  let ticks = '';
  for (let minute = 0n; minute < period; minute += tickStep)
    ticks += line(at(minute, 0.87 * radius), at(minute, radius));
  const thickness = clamp(radius / (period <= 24n ? 45 : 90), 1, 3);
  const shapes: Shape[] = [{ path: ticks, stroke: 'muted', width: thickness }];
  const away = 0.84 * radius - 0.5 * Math.max(size, room > 1 ? width : 0);
  // A last number that is less than a step from the top would run into the 0.
  for (let minute = 0n; isNumbered && minute + step <= period; minute += step)
    shapes.push({ text: String(minute), at: at(minute, away), size, colour: 'text' });
  return shapes;
}

export function tMark(at: Point, text = 't', size = 14): Shape[] {
  return [
    { path: arc(at, size * (0.35 + 0.35 * text.length)), fill: 'liked', stroke: 'surface' },
    { text, at, size, colour: 'surface', bold: true },
  ];
}

function handShapes(centre: Point, length: number, angle: number): Shape[] {
  const at = (away: number, turned: number): Point =>
    onCircle(centre, away * length, angle + turned);
  return [
    { path: polygon(at(1, 0), at(0.065, 0.25), at(0.2, 0.5), at(0.065, -0.25)), fill: 'text' },
    { path: arc(centre, 0.09 * length), fill: 'text' },
    { path: arc(centre, 0.035 * length), fill: 'surface' },
  ];
}

function face(dial: Dial, centre: Point, radius: number): Shape[] {
  const { period, colour = 'accent', isOpen, isNumbered, hand, t, wait, isSoonest } = dial;
  const bezel = clamp(radius / 16, 2, 8);
  const mark = Math.min(radius / 4.5, clamp(radius / 9, 9, 15));
  const top = onCircle(centre, radius, 0);
  // The mark of t steps in where it would hide that of the start.
  const isAtTop = t !== undefined && Math.min(t, 1 - t) < (0.3 * mark) / radius;
  const tAt = onCircle(centre, radius - (isAtTop ? 1.7 * mark : 0), t ?? 0);
  const start = { icon: isSoonest ? 'star' : 'flag', colour: isSoonest ? 'good' : colour } as const;
  const waited = wait && t !== undefined ? sector(centre, radius, t, 1) : '';
  return [
    { path: arc(centre, radius), fill: 'surface' },
    { path: waited, fill: wait, opacity: wait === 'muted' ? 0.13 : 0.25 },
    { path: t && !wait ? sector(centre, radius, 0, t) : '', fill: 'liked', opacity: 0.18 },
    ...markings(period, centre, radius, isNumbered),
    { path: arc(centre, radius), stroke: colour, width: bezel, dashed: !isOpen },
    { path: t === undefined ? '' : line(centre, tAt), stroke: 'liked', width: bezel / 2.5 },
    { path: arc(top, 0.85 * mark), fill: 'surface', stroke: start.colour, width: 2 },
    ...badgeShapes(start, top, 0.5 * mark),
    ...(hand === undefined
      ? [{ text: '?', at: centre, size: 0.6 * radius, colour: 'muted' } as const]
      : handShapes(centre, (isNumbered ? 0.62 : 0.76) * radius, hand)),
    ...(t === undefined ? [] : tMark(tAt, 't', mark)),
  ];
}

/** Many halls in a few paths: a hand for each, on a plain face if there are not too many. */
function hands(dials: Dial[], centreOf: (i: number) => Point, radius: number): Shape[] {
  const paths = { faces: '', hands: '', soonest: '' };
  dials.forEach(({ hand, isSoonest }, i) => {
    const centre = centreOf(i);
    if (dials.length <= maxFaces) paths.faces += arc(centre, radius);
    if (hand !== undefined) paths.hands += line(centre, onCircle(centre, 0.85 * radius, hand));
    if (isSoonest) paths.soonest += arc(centre, radius);
  });
  return [
    { path: paths.faces, fill: 'surface', stroke: 'accent' },
    { path: paths.soonest, stroke: 'good', width: clamp(radius / 7, 2, 6) },
    { path: paths.hands, stroke: 'text', width: clamp(radius / 18, 1, 3) },
  ];
}

export interface Dials {
  shapes: Shape[];
  /** Which dial is at a point, and what share of its turn. */
  placeAt(point: Point): { hall: number; share: number } | undefined;
}

export function drawDials(dials: Dial[], size: Size): Dials {
  const isFew = dials.length <= maxFullDials;
  const lettering = clamp(size.height / 16, 12, 15);
  const lineHeight = 1.25 * lettering;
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
    y: (Math.floor(i / columns) + 0.5) * grid.height - below / 2 + (below ? 6 : 2),
  });
  function placeAt(point: Point): ReturnType<Dials['placeAt']> {
    const hall = dials.findIndex((_, i) => distance(centreOf(i), point) <= 1.1 * radius);
    return hall < 0 ? undefined : { hall, share: angleTo(centreOf(hall), point) };
  }
  // A hall that has no label is known by its number, on the side away from its hand.
  const names = (labelled || radius < minLabelledRadius ? [] : dials).map(
    ({ hand = 0 }, i): Shape => {
      const at = onCircle(centreOf(i), 0.5 * radius, hand + 0.5);
      return {
        text: String(i + 1),
        at,
        size: clamp(0.45 * radius, 10, 20),
        colour: 'accent',
        bold: true,
      };
    },
  );
  if (!isFew) return { shapes: [...hands(dials, centreOf, radius), ...names], placeAt };
  const shapes = dials.flatMap((dial, i) => {
    const { x, y } = centreOf(i);
    const lines = (labelled ? dial.lines : []).map((text, row) => {
      const at = beside
        ? { x: x + radius + beside / 2 + 6, y: y + (row - 1) * lineHeight }
        : { x, y: y + 1.06 * radius + (row + 0.9) * lineHeight };
      const ofWait = dial.isSoonest ? 'good' : (dial.wait ?? 'text');
      const colour = [dial.colour ?? 'accent', 'text' as const][row] ?? ofWait;
      return fitted(
        { text, at, size: lettering, colour, bold: row !== 1 },
        beside || grid.width - labelGap,
      );
    });
    return [...face(dial, { x, y }, radius), ...lines];
  });
  return { shapes: [...shapes, ...names], placeAt };
}
