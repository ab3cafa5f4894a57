// The runs of the programs in solutions/, line by line.
import type { Lap } from '../../../core/engine/engine.js';
import type { Removal } from '../../../packs/learn/figures/list-figure.js';
import type { TracedLine } from '../../../packs/learn/lesson.js';
import type { Table } from './claims.js';

/** `turn` counts the sweets that have been chosen. `removals` is the whole game. */
export function plainTrace(
  { n, k, flags, eaten }: Table,
  removals: Removal[],
): (TracedLine & { turn: number })[] {
  const flagsOf = (list: bigint[] = []): string =>
    list.map((sweet) => flags[Number(sweet) - 1]).join('');
  const turns = removals.slice(0, Number(eaten)).flatMap(({ list, index }, turn) => {
    const [i, left] = [BigInt(index), flagsOf(removals[turn + 1]?.list)];
    const states = [
      { left: flagsOf(list), i },
      { left, i },
      { left, i: i + k - 1n },
    ];
    return states.map((state, line) => ({
      comment: line + 1,
      variables: { n, k, ...state },
      turn: turn + 1,
    }));
  });
  const first = { comment: 0, variables: { n, k, left: flags, i: 0n }, turn: 0 };
  return [first, ...turns, { ...(turns.at(-1) ?? first), comment: 4, prints: eaten }];
}

/** `lap` is the one that the line is about, from 0. */
export function fastTrace({ n, k }: Table, laps: Lap[]): (TracedLine & { lap: number })[] {
  let ends = laps[0]?.ends ?? [];
  let variables: TracedLine['variables'] = { n, k, ends };
  const lines: ReturnType<typeof fastTrace> = [{ comment: 1, variables, lap: 0 }];
  let answer = 0n;
  laps.forEach(({ left, skip: p, taken }, lap) => {
    function run(comment: number, changes: TracedLine['variables']): void {
      variables = { ...variables, ...changes };
      lines.push({ comment, variables, lap });
    }
    const gone = (x: bigint): bigint => (x - p + k - 1n) / k;
    run(2, { left, p, answer });
    answer = n - left + gone(ends.at(-1) ?? 0n);
    run(3, { answer });
    ends = ends.map((x) => x - gone(x));
    run(4, { ends });
    while (ends.length > 0 && ends.at(-1) === ends.at(-2)) ends = ends.slice(0, -2);
    run(5, { ends, p: p + taken * k - left });
    variables = { ...variables, left: left - taken };
  });
  return [...lines, { comment: 6, variables, lap: laps.length - 1, prints: answer }];
}
