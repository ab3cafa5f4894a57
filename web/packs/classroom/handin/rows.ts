// The rows of a table of marks, for the page and for `grade`.
import type { Language } from '../../../core/i18n/language.js';
import type { JudgeEngine } from '../../judge/engine.js';
import { markReplies, type ReplyMark } from './reply-marks.js';
import { isSamePupil, type Submission, workKey } from './submission.js';
import { warningOn } from './words.js';

export interface HandedRow<Entry> {
  entry: Entry;
  /** Which of this work's rows under this name it is, from 1, and how many there are. */
  place: number;
  namesakes: number;
  /** Empty unless its exercises may not be the teacher's. */
  warning: string;
  /** Empty for a program, which has to be run. */
  replies: ReplyMark[];
}

const marked = new WeakMap<Submission, ReplyMark[]>();

function repliesOf(engine: JudgeEngine, submission: Submission): ReplyMark[] {
  if ('code' in submission) return [];
  const { work, name, replies } = submission;
  const marks = marked.get(submission) ?? markReplies(engine, work, name, replies);
  marked.set(submission, marks);
  return marks;
}

function groupsOf<Item>(
  items: Item[],
  areAlike: (one: Item, other: Item) => boolean,
): [Item, ...Item[]][] {
  const groups: [Item, ...Item[]][] = [];
  for (const item of items) {
    const group = groups.find(([first]) => areAlike(first, item));
    if (group) group.push(item);
    else groups.push([item]);
  }
  return groups;
}

/** The rows by work and then by pupil, all in the order in which they came. */
export function rowsOf<Entry extends { submission: Submission }>(
  engine: JudgeEngine,
  entries: Entry[],
  language: Language,
): HandedRow<Entry>[][][] {
  const works = entries.map(({ submission }) => submission.work);
  return groupsOf(entries, (a, b) => workKey(a.submission.work) === workKey(b.submission.work)).map(
    (work) => {
      const warning = warningOn(work[0].submission.work, works, language);
      return groupsOf(work, (a, b) => isSamePupil(a.submission.name, b.submission.name)).map(
        (pupil) =>
          pupil.map((entry, i) => ({
            entry,
            place: i + 1,
            namesakes: pupil.length,
            warning,
            replies: repliesOf(engine, entry.submission),
          })),
      );
    },
  );
}
