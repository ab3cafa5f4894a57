// A circle cut open into a row, drawn again under itself each time that it shrinks.
import { box, line } from './paths.js';
import { type Colour, fitted, type Point, type Scene, type Shape, widthOf } from './scene.js';

export interface Cell {
  text: string;
  /** Its tint, if not the plain one. */
  colour?: Colour | undefined;
  /** Whether it goes from this row. */
  goes: boolean;
}

export interface Row {
  /** On its left. */
  name: string;
  /** In items. */
  length: number;
  /** Missing if there are too many to draw. */
  cells?: Cell[];
  /** Stretches to underline, in items from the left, with what to write at their ends. */
  spans?: { from: number; to: number; ends: string[] }[];
  /** Written inside a row without cells, or after one that has them. */
  note?: string;
}

export function cellShapes(
  { text, colour, goes }: Cell,
  corner: Point,
  w: number,
  h: number,
  maxSize = 20,
): Shape[] {
  const path = box(corner, w, h);
  const at = { x: corner.x + w / 2, y: corner.y + h / 2 };
  const size = Math.min(maxSize, 0.75 * h);
  const label = fitted({ text, at, size, colour: goes ? 'surface' : 'text' }, 0.92 * w);
  return [
    { path, fill: colour ?? (goes ? 'text' : 'accent'), opacity: goes ? 1 : colour ? 0.4 : 0.18 },
    { path, stroke: 'background' },
    ...(label.size >= 7.5 ? [label] : []),
  ];
}

/** Room is kept for all the rows, so that none moves as more are `shown`. */
export function shrinkingRows(rows: Row[], shown: number): Scene {
  const longest = rows[0]?.length ?? 1;
  const hasSpans = rows.some(({ spans }) => spans);
  const widest = (texts: string[]): number => Math.max(...texts.map((text) => widthOf(text, 13)));
  const left = widest(rows.map(({ name }) => name)) + 8;
  const after = widest(rows.map(({ cells, note = '' }) => (cells ? note : ''))) + 12;
  return ({ width, height }) => {
    const unit = Math.min(64, (width - left - after) / longest);
    const pitch = Math.min(hasSpans ? 76 : 54, height / rows.length);
    const tall = hasSpans ? Math.max(0.5 * pitch, pitch - 28) : 0.86 * pitch;
    const size = Math.min(13, (hasSpans ? 0.36 : 0.9) * pitch);
    // One size for all the cells: that of the longest number.
    const cellSize = Math.min(20, (0.85 * unit) / widthOf(String(longest), 1));
    const xOf = (items: number): number => left + items * unit;
    const shapes = rows.slice(0, shown).flatMap(({ name, length, cells, spans, note }, i) => {
      const top = (height - pitch * rows.length) / 2 + i * pitch;
      const write = (text: string, x: number, align: 'start' | 'end'): Shape[] => {
        const label = { text, at: { x, y: top + tall / 2 }, size, colour: 'text', align } as const;
        return size < 7 ? [] : [fitted(label, 0.97 * (width - x))];
      };
      const body = cells?.flatMap((cell, j) =>
        cellShapes(cell, { x: xOf(j), y: top }, unit, tall, cellSize),
      );
      const underlines = (spans ?? []).flatMap(({ from, to, ends }): Shape[] => {
        const y = top + tall + 2;
        const path = line({ x: xOf(from) + 1, y }, { x: xOf(to) - 1, y });
        const labels = ends.map((text, end): Shape => {
          const x = Math.min(xOf(end ? to : from), width - widthOf(text, size) / 2);
          return { text, at: { x, y: y + 0.8 * size }, size, colour: 'liked', bold: true };
        });
        return [{ path, stroke: 'liked', width: 4 }, ...(size < 7 ? [] : labels)];
      });
      return [
        ...(body ??
          cellShapes({ text: '', goes: false }, { x: left, y: top }, length * unit, tall)),
        ...underlines,
        ...write(name, left - 6, 'end'),
        ...write(note ?? '', cells ? xOf(length) + 5 : left + 5, 'start'),
      ];
    });
    return { shapes };
  };
}
