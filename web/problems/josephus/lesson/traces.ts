// The runs of the programs in solutions/, line by line.
import type { Ask } from '../../../core/queries/queries.js';
import type { Removal } from '../../../packs/learn/figures/list-figure.js';
import type { TracedLine } from '../../../packs/learn/lesson.js';
import { seatOfSurvivor } from './claims.js';

/** `turn` counts the people who have been chosen. */
export function plainTrace(
  n: bigint,
  k: bigint,
  removals: Removal[],
): (TracedLine & { turn: number })[] {
  const lists = removals.map(({ list }) => list);
  const turns = removals.slice(0, -1).flatMap(({ list, index }, turn) =>
    [list, lists[turn + 1] ?? []].map((people, line) => ({
      comment: line + 1,
      variables: { n, k, people, i: BigInt(index) },
      turn: turn + 1,
    })),
  );
  const first = { comment: 0, variables: { n, k, people: lists[0] ?? [] }, turn: 0 };
  return [
    first,
    ...turns,
    { ...(turns.at(-1) ?? first), comment: 3, prints: removals.at(-1)?.item },
  ];
}

/** With the circle that the line is about, the survivor's seat in it, and that in the circle before. */
export interface SeatLine extends TracedLine {
  size: bigint;
  seat: bigint;
  before: bigint;
  steps: bigint;
}

function singleSteps(n: bigint, k: bigint, last: bigint, ask: Ask): SeatLine[] {
  return Array.from({ length: Number(last) - 1 }, (_, i) => {
    const size = BigInt(i + 2);
    const [before, seat] = [seatOfSurvivor(size - 1n, k, ask), seatOfSurvivor(size, k, ask)];
    return { comment: 1, variables: { n, k, size, seat }, size, seat, before, steps: 1n };
  });
}

function printing(lines: SeatLine[], comment: number): SeatLine[] {
  const last = lines.at(-1);
  return last ? [...lines, { ...last, comment, prints: last.seat + 1n }] : [];
}

export function recurrenceTrace(n: bigint, k: bigint, ask: Ask): SeatLine[] {
  const first = {
    comment: 0,
    variables: { n, k, seat: 0n },
    size: 1n,
    seat: 0n,
    before: 0n,
    steps: 0n,
  };
  return printing([first, ...singleSteps(n, k, n, ask)], 2);
}

/** For k > 1 and n > 4k. */
export function fastTrace(n: bigint, k: bigint, ask: Ask): SeatLine[] {
  const lines = singleSteps(n, k, 4n * k, ask);
  for (let size = 4n * k; size < n; ) {
    const before = seatOfSurvivor(size, k, ask);
    const wanted = (size - before - 1n) / (k - 1n) + 1n;
    const steps = wanted < n - size ? wanted : n - size;
    const line = (comment: number, size: bigint, seat: bigint, held = steps): SeatLine => ({
      comment,
      variables: { n, k, size, seat, steps: held },
      size,
      seat,
      before,
      steps: held,
    });
    lines.push(line(2, size, before, wanted), line(3, size + steps, before));
    size += steps;
    lines.push(line(4, size, seatOfSurvivor(size, k, ask)));
  }
  return printing(lines, 5);
}
