// From pasted text and dropped files to new rows.
import { judgeEngine } from '../../judge/engine.js';
import { type Damaged, isQuotation } from '../handin/chat.js';
import { type Content, contentsOf, wholeLetters, withoutQuotations } from '../handin/files.js';
import { lettersOf, mayBeSigned } from '../handin/receipt.js';
import { entriesOf, isHanded } from './entries.js';
import { addEntries, nextTime, openTable, tableContents } from './store.js';

export interface Intake {
  added: number;
  repeated: number;
  hasUnread: boolean;
  /** Resolves to whether the browser has kept it. */
  saving: Promise<boolean>;
}

export async function contentsOfFiles(files: File[]): Promise<Content[]> {
  const contents: Content[][] = [];
  for (const file of files) {
    const read = async (): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());
    contents.push(
      await contentsOf(judgeEngine, { path: file.name.normalize(), size: file.size, read }),
    );
  }
  return contents.flat();
}

/** The letters of those receipts in the table that these could be quoting. */
function quotedInTable(cuts: Damaged[]): Promise<string[]> {
  const quoted = tableContents().handed.filter(({ submission: { name, work } }) =>
    cuts.some(({ letters = '' }) => work.title && mayBeSigned(letters, name)),
  );
  return Promise.all(quoted.map(({ submission }) => lettersOf(judgeEngine, submission)));
}

export async function takeIn(contents: Content[], usualProblem: string): Promise<Intake> {
  await openTable();
  const cuts = contents.flatMap((one) => ('damage' in one && one.isCut ? [one] : []));
  const kept = withoutQuotations(contents, await quotedInTable(cuts));
  const entries = entriesOf(judgeEngine, kept, usualProblem, nextTime());
  const before = tableContents();
  // A receipt that came cut off has now come whole.
  const wholes = wholeLetters(contents);
  const mended = before.entries.filter(
    (entry) => 'unread' in entry && 'damage' in entry.unread && isQuotation(entry.unread, wholes),
  );
  const saving = addEntries(entries, mended);
  const added = tableContents().handed.length - before.handed.length;
  const handed = entries.filter(isHanded).length;
  return { added, repeated: handed - added, hasUnread: handed < entries.length, saving };
}
