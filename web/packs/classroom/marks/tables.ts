// The entries as the page shows them: a table for each work, in the order of the names.
import type { Language } from '../../../core/i18n/language.js';
import { byName } from '../handin/files.js';
import { type ProgramMark, unmarked } from '../handin/program-mark.js';
import { scoreOfOutcomes } from '../handin/reply-marks.js';
import { byPupil, byWork, type HandedRow, type WorkGroup } from '../handin/rows.js';
import type { Handed } from './entries.js';
import { editorOf } from './marker.js';
import { tableWords } from './words.js';

export interface Row extends HandedRow<Handed> {
  /** Out of 100. Missing until there is one. */
  score: number | undefined;
  /** Missing for replies, and until the program has been run. */
  program: ProgramMark | undefined;
}

export interface WorkTable extends WorkGroup<Handed> {
  language: Language;
  rows: Row[];
}

function scored(row: HandedRow<Handed>, language: Language): Row {
  const { entry } = row;
  if (entry.outcomes) return { ...row, score: scoreOfOutcomes(entry.outcomes), program: undefined };
  const program = editorOf(entry)
    ? entry.mark?.[language]
    : unmarked(tableWords[language].otherDialect, language);
  return { ...row, score: program?.score ?? undefined, program };
}

function tableOf(group: WorkGroup<Handed>, language: Language): WorkTable {
  const nameOf = ([first]: HandedRow<Handed>[]): string => first?.entry.submission.name ?? '';
  const pupils = byPupil(group.entries).sort((a, b) => byName(nameOf(a), nameOf(b)));
  return { ...group, language, rows: pupils.flat().map((row) => scored(row, language)) };
}

/** A table of `earlier` that has not changed is returned as it is, so that it is not drawn again. */
export function tablesOf(entries: Handed[], language: Language, earlier: WorkTable[]): WorkTable[] {
  const known = new Map(earlier.map((table) => [table.key, table]));
  return byWork(entries, language).map((group) => {
    const old = known.get(group.key);
    const isSame =
      old?.language === language &&
      old.warning === group.warning &&
      old.entries.length === group.entries.length &&
      old.entries.every((entry, i) => entry === group.entries[i]);
    return isSame ? old : tableOf(group, language);
  });
}
