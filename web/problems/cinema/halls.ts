import type { EditRow } from '../../core/problem/problem.js';
import type { Values } from '../../core/problem/values.js';
import type { Words } from './words.js';

/** More halls than this are easier to edit in the fields. */
const maxRows = 12;

/** Buttons that add, remove and offset halls by rewriting the two lists. */
export function hallEditor(read: Values, say: Words): EditRow[] {
  const periods = (read.periods ?? '').split(',');
  const given = read.offsets?.split(',') ?? [];
  const halls = periods.map((period, i) => ({ period, offset: BigInt(given[i] ?? 0) }));
  const valuesOf = (changed: typeof halls): Values => ({
    periods: changed.map(({ period }) => period).join(', '),
    offsets: changed.some(({ offset }) => offset > 0n)
      ? changed.map(({ offset }) => offset).join(', ')
      : '',
  });
  const rows = halls.slice(0, maxRows).map((hall, i): EditRow => {
    const title = say.hall(i + 1);
    const edit = (text: string, changed: typeof halls | false): EditRow['edits'][number] => ({
      text,
      label: `${title}: ${text}`,
      values: changed ? valuesOf(changed) : undefined,
    });
    const shifted = (by: bigint): typeof halls =>
      halls.map((one) => (one === hall ? { ...one, offset: one.offset + by } : one));
    const edits = [
      edit(say.earlier, hall.offset > 0n && shifted(-1n)),
      edit(say.later, shifted(1n)),
      {
        ...edit(say.remove, halls.length > 1 && halls.filter((one) => one !== hall)),
        removesRow: true,
      },
    ];
    return { title, edits };
  });
  const added = valuesOf([...halls, { period: String(halls.length + 3), offset: 0n }]);
  // First, so that the rows it adds do not push it away.
  return [{ title: '', edits: [{ text: say.add, label: say.add, values: added }] }, ...rows];
}
