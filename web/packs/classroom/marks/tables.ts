// The entries as the page shows them: a table for each work, in the order of the names.
import type { Language } from '../../../core/i18n/language.js';
import type { JudgeEngine } from '../../judge/engine.js';
import { byName } from '../handin/files.js';
import { type ProgramMark, unmarked } from '../handin/program-mark.js';
import { scoreOfReplies } from '../handin/reply-marks.js';
import { type HandedRow, rowsOf } from '../handin/rows.js';
import type { Work } from '../handin/submission.js';
import type { Handed } from './entries.js';
import { editorOf } from './marker.js';
import { tableWords } from './words.js';

export interface Row extends HandedRow<Handed> {
  /** Out of 100. Missing until there is one. */
  score: number | undefined;
  /** Missing for replies, and until the program has been run. */
  program: ProgramMark | undefined;
}

export interface WorkTable {
  work: Work;
  warning: string;
  rows: Row[];
}

function scored(row: HandedRow<Handed>, language: Language): Row {
  const { entry, replies } = row;
  if (replies.length > 0) return { ...row, score: scoreOfReplies(replies), program: undefined };
  const program = editorOf(entry)
    ? entry.mark?.[language]
    : unmarked(tableWords[language].otherDialect, language);
  return { ...row, score: program?.score ?? undefined, program };
}

export function tablesOf(engine: JudgeEngine, entries: Handed[], language: Language): WorkTable[] {
  const nameOf = ([first]: HandedRow<Handed>[]): string => first?.entry.submission.name ?? '';
  return rowsOf(engine, entries, language).map((pupils) => {
    const rows = pupils.sort((a, b) => byName(nameOf(a), nameOf(b))).flat();
    const { entry, warning } = rows[0] as HandedRow<Handed>;
    return { work: entry.submission.work, warning, rows: rows.map((row) => scored(row, language)) };
  });
}
