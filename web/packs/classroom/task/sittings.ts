// Who has sat down to one task on this computer. Starting as someone else deletes nobody's work.

import { inStorage } from '../../../core/host/storage.js';
import type { EditorId } from '../../../core/keys/keys.js';
import { isSamePupil } from '../handin/submission.js';

export interface Receipt {
  text: string;
  /** How many tasks were left out, or else the program's dialect. */
  about: number | EditorId;
}

export interface SittingRecord {
  id: string;
  /** Empty in a task that asks for none. */
  name: string;
  /** There once the work is handed in. */
  receipt?: Receipt | undefined;
}

export class Sittings {
  /** A copy, in case the browser has no storage. */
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

  /** Stores it as the latest. `left` becomes the earliest, so that switching again reaches a third sitting. */
  keep(sitting: SittingRecord, left?: SittingRecord): void {
    const others = this.all.filter(({ id }) => id !== sitting.id && id !== left?.id);
    this.unsaved = [...(left ? [left] : []), ...others, sitting];
    inStorage('localStorage', (storage) => storage.setItem(this.key, JSON.stringify(this.unsaved)));
  }

  /** The others under its name. */
  besides({ id, name }: SittingRecord): SittingRecord[] {
    return this.all.filter((one) => one.id !== id && isSamePupil(one.name, name));
  }
}

export function newSitting(name: string): SittingRecord {
  return { id: crypto.getRandomValues(new Uint32Array(2)).join('-'), name };
}
