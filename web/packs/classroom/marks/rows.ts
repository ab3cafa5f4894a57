// The entries as tables: one for each work, with a row for each receipt or program.
import type { Engine } from '../../../core/engine/engine.js';
import type { Language } from '../../../core/i18n/language.js';
import { byName } from '../handin/files.js';
import { type ProgramMark, unmarked } from '../handin/program-mark.js';
import { markReplies, type ReplyMark, scoreOfReplies } from '../handin/reply-marks.js';
import { isSamePupil, type Submission, type Work, workKey } from '../handin/submission.js';
import { warningOn } from '../handin/words.js';
import type { Handed } from './entries.js';
import { editorOf } from './marker.js';
import { tableWords } from './words.js';

export interface Row {
  entry: Handed;
  /** Out of 100. Missing until there is one. */
  score: number | undefined;
  /** Which of the rows under this name it is, from 1, and how many there are. */
  place: number;
  namesakes: number;
  /** Empty for a program. */
  replies: ReplyMark[];
  /** Missing for replies, and until the program has been run. */
  program: ProgramMark | undefined;
}

export interface WorkTable {
  work: Work;
  /** Empty unless its exercises may not be the teacher's. */
  warning: string;
  rows: Row[];
}

const markedReplies = new WeakMap<Handed, ReplyMark[]>();

function rowOf(
  engine: Engine,
  entry: Handed,
  language: Language,
): Omit<Row, 'place' | 'namesakes'> {
  const { submission, mark } = entry;
  if ('code' in submission) {
    const program = editorOf(entry)
      ? mark?.[language]
      : unmarked(tableWords[language].otherDialect, language);
    return { entry, score: program?.score ?? undefined, replies: [], program };
  }
  const { work, name } = submission;
  const replies = markedReplies.get(entry) ?? markReplies(engine, work, name, submission.replies);
  markedReplies.set(entry, replies);
  return { entry, score: scoreOfReplies(replies), replies, program: undefined };
}

function groupsOf(
  entries: Handed[],
  areAlike: (one: Submission, other: Submission) => boolean,
): [Handed, ...Handed[]][] {
  const groups: [Handed, ...Handed[]][] = [];
  for (const entry of entries) {
    const group = groups.find(([first]) => areAlike(first.submission, entry.submission));
    if (group) group.push(entry);
    else groups.push([entry]);
  }
  return groups;
}

/** Works stand in the order in which they came, and so do the rows under one name. */
export function tablesOf(engine: Engine, entries: Handed[], language: Language): WorkTable[] {
  const nameOf = (pupil: Handed[]): string => pupil[0]?.submission.name ?? '';
  const works = entries.map(({ submission }) => submission.work);
  return groupsOf(entries, (a, b) => workKey(a.work) === workKey(b.work)).map((group) => ({
    work: group[0].submission.work,
    warning: warningOn(group[0].submission.work, works, language),
    rows: groupsOf(group, (a, b) => isSamePupil(a.name, b.name))
      .sort((a, b) => byName(nameOf(a), nameOf(b)))
      .flatMap((pupil) =>
        pupil.map((entry, i) => ({
          ...rowOf(engine, entry, language),
          place: i + 1,
          namesakes: pupil.length,
        })),
      ),
  }));
}
