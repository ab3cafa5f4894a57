// The rows of a table of marks, for the page and for `grade`. The time is linear in their number.
import type { Language } from '../../../core/i18n/language.js';
import { pupilKeys, type Submission, type Work, workKey } from './submission.js';
import { describeWork, markWords } from './words.js';

interface Handed {
  submission: Submission;
}

export interface WorkGroup<Entry> {
  key: string;
  work: Work;
  entries: Entry[];
  /** Empty unless its exercises may not be the teacher's. */
  warning: string;
}

export interface HandedRow<Entry> {
  entry: Entry;
  /** Which of this work's rows under this name it is, from 1, and how many there are. */
  place: number;
  namesakes: number;
}

/**
 * A pupil can edit a link to get easier tasks under the same title. So a work stands out if another of
 * its title and kind was handed in at least as often.
 */
function standsOut<Entry>(own: WorkGroup<Entry>, all: WorkGroup<Entry>[]): boolean {
  const { title, count } = own.work;
  const isRival = ({ work, entries }: WorkGroup<Entry>): boolean =>
    work.title === title && !work.count === !count && entries.length >= own.entries.length;
  return !!title && all.some((other) => other !== own && isRival(other));
}

/** A large table is grouped again after every change, and most of that time would go on the keys. */
const keys = new WeakMap<Work, string>();

/** In the order in which they came. */
export function byWork<Entry extends Handed>(
  entries: Entry[],
  language: Language,
): WorkGroup<Entry>[] {
  const groups = new Map<string, WorkGroup<Entry>>();
  for (const entry of entries) {
    const { work } = entry.submission;
    const key = keys.get(work) ?? workKey(work);
    keys.set(work, key);
    if (!groups.has(key)) groups.set(key, { key, work, entries: [], warning: '' });
    groups.get(key)?.entries.push(entry);
  }
  const all = [...groups.values()];
  for (const group of all)
    if (standsOut(group, all))
      group.warning = markWords[language].standsOut(describeWork(group.work, language));
  return all;
}

/** One work's rows for each pupil, all in the order in which they came. */
export function byPupil<Entry extends Handed>(entries: Entry[]): HandedRow<Entry>[][] {
  const pupils = new Map<string, Entry[]>();
  for (const entry of entries) {
    const names = pupilKeys(entry.submission.name);
    const own = pupils.get(names[0]) ?? pupils.get(names[1]);
    if (own) own.push(entry);
    else {
      const first = [entry];
      for (const name of names) pupils.set(name, first);
    }
  }
  return [...new Set(pupils.values())].map((own) =>
    own.map((entry, i) => ({ entry, place: i + 1, namesakes: own.length })),
  );
}
