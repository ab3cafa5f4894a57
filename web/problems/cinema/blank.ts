// The minutes from 0 as a calendar, on which a pupil marks the starts.
import { cellShapes } from '../../core/canvas/cell.js';
import type { Scene } from '../../core/canvas/scene.js';
import { cellIcon, legendOf } from '../../core/problem/legend.js';
import type { Blank } from '../../core/problem/play.js';
import type { Words } from './words.js';

const columns = 8;

/** Nothing unless it holds t and a whole film after it. */
export function minutesBlank(t: bigint, horizon: bigint, say: Words): Blank | undefined {
  const rows = Math.ceil(Number(t + horizon + 1n) / columns);
  if (rows > columns) return undefined;
  const scene: Scene = ({ width }) => {
    const side = width / columns;
    const cells = Array.from({ length: rows * columns }, (_, minute) => {
      const corner = { x: side * (minute % columns), y: side * Math.floor(minute / columns) };
      return cellShapes(
        { text: String(minute), goes: minute === Number(t) },
        corner,
        side,
        side,
        13,
      );
    });
    return { shapes: cells.flat() };
  };
  return {
    scene,
    legend: legendOf([true, cellIcon(false), say.toMark], [true, cellIcon(true), say.arrival]),
  };
}
