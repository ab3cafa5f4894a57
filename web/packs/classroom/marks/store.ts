// The table's entries in this browser. Each is a record of its own, so two tabs add theirs side by side.
import { judgeEngine } from '../../judge/engine.js';
import type { Change } from '../../store/database.js';
import { fromLocalStorage } from '../../store/migration.js';
import { Shelf } from '../../store/shelf.js';
import type { KeptMark } from '../handin/program-mark.js';
import type { SavedRow } from '../handin/saved-table.js';
import { type Entry, entryOf, type Handed, isHanded } from './entries.js';

const shelf = new Shelf<Entry>(
  'marks',
  1,
  fromLocalStorage('circlework-marks', (_, text) =>
    (JSON.parse(text).entries as SavedRow[])
      .map((row, added) => entryOf(judgeEngine, { ...row, added }))
      .map((entry) => [entry.id, entry]),
  ),
);

export interface Contents {
  /** What the table shows, in the order in which it came. */
  entries: Entry[];
  handed: Handed[];
  /** What Undo would bring back. */
  lastRemoved: Entry[];
  allRemoved: Entry[];
}

let sorted: { revision: number; contents: Contents } | undefined;

export const openTable = (): Promise<void> => shelf.open();

/** The same object until the table changes. */
export function tableContents(): Contents {
  if (sorted?.revision === shelf.revision) return sorted.contents;
  const all = shelf.values().sort((a, b) => a.added - b.added || (a.id < b.id ? -1 : 1));
  const entries = all.filter(({ removed }) => !removed);
  const allRemoved = all.filter(({ removed }) => removed);
  const last = allRemoved.reduce((latest, { removed = 0 }) => Math.max(latest, removed), 0);
  const lastRemoved = allRemoved.filter(({ removed }) => removed === last);
  const contents = { entries, handed: entries.filter(isHanded), lastRemoved, allRemoved };
  sorted = { revision: shelf.revision, contents };
  return contents;
}

/** Later than all that is here, even if the computer's clock has been put back. */
export function nextTime(): number {
  return shelf
    .values()
    .reduce(
      (time, { added, removed = 0 }) => Math.max(time, added + 1, removed + 1),
      Date.now() * 1000,
    );
}

/** An entry that is there already keeps its place and its mark. */
function adding(fresh: Entry): [string, Change<Entry>] {
  const merged: Change<Entry> = (old) => {
    if (!old || old.removed) return fresh;
    if (!isHanded(old) || !isHanded(fresh) || old.mark) return old;
    if (fresh.mark) return { ...fresh, path: old.path, added: old.added };
    return fresh.isInFile && !old.isInFile ? { ...old, isInFile: true } : old;
  };
  return [fresh.id, merged];
}

const deleting = ({ id }: Entry): [string, Change<Entry>] => [id, () => undefined];

/** Adds `fresh` in the place of `old`. Resolves to whether that was saved. */
export function addEntries(fresh: Entry[], old: Entry[] = []): Promise<boolean> {
  // Otherwise a browser may erase the table to make room. It is free to refuse.
  navigator.storage?.persist?.().catch(() => {});
  return shelf.changeAll([...old.map(deleting), ...fresh.map(adding)]);
}

function changeEach<Kind extends Entry>(
  entries: Kind[],
  change: (entry: Kind) => Kind | undefined,
): void {
  void shelf.changeAll(entries.map(({ id }) => [id, (stored) => stored && change(stored as Kind)]));
}

export function removeEntries(entries: Entry[]): void {
  const removed = nextTime();
  changeEach(entries, (entry) => ({ ...entry, removed }));
}

export function undoRemoval(): void {
  changeEach(tableContents().lastRemoved, (entry) => ({ ...entry, removed: undefined }));
}

export function deleteRemoved(): void {
  changeEach(tableContents().allRemoved, (entry) => (entry.removed ? undefined : entry));
}

/** A mark that is not complete has no causes yet. */
export function setMark(program: Handed, mark: KeptMark, isComplete: boolean): void {
  const fresh = { mark, isToRerun: !isComplete, isMarkCarried: false, isInFile: false };
  changeEach([program], (entry) => ({ ...entry, ...fresh }));
}

export function askForRerun(programs: Handed[]): void {
  changeEach(programs, (entry) => ({ ...entry, isToRerun: true }));
}

/** Records that a file has these entries. It lacks a mark that another tab has added meanwhile. */
export function recordSaving(entries: Handed[]): void {
  const marked = new Set(entries.filter(({ mark }) => mark).map(({ id }) => id));
  changeEach(
    entries.filter(({ isInFile }) => !isInFile),
    (entry) => ({ ...entry, isInFile: !entry.mark || marked.has(entry.id) }),
  );
}
