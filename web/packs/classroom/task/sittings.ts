// Who has sat down to one task on this computer. Starting as someone else deletes nobody's work.

import type { EditorId } from '../../../core/keys/keys.js';
import { earlierSitting, fromLocalStorage } from '../../store/migration.js';
import { Shelf } from '../../store/shelf.js';
import { isSamePupil, nameKey } from '../handin/submission.js';

export interface Receipt {
  text: string;
  /** How many tasks were left out, or else the program's dialect. */
  about: number | EditorId;
}

export interface SittingRecord {
  id: string;
  /** In a task with no title, it is empty until the pupil chooses to give one. */
  name: string;
  /** When it began. 0.2.0 did not record that. */
  time?: number;
  /** There once the work is handed in. */
  receipt?: Receipt | undefined;
}

/** By task, the latest last. */
export const sittings = new Shelf<SittingRecord[]>(
  'sittings',
  1,
  fromLocalStorage('circlework-sittings ', (task, text) => [
    [task, (JSON.parse(text) as SittingRecord[]).filter(({ id }) => id)],
  ]),
);

export class Sittings {
  constructor(
    private readonly key: string,
    readonly hasWork: (id: string) => boolean,
    private readonly isTitled: boolean,
  ) {}

  /** Those that someone could come back to. */
  get all(): SittingRecord[] {
    const recorded = sittings.get(this.key) ?? [];
    const hasEarlier = !this.isTitled && !this.find(earlierSitting);
    return [...(hasEarlier ? [{ id: earlierSitting, name: '' }] : []), ...recorded].filter(
      ({ id, name }) => name || this.hasWork(id),
    );
  }

  /** In the order in which they began. */
  get nameless(): SittingRecord[] {
    return this.all.filter(({ name }) => !name).sort((a, b) => (a.time ?? 0) - (b.time ?? 0));
  }

  find(id: string): SittingRecord | undefined {
    return sittings.get(this.key)?.find((one) => one.id === id);
  }

  /** The work under this name. 0.2.0 let a name have several, and then the latest that has any is taken. */
  named(name: string): SittingRecord | undefined {
    const own = this.all.filter((one) => isSamePupil(one.name, name));
    const begun = own.filter(({ id }) => this.hasWork(id));
    return (
      begun.findLast((one) => nameKey(one.name) === nameKey(name)) ?? begun.at(-1) ?? own.at(-1)
    );
  }

  /** The latest other work under its name. */
  besides({ id, name }: SittingRecord): SittingRecord | undefined {
    return this.all.findLast(
      (one) => name && one.id !== id && isSamePupil(one.name, name) && this.hasWork(one.id),
    );
  }

  /** Stores it as the latest. `left` becomes the earliest, so that switching again reaches a third sitting. */
  keep(sitting: SittingRecord, left?: SittingRecord): void {
    void sittings.change(this.key, (all = []) => {
      const others = all.filter(({ id }) => id !== sitting.id && id !== left?.id);
      return [...(left ? [left] : []), ...others, sitting];
    });
  }
}

export function newSitting(name: string): SittingRecord {
  return { id: crypto.getRandomValues(new Uint32Array(2)).join('-'), name, time: Date.now() };
}
