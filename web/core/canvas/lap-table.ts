// Counting out as a table of laps that follows one item. It is the fast method, worked on paper.
import type { FollowedLap } from '../engine/engine.js';
import { grouped } from '../i18n/language.js';
import { type Badge, badgeShapes } from './items.js';
import { neighbourShapes, neighboursOf } from './neighbours.js';
import { arc, arrow, box, onCircle } from './paths.js';
import { type Colour, fitted, type Scene, type Shape, widthOf } from './scene.js';

export interface LapTable {
  laps: (FollowedLap & { name: string; turn: bigint })[];
  /** The lap with this turn is lit. */
  turn: bigint | undefined;
  badge: Badge;
  /** Whether the item is a survivor, whose first place is the answer. */
  stays: boolean;
  /** This and the conclusion have two lines each. */
  heading: string[];
  columns: [lap: string, left: string, place: string, beside: string];
  /** What is taken from the two columns of numbers on each lap. */
  changes: [left: string, place: string];
  conclusion: string[];
}

/** In pixels. With smaller lettering, the neighbours have no column of their own. */
const lettering = { leastWithNeighbours: 10.5, least: 11, most: 18 };
/** In sizes of the lettering. */
const heights = { head: 6.1, row: 2.4, roomyRow: 4, foot: 2.6 };
const widths = { gap: 1, sign: 1, circle: 3.2 };

/** The first and the last laps are given up last. */
function thinned<Row>(rows: Row[], count: number): Row[] {
  if (rows.length <= count) return rows;
  return thinned(
    rows.filter((_, i) => i !== rows.length >> 1),
    count,
  );
}

export function lapTable(table: LapTable): Scene {
  const { badge, stays, columns, changes } = table;
  const laps = table.laps.map((lap) => ({ ...lap, beside: neighboursOf(lap) }));
  const widest = (texts: string[]): number => Math.max(...texts.map((text) => widthOf(text, 1)));
  const lapWidth = widest([columns[0], ...laps.map(({ name }) => name)]) + widths.gap / 2;
  const [leftWidth = 0, placeWidth = 0] = (['left', 'place'] as const).map((key, i) => {
    const title = 0.92 * widest([columns[i + 1] ?? '', changes[i] ?? '']);
    return widths.gap + Math.max(title, widths.sign + widthOf(grouped(laps[0]?.[key] ?? 0), 1));
  });
  const reach = Math.max(...laps.map(({ beside }) => beside.reach));
  const numbers = lapWidth + leftWidth + placeWidth + widths.gap;
  const pictures = widths.circle + 2 * reach + widths.gap;
  const scale = Math.log(Number(laps[0]?.left));

  return ({ width, height }) => {
    const hasPictures = width / (numbers + pictures) >= lettering.leastWithNeighbours;
    const widened = hasPictures ? 0 : Math.max(0, width / lettering.leastWithNeighbours - numbers);
    const placeRoom = placeWidth + widened;
    const across = numbers + (hasPictures ? pictures : widened);
    const down = (count: number): number => heights.head + count * heights.row + heights.foot;
    const roomy = Math.max(lettering.least, height / down(Math.min(laps.length, 10)));
    const size = Math.min(lettering.most, width / across, roomy, height / down(3));
    const rows = thinned(laps, Math.floor((height / size - down(0)) / heights.row + 1e-6));
    const start = (width - across * size) / 2;
    const spare = (height / size - down(rows.length)) / rows.length;
    const pitch = Math.min(heights.roomyRow, heights.row + spare) * size;
    const top = (height - down(1) * size - (rows.length - 1) * pitch) / 2;
    const lapEnd = start + (lapWidth - widths.gap / 4) * size;
    const leftEnd = lapEnd + (leftWidth + (hasPictures ? widths.circle : 0)) * size;
    const placeEnd = leftEnd + placeRoom * size;
    const middle = placeEnd + (reach + 1.6 * widths.gap) * size;
    const yOf = (row: number): number => top + (heights.head + 0.7) * size + row * pitch;
    const cell = (text: string, x: number, y: number, colour: Colour, bold = false): Shape => ({
      text,
      at: { x, y },
      size,
      colour,
      bold,
      align: 'end',
    });
    const sentence = (text: string, y: number): Shape =>
      fitted({ text, at: { x: width / 2, y }, size: 1.1 * size, colour: 'text' }, 0.98 * width);

    const body = rows.flatMap((lap, i): Shape[] => {
      const [y, next] = [yOf(i), rows[i + 1]];
      const under = y + pitch / 2;
      const isJoined = next?.number === lap.number + 1n;
      const change = (count: bigint, x: number): Shape =>
        cell(isJoined ? `− ${grouped(count)}` : '⋮ ', x, under, isJoined ? 'count' : 'muted');
      const centre = { x: lapEnd + (widths.circle * size) / 1.7, y };
      const radius = size * 0.3 + (0.28 * pitch * Math.log(Number(lap.left))) / scale;
      const spot = onCircle(centre, radius, Number(lap.place - 1n) / Number(lap.left));
      const circle: Shape[] = [
        { path: arc(centre, radius), stroke: 'accent', width: 2 },
        { path: arc(spot, size / 4), fill: badge.colour, stroke: 'surface' },
      ];
      const beside = (x: number, reach: number): Shape[] => [
        ...lap.beside.shapes({ x, y }, reach, size),
        ...(next || stays ? [] : neighbourShapes(true, { x, y }, 0.6 * size)),
        ...badgeShapes(badge, { x, y }, size / 2),
      ];
      /** The neighbours, in the room that a short number leaves in its column. */
      const squeezed = (number: bigint, from: number, room: number): Shape[] | undefined => {
        const half = lap.beside.reach + widths.gap;
        if (2 * half + widthOf(grouped(number), 1) > room) return undefined;
        return beside(from + half * size, lap.beside.reach);
      };
      const pictured = hasPictures
        ? [...circle, ...beside(middle, reach)]
        : (squeezed(lap.left, lapEnd, leftWidth) ?? squeezed(lap.place, leftEnd, placeRoom) ?? []);
      const band = box({ x: start, y: y - 0.65 * size }, across * size, 1.3 * size);
      const isLit = lap.turn === table.turn;
      return [
        { path: band, fill: isLit ? 'count' : 'accent', opacity: isLit ? 0.2 : 0.06 },
        { path: isLit ? band : '', stroke: 'count' },
        cell(lap.name, lapEnd, y, 'muted'),
        cell(grouped(lap.left), leftEnd, y, 'accent'),
        cell(grouped(lap.place), placeEnd, y, badge.colour, stays && i === 0),
        ...(next ? [change(lap.taken, leftEnd), change(lap.ahead, placeEnd)] : []),
        ...pictured,
      ];
    });

    const [titles, end] = [yOf(0) - 2.9 * size, yOf(rows.length - 1)];
    const x = placeEnd + 0.6 * size;
    return {
      shapes: [
        ...table.heading.map((text, i) => sentence(text, top + (0.8 + 1.4 * i) * size)),
        ...[lapEnd, leftEnd, placeEnd].map((x, i) => cell(columns[i] ?? '', x, titles, 'muted')),
        {
          text: hasPictures ? columns[3] : '',
          at: { x: middle, y: titles },
          size,
          colour: 'muted',
        },
        ...[leftEnd, placeEnd].map((x, i) =>
          cell(changes[i] ?? '', x, titles + 1.2 * size, 'count'),
        ),
        ...body,
        ...(stays ? arrow({ x, y: end }, { x, y: yOf(0) }, badge.colour, 1.5) : []),
        ...table.conclusion.map((text, i) => sentence(text, end + (2 + 1.4 * i) * size)),
      ],
      hit({ y }) {
        const turn = rows[Math.floor((y - yOf(0)) / pitch + 0.4)]?.turn;
        return turn === undefined ? undefined : { turn };
      },
    };
  };
}
