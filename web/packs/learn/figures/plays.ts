import type { Figure, Play } from '../../../core/problem/play.js';
import type { TracedLine } from '../lesson.js';

export function played(lastTurn: bigint | number, at: (turn: bigint) => Figure | undefined): Play {
  return { lastTurn: BigInt(lastTurn), figure: ({ turn }) => at(turn) };
}

export function still(figure: Figure | undefined): Play {
  return played(0n, () => figure);
}

/** A turn for each line of a program's run. */
export function linePlay<Line extends TracedLine>(
  lines: Line[],
  at: (line: Line) => Figure | undefined,
): Play {
  return played(lines.length - 1, (turn) => {
    const line = lines[Number(turn)];
    return line && at(line);
  });
}

export function captioned(figure: Figure | undefined, sentence: string): Figure | undefined {
  return figure && { ...figure, sentence };
}
