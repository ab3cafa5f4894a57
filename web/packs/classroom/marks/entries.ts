// What the table holds. It is stored as it is, so a change here needs a new version in store.ts.

import { defaultSeed } from '../../check/judging/judge.js';
import type { JudgeEngine } from '../../judge/engine.js';
import type { Damaged } from '../handin/chat.js';
import type { Content } from '../handin/files.js';
import type { KeptMark } from '../handin/program-mark.js';
import { outcomesOf, repliesOf } from '../handin/reply-marks.js';
import type { SavedRow } from '../handin/saved-table.js';
import type { Submission } from '../handin/submission.js';
import type { FileTrouble } from '../handin/troubles.js';
import { problemInName, pupilsNames } from './file-names.js';

interface Placed {
  /** The same content has the same id, so a receipt that is quoted or pasted again is known. */
  id: string;
  /** Empty for what was pasted. */
  path: string;
  /** Orders the entries. It is the time in microseconds, and nothing that is done to an entry changes it. */
  added: number;
  /** When it was taken out of the table. It can be brought back until it is deleted for good. */
  removed?: number | undefined;
}

export interface Handed extends Placed {
  submission: Submission;
  /** From `outcomesOf`, or empty for a program. It is stored, since a large table takes seconds to mark. */
  outcomes: string;
  /** A program's mark, once it has been run. */
  mark?: KeptMark | undefined;
  /** Whether that mark was read from a saved table, and not worked out here. */
  isMarkCarried?: boolean;
  /** Whether it waits to be run again, as for its causes. It keeps its mark until there is a new one. */
  isToRerun?: boolean;
  /** Whether a saved table has it, with its mark. */
  isInFile?: boolean;
}

export interface Unread extends Placed {
  unread: Damaged | { trouble: FileTrouble };
}

export type Entry = Handed | Unread;

export const isHanded = (entry: Entry): entry is Handed => 'submission' in entry;

export function entryOf(engine: JudgeEngine, row: SavedRow): Entry {
  const { path, added } = row;
  const idOf = (value: unknown): string => String(engine.variantSeed(0n, JSON.stringify(value)));
  if ('unread' in row) {
    // 0.2.0 stored the path in it too.
    const { path: _, ...unread } = { path, ...row.unread };
    // Two receipts may start alike, and one may be on another line in the next paste.
    return { id: idOf([path, { ...unread, line: undefined }]), path, added, unread };
  }
  const { submission, mark } = row;
  const outcomes = outcomesOf(repliesOf(engine, submission));
  return { id: idOf(submission), path, added, submission, outcomes, mark };
}

/**
 * A program's file is taken to solve the problem that its own name mentions, or else `problem`.
 * The entries are numbered from `firstAdded`.
 */
export function entriesOf(
  engine: JudgeEngine,
  contents: Content[],
  problem: string,
  firstAdded: number,
): Entry[] {
  const names = pupilsNames(contents.flatMap((one) => ('program' in one ? [one.path] : [])));
  // Among pupils' files, a saved table may be a pupil's own work. Its programs are then run again.
  const isTeachers = contents.every(({ saved }) => saved);
  return contents.map(({ path, saved, ...content }, i) => {
    if (saved && isTeachers) {
      const entry = entryOf(engine, saved);
      return isHanded(entry) ? { ...entry, isInFile: true, isMarkCarried: !!entry.mark } : entry;
    }
    const placed = { path, added: firstAdded + i };
    if ('submission' in content)
      return entryOf(engine, { ...placed, submission: content.submission });
    if (!('program' in content)) return entryOf(engine, { ...placed, unread: content });
    const work = { title: '', problems: [problemInName(path) ?? problem], seed: defaultSeed };
    const submission = { name: names.shift() ?? '', work, ...content.program };
    return entryOf(engine, { ...placed, submission });
  });
}
