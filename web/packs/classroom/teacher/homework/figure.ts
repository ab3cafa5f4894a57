// An exercise's figure on paper, where a pupil counts on it with a pencil.

import type { Shape } from '../../../../core/canvas/scene.js';
import type { LegendEntry } from '../../../../core/problem/play.js';
import type { Question } from '../../../practice/exercise.js';

/** The least lettering is 12 of these units, so sheet.css prints it no smaller than 45 mm: 8 pt. */
export const figureSize = { width: 188, height: 188 };

const maxItems = 24;

export interface PaperFigure {
  shapes: Shape[];
  legend: LegendEntry[];
}

/** The exercise's picture, or undefined if some item would have no room for its number. */
export function paperFigure({ analysis: { play }, turn }: Question): PaperFigure | undefined {
  const isCountable = play?.ring && play.ring.n <= maxItems;
  const figure = isCountable
    ? play.figure({ turn, hides: 'future', isForPencil: true })
    : play?.blank?.();
  return figure && { shapes: figure.scene(figureSize, 1).shapes, legend: figure.legend };
}
