// The two pictures that only the cinema's lesson has.
import { arc, arrow, line, onCircle } from '../../../core/canvas/paths.js';
import {
  clamp,
  fitted,
  type Point,
  type Scene,
  type Shape,
  type Size,
} from '../../../core/canvas/scene.js';
import { signed } from '../../../packs/learn/figures/bit-figure.js';
import { markings, tMark } from '../dials.js';

/** Minutes 0 to `wound` as a spiral round a dial, so that equal remainders stand on one spoke. */
export function spiralShapes(
  period: number,
  t: number,
  wound: number,
  { width, height }: Size,
): Shape[] {
  const centre = { x: width / 2, y: height / 2 };
  const outer = Math.min(width, height) / 2 - 14;
  const dial = 0.36 * outer;
  const lapWidth = (outer - dial) / (t / period + 0.7);
  const pointOf = (minute: number): Point =>
    onCircle(centre, dial + lapWidth * (0.7 + minute / period), minute / period);
  const pieces = Math.ceil((60 * wound) / period);
  const tape = Array.from({ length: pieces + 1 }, (_, i) => pointOf(i && (wound * i) / pieces));
  const spacing = (2 * Math.PI * (dial + 0.7 * lapWidth)) / period;
  const r = Math.min(14, 0.48 * lapWidth, 0.48 * spacing);
  const beads = Array.from({ length: Math.floor(wound) + 1 }, (_, minute): Shape[] => {
    const at = pointOf(minute);
    const isStart = minute % period === 0;
    const fill = minute === t ? 'liked' : isStart ? 'accent' : 'surface';
    const colour = fill === 'surface' ? 'text' : 'surface';
    const label = fitted({ text: `${minute}`, at, size: 1.25 * r, colour }, 1.8 * r);
    return [{ path: arc(at, r), fill, stroke: 'accent' }, ...(label.size >= 8.5 ? [label] : [])];
  });
  return [
    {
      path: line(onCircle(centre, dial, wound / period), pointOf(wound)),
      stroke: 'text',
      dashed: true,
    },
    { path: arc(centre, dial), fill: 'surface', stroke: 'muted', width: 2 },
    ...markings(BigInt(period), centre, dial),
    {
      text: `${Math.floor(wound) % period}`,
      at: centre,
      size: 0.7 * dial,
      colour: 'liked',
      bold: true,
    },
    { path: line(...tape), stroke: 'accent', width: 2 },
    ...beads.flat(),
  ];
}

/** −t between two multiples of a, and the remainder that each dialect counts from one of them. */
export function negativeScene(a: bigint, t: bigint, shown: bigint, names: [string, string]): Scene {
  return ({ width, height }, phase) => {
    const [below, above] = [-t + shown - a, -t + shown];
    const xOf = (number: bigint): number =>
      36 + (Number(number - below) / Number(a)) * (width - 72);
    const y = height / 2;
    const numbers = Array.from({ length: Number(a) + 1 }, (_, i): Shape[] => {
      const number = below + BigInt(i);
      const isMultiple = number === below || number === above;
      const x = xOf(number);
      const path = line({ x, y: y - (isMultiple ? 60 : 5) }, { x, y: y + (isMultiple ? 60 : 5) });
      const label = {
        text: signed(number),
        at: { x, y: y + 74 },
        size: 17,
        colour: 'accent',
      } as const;
      return [{ path, stroke: isMultiple ? 'accent' : 'muted' }, ...(isMultiple ? [label] : [])];
    });
    const way = (from: bigint, dy: number, colour: 'good' | 'alert', text: string): Shape[] => {
      const x = xOf(from) + clamp(phase) * (xOf(-t) - xOf(from));
      const at = { x: width / 2, y: y + Math.sign(dy) * Math.min(104, y - 10) };
      return [
        ...arrow({ x: xOf(from), y: y + dy }, { x, y: y + dy }, colour, 4),
        fitted({ text, at, size: 20, colour, bold: true }, width - 8),
      ];
    };
    return {
      shapes: [
        { path: line({ x: 8, y }, { x: width - 8, y }), stroke: 'muted' },
        ...numbers.flat(),
        {
          path: line({ x: xOf(-t), y: y - 44 }, { x: xOf(-t), y: y + 44 }),
          stroke: 'text',
          dashed: true,
        },
        ...way(below, -38, 'good', names[0]),
        ...way(above, 38, 'alert', names[1]),
        ...tMark({ x: xOf(-t), y }, signed(-t)),
      ],
    };
  };
}
