// A film reel for each hall: a film is one turn of the hand, from the top.
import { badgeShapes } from '../../canvas/items.js';
import { arc, line, onCircle, sector } from '../../canvas/paths.js';
import { fitted, type Point, type Shape, type Size, widthOf } from '../../canvas/scene.js';
import type { Clock } from '../../engine/engine.js';
import { grouped } from '../../i18n/language.js';
import type { Words } from './words.js';

const lineHeight = 17;
const labelGap = 8;
const minLabelledRadius = 16;
/** More reels, or more faces, would take longer than a frame to paint. */
const maxReels = 12;
const maxFaces = 200;
const maxTicks = 60n;

export interface Dials {
  clocks: Clock[];
  /** The wait to single out. A puzzle has none, and shows neither hands nor waits. */
  shortest: bigint | undefined;
  /** How far the hands still have to go on this turn, in minutes. */
  behind: number;
  say: Words;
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
    const radius = Math.min(100, 0.44 * Math.min(width - beside, height - below));
    if (radius > best.radius && height >= label.height)
      best = { ...best, columns, width, height, radius };
  }
  return best;
}

function shareShown({ shown, period, open }: Clock, behind: number): number {
  return open ? ((Number(shown) - behind) / Number(period) + 1) % 1 : 0;
}

function reel(clock: Clock, { shortest, behind }: Dials, centre: Point, radius: number): Shape[] {
  const shown = shortest === undefined ? 0 : shareShown(clock, behind);
  const holes = [0, 1, 2, 3, 4].map((i) =>
    arc(onCircle(centre, 0.5 * radius, shown + (i + 0.5) / 5), 0.17 * radius),
  );
  const ticks = Array.from({ length: clock.period <= maxTicks ? Number(clock.period) : 1 }).map(
    (_, i, all) => line(...[0.8, 1].map((part) => onCircle(centre, part * radius, i / all.length))),
  );
  const face: Shape[] = [
    { path: arc(centre, radius), fill: 'surface', stroke: 'muted', width: 2, dashed: !clock.open },
    { path: ticks.join(''), stroke: 'muted', width: 1.5 },
  ];
  const holesShape: Shape = { path: holes.join(''), fill: 'background', stroke: 'muted' };
  if (shortest === undefined || !clock.open) return [...face, holesShape];
  const wins = clock.wait === shortest;
  const isStarting = clock.wait === 0n && behind === 0;
  return [
    ...face,
    { path: sector(centre, radius, 0, shown), fill: 'accent', opacity: 0.28 },
    holesShape,
    { path: wins && !isStarting ? arc(centre, radius, shown, 1) : '', stroke: 'good', width: 6 },
    { path: line(centre, onCircle(centre, radius, shown)), stroke: 'text', width: 3 },
    { path: arc(centre, 0.08 * radius), fill: 'text' },
    ...(wins ? badgeShapes({ icon: 'star', colour: 'good' }, onCircle(centre, radius, 0), 9) : []),
  ];
}

/** Many halls in a few paths: a hand for each, on a plain face if there are not too many. */
function hands(dials: Dials, centreOf: (i: number) => Point, radius: number): Shape[] {
  const paths = { faces: '', hands: '', soonest: '' };
  dials.clocks.forEach((clock, i) => {
    const centre = centreOf(i);
    const tip = onCircle(centre, radius, shareShown(clock, dials.behind));
    if (dials.clocks.length <= maxFaces) paths.faces += arc(centre, radius);
    paths.hands += line(centre, tip);
    if (clock.wait === dials.shortest) paths.soonest += arc(centre, radius);
  });
  return [
    { path: paths.faces, fill: 'line' },
    { path: paths.soonest, stroke: 'good', width: 2 },
    { path: paths.hands, stroke: 'text' },
  ];
}

export function dialShapes(dials: Dials, size: Size): Shape[] {
  const { clocks, shortest, say } = dials;
  const labels = clocks
    .slice(0, maxReels)
    .map(({ period, wait }, i) => [
      say.hall(i + 1),
      say.length(grouped(period)),
      shortest === undefined ? '' : say.wait(grouped(wait)),
    ]);
  const label = {
    width: Math.max(...labels.flat().map((text) => widthOf(text, 12))),
    height: 3 * lineHeight + 8,
  };
  const grid =
    (['below', 'beside'] as const)
      .map((place) => gridFor(clocks.length, size, label, place))
      .find(({ radius }) => radius >= minLabelledRadius && labels.length === clocks.length) ??
    gridFor(clocks.length, size, { width: 0, height: 0 });
  const { columns, radius, beside, below } = grid;
  const centreOf = (i: number): Point => ({
    x: ((i % columns) + 0.5) * grid.width - beside / 2,
    y: (Math.floor(i / columns) + 0.5) * grid.height - below / 2 + (below ? 5 : 0),
  });
  if (clocks.length > maxReels) return hands(dials, centreOf, radius);
  return clocks.flatMap((clock, i) => {
    const { x, y } = centreOf(i);
    const lines = (beside + below > 0 ? (labels[i] ?? []) : []).map((text, row) => {
      const at = beside
        ? { x: x + radius + beside / 2 + 2, y: y + (row - 1) * lineHeight }
        : { x, y: y + radius + (row + 0.8) * lineHeight };
      const colour = row === 2 && clock.wait === shortest ? 'good' : 'text';
      return fitted(
        { text, at, size: 14, colour, bold: row !== 1 },
        beside || grid.width - labelGap,
      );
    });
    return [...reel(clock, dials, { x, y }, radius), ...lines];
  });
}
