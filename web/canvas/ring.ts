import type { Seat } from '../core/engine.js';
import type { Colour, Scene, Surface } from './scene.js';
import {
  fill,
  onCircle,
  type Point,
  stroke,
  traceArc,
  traceArrowhead,
  traceLine,
  write,
} from './shapes.js';

export interface Pin {
  seat: Seat;
  colour: Colour;
}

export interface RingPicture {
  /** Every item, or none if the ring is too large and is drawn as a band. */
  seats: Seat[];
  /** The number at the top. */
  first: bigint;
  /** The items in the order visited. */
  path: Seat[];
  /** Whether the path returns to its first item. */
  closed?: boolean;
  /** Up to three items to single out. Each has a track of its own, so none hides another. */
  pins: (Pin | undefined)[];
  /** Equal sectors, '1' for each that holds a liked item. */
  likedSectors?: string;
  /** Explains the numbers outside the ring, and is written only where those are. */
  turnsNote: string;
}

interface Layout {
  centre: Point;
  radius: number;
  itemRadius: number;
  /** Whether an item has room for its number. */
  numbered: boolean;
}

const margin = 44;
const bandWidth = 12;
const noteHeight = 20;
const maxArrows = 40;

function layOut({ width, height }: Surface, count: number): Layout {
  const size = height - noteHeight;
  const radius = size / 2 - margin;
  const itemRadius = count > 0 ? Math.min(19, (0.9 * Math.PI * radius) / count) : bandWidth / 2;
  return {
    centre: { x: width / 2, y: size / 2 },
    radius,
    itemRadius,
    numbered: count > 0 && itemRadius >= 7.5,
  };
}

function paintPath(surface: Surface, layout: Layout, ring: RingPicture): void {
  const stops = [...ring.path, ...(ring.closed ? ring.path.slice(0, 1) : [])];
  const points = stops.map((seat) => onCircle(layout.centre, layout.radius, seat.at));
  const isSparse = points.length <= maxArrows;
  traceLine(surface, points);
  stroke(surface, 'accent', isSparse ? 1.6 : 0.8, isSparse ? 0.8 : 0.55);
  if (!isSparse) return;
  points.forEach((to, i) => {
    const from = points[i - 1] ?? to;
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    if (length < 2 * layout.itemRadius + 8) return;
    const short = (layout.itemRadius + 1) / length;
    const tip = { x: to.x + (from.x - to.x) * short, y: to.y + (from.y - to.y) * short };
    traceArrowhead(surface, from, tip, 10);
    fill(surface, 'accent');
  });
}

function paintLikedSectors(surface: Surface, { centre, radius }: Layout, ring: RingPicture): void {
  const sectors = ring.likedSectors ?? '';
  const spread = 1 / radius / Math.PI / 2; // a pixel each way keeps a lone item in sight
  for (const { 0: run, index } of sectors.matchAll(/1+/g)) {
    const from = index / sectors.length - spread;
    traceArc(surface, centre, radius, from, (index + run.length) / sectors.length + spread);
    stroke(surface, 'liked', bandWidth + 6);
  }
}

function paintStops(surface: Surface, { centre, radius }: Layout, ring: RingPicture): void {
  for (const seat of ring.path) {
    traceArc(surface, onCircle(centre, radius, seat.at), 2.5);
    fill(surface, 'accent');
  }
}

function paintItems(surface: Surface, layout: Layout, ring: RingPicture): void {
  const { centre, radius, itemRadius, numbered } = layout;
  const turns = new Map(ring.path.map((seat, i) => [seat.number, i + 1]));
  ring.seats.forEach((seat, i) => {
    const point = onCircle(centre, radius, seat.at);
    const turn = turns.get(seat.number);
    const pin = ring.pins.find((one) => one?.seat.number === seat.number);
    const colour = ring.likedSectors?.[i] === '1' ? 'liked' : pin?.colour;
    traceArc(surface, point, itemRadius);
    fill(surface, colour ?? (turn && !numbered ? 'accent' : 'surface'));
    stroke(surface, colour ?? (turn ? 'accent' : 'muted'), numbered ? 2 : 1, turn ? 1 : 0.5);
    if (!numbered) return;
    const plainInk = turn ? 'text' : 'muted';
    const ink = colour ? 'surface' : plainInk;
    const size = Math.min(16, itemRadius * 1.15);
    write(surface, String(seat.number), point, {
      colour: ink,
      size,
      bold: turn !== undefined,
      maxWidth: 1.7 * itemRadius,
    });
    const outside = onCircle(centre, radius + itemRadius + 12, seat.at);
    if (turn) write(surface, String(turn), outside, { colour: 'accent', size: Math.min(12, size) });
  });
}

function paintPins(
  surface: Surface,
  { centre, radius, itemRadius }: Layout,
  ring: RingPicture,
): void {
  ring.pins.forEach((pin, track) => {
    if (!pin) return;
    const { at } = pin.seat;
    if (track < 2) {
      const side = track === 0 ? 1 : -1;
      const tip = onCircle(centre, radius + side * (itemRadius + 3), at);
      traceArrowhead(surface, onCircle(centre, radius + side * margin, at), tip, 17);
    } else {
      traceArc(surface, onCircle(centre, radius, at), 7);
    }
    fill(surface, pin.colour);
    traceArc(surface, onCircle(centre, radius, at), Math.min(itemRadius, 5));
    fill(surface, pin.colour);
  });
  write(surface, String(ring.first), onCircle(centre, radius + margin - 9, 0), {
    colour: 'muted',
    size: 13,
  });
}

export function ringScene(ring: RingPicture): Scene {
  return {
    heightFor: (width) => Math.min(width, 540) + noteHeight,
    paint(surface) {
      const layout = layOut(surface, ring.seats.length);
      const isBand = ring.seats.length === 0;
      traceArc(surface, layout.centre, layout.radius);
      stroke(surface, 'line', isBand ? bandWidth : 1.5);
      if (isBand) paintLikedSectors(surface, layout, ring);
      paintPath(surface, layout, ring);
      (isBand ? paintStops : paintItems)(surface, layout, ring);
      if (!layout.numbered) paintPins(surface, layout, ring);
      else if (ring.path.length > 0) {
        const at = { x: layout.centre.x, y: surface.height - noteHeight / 2 - 2 };
        write(surface, ring.turnsNote, at, { colour: 'accent', size: 12, maxWidth: surface.width });
      }
    },
  };
}
