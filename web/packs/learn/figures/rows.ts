// A circle cut open into a row, drawn again under itself each time that it shrinks.
import { type Cell, cellShapes } from '../../../core/canvas/cell.js';
import { line } from '../../../core/canvas/paths.js';
import { fitted, type Scene, type Shape, widthOf } from '../../../core/canvas/scene.js';

export interface Row {
  /** In items. */
  length: number;
  /** Missing if there are too many to draw. */
  cells?: Cell[];
  /** Stretches to underline, in items from the left, with what to write at their ends. */
  spans?: { from: number; to: number; ends: string[] }[];
  /** Written inside a row without cells, or after one that has them. */
  note?: string;
}

/** In pixels. Rows that would have to be closer than the least are scrolled. */
const pitches = { plain: { least: 22, most: 62 }, underlined: { least: 44, most: 84 } };
const noteSize = 14;
/** Narrower cells need all the width, and the notes are left out. */
const leastBesideNotes = 16;

/** Room is kept for all the rows and for `widestNote`, so that none moves as more are `shown`. */
export function shrinkingRows(rows: Row[], shown: number, widestNote = ''): Scene {
  const longest = rows[0]?.length ?? 1;
  const hasSpans = rows.some(({ spans }) => spans);
  const notes = [widestNote, ...rows.map(({ cells, note = '' }) => (cells ? note : ''))];
  const noteWidth = Math.max(...notes.map((note) => (note ? widthOf(note, noteSize) + 6 : 0)));
  const { least, most } = pitches[hasSpans ? 'underlined' : 'plain'];
  return ({ width, height }) => {
    const margin = hasSpans ? 10 : 2;
    const hasNotes = (width - 2 * margin - noteWidth) / longest >= leastBesideNotes;
    const after = hasNotes ? noteWidth : 0;
    const unit = Math.min(72, (width - 2 * margin - after) / longest);
    const left = (width - after - unit * longest) / 2;
    const count = Math.min(rows.length, Math.max(1, Math.floor(height / least)));
    const pitch = Math.min(most, height / count);
    const tall = hasSpans ? pitch - 24 : 0.86 * pitch;
    // One size for all the cells: that of the longest number.
    const cellSize = Math.min(22, (0.92 * unit) / widthOf(String(longest), 1));
    const xOf = (items: number): number => left + items * unit;

    function rowShapes({ length, cells, spans = [], note = '' }: Row, i: number): Shape[] {
      const top = (height - pitch * count) / 2 + i * pitch;
      const body = cells?.flatMap((cell, j) =>
        cellShapes(cell, { x: xOf(j), y: top }, unit, tall, cellSize),
      );
      const underlines = spans.flatMap(({ from, to, ends }): Shape[] => {
        const y = top + tall + 2;
        const labels = ends.map((text, end) =>
          fitted(
            { text, at: { x: xOf(end ? to : from), y: y + 11 }, size: 14, colour: 'liked' },
            unit,
          ),
        );
        const path = line({ x: xOf(from) + 1, y }, { x: xOf(to) - 1, y });
        return [{ path, stroke: 'liked', width: 4 }, ...labels];
      });
      const at = { x: (cells ? xOf(length) : left) + 6, y: top + tall / 2 };
      const text = hasNotes || !cells ? note : '';
      return [
        ...(body ??
          cellShapes({ text: '', goes: false }, { x: left, y: top }, length * unit, tall)),
        ...underlines,
        fitted({ text, at, size: noteSize, colour: 'text', align: 'start' }, width - at.x),
      ];
    }
    return { shapes: rows.slice(Math.max(0, shown - count), shown).flatMap(rowShapes) };
  };
}
