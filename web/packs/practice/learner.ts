import { fromLocalStorage, withEarlierSitting } from '../store/migration.js';
import { Shelf } from '../store/shelf.js';

/** The way through each set, by `progressName`. In 0.2.0 the seeds and the answer sheets lay here too, as JSON. */
export const progress = new Shelf<string>(
  'progress',
  1,
  fromLocalStorage('circlework-practice-', (set, text) =>
    text.startsWith('{') ? [] : withEarlierSitting(set, text),
  ),
);

/** Who is working, and where their way through a practice set is kept. */
interface Learner {
  /** Keeps apart the drafts of pupils who share a browser. Empty if nobody has logged in. */
  id: string;
  /** Picks the numbers in the exercises. If it is empty, they are the seed's own. */
  variant: string;
  read(set: string): string;
  write(set: string, text: string, isFinished: boolean): void;
}

/** This browser, unless a SCORM package puts the gradebook in its place. */
export const learner: Learner = {
  id: '',
  variant: '',
  read: (set) => progress.get(set) ?? '',
  write: (set, text) => void progress.edit(set, text),
};
