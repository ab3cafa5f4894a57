import { inStorage } from '../../core/host/storage.js';

/** Who is working, and where their way through a practice set is kept. */
interface Learner {
  /** Keeps apart the drafts of pupils who share a browser. Empty if nobody has logged in. */
  id: string;
  read(set: string): string;
  write(set: string, progress: string, isFinished: boolean): void;
}

/** This browser, unless a SCORM package puts the gradebook in its place. */
export const learner: Learner = {
  id: '',
  read: (set) => inStorage('localStorage', (storage) => storage.getItem(keyOf(set))) ?? '',
  write: (set, progress) =>
    inStorage('localStorage', (storage) => storage.setItem(keyOf(set), progress)),
};

const keyOf = (set: string): string => `circlework-practice-${set}`;
