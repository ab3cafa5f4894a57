// Numbers in binary, a cell for each bit.
import { box } from '../../../core/canvas/paths.js';
import { type Colour, fitted, type Scene, type Shape } from '../../../core/canvas/scene.js';

export interface BitRow {
  title: string;
  /** The highest bit first. */
  bits: string;
  /** Sets apart the bit at this index. */
  colourOf?(index: number): Colour | undefined;
}

/** As many as an int has, so that the lower line of 64 bits is what an int keeps. */
const perLine = 32;
const titleHeight = 26;

export function bitRows(rows: BitRow[]): Scene {
  const across = Math.min(perLine, Math.max(...rows.map(({ bits }) => bits.length)));
  const linesOf = ({ bits }: BitRow): number => Math.ceil(bits.length / perLine);
  const lines = rows.reduce((sum, row) => sum + linesOf(row), 0);
  return ({ width, height }) => {
    const cell = Math.min(56, (width - 4) / across);
    const tall = Math.min(Math.max(24, 1.1 * cell), (height - rows.length * 34) / lines);
    const left = (width - across * cell) / 2;
    const gap = (height - lines * tall - rows.length * titleHeight) / (rows.length + 1);
    let top = 0;
    const shapes = rows.flatMap((row): Shape[] => {
      const first = top + gap + titleHeight;
      top = first + linesOf(row) * tall;
      const cells = [...row.bits].flatMap((text, i): Shape[] => {
        const corner = {
          x: left + (i % perLine) * cell,
          y: first + Math.floor(i / perLine) * tall,
        };
        const at = { x: corner.x + cell / 2, y: corner.y + tall / 2 };
        const fill = row.colourOf?.(i);
        const size = Math.min(1.15 * cell, 0.6 * tall);
        return [
          { path: box(corner, cell, tall), fill: fill ?? 'surface', stroke: 'line' },
          { text, at, size, colour: fill ? 'surface' : 'text', bold: text === '1' },
        ];
      });
      const at = { x: width / 2, y: first - titleHeight / 2 };
      return [fitted({ text: row.title, at, size: 17, colour: 'text' }, width - 4), ...cells];
    });
    return { shapes };
  };
}
