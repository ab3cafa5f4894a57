// Who has sat down to one task on this computer. Starting as someone else deletes nobody's work.
import { nameKey } from '../../handin/submission.js';
import { inStorage } from '../../host/storage.js';

export interface SittingRecord {
  id: string;
  /** Empty in a task that asks for none. */
  name: string;
  /** There once the work is handed in. */
  receipt?: { text: string; unanswered: number } | undefined;
}

export class Sittings {
  /** The only copy where storage is refused. */
  private unsaved: SittingRecord[] = [];
  private readonly key: string;

  constructor(task: string) {
    this.key = `circlework-sittings ${task}`;
  }

  /** The latest last. */
  get all(): SittingRecord[] {
    return (
      inStorage('localStorage', (storage) => JSON.parse(storage.getItem(this.key) ?? 'null')) ??
      this.unsaved
    );
  }

  /** Makes it the latest. */
  keep(sitting: SittingRecord): void {
    this.unsaved = [...this.all.filter(({ id }) => id !== sitting.id), sitting];
    inStorage('localStorage', (storage) => storage.setItem(this.key, JSON.stringify(this.unsaved)));
  }

  under(name: string): SittingRecord[] {
    return this.all.filter((one) => nameKey(one.name) === nameKey(name));
  }
}

export function newSitting(name: string): SittingRecord {
  return { id: crypto.getRandomValues(new Uint32Array(2)).join('-'), name };
}
