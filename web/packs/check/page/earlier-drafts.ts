import { fromLocalStorage } from '../../store/migration.js';
import { Shelf } from '../../store/shelf.js';
import type { Draft } from './draft.js';

interface PutAside {
  /** The pupil's own programs that have made way, the latest last. */
  programs: string[];
  /** The last lesson's program that was put in. Unchanged, it is not worth keeping. */
  borrowed: string;
}

const none: PutAside = { programs: [], borrowed: '' };

/** By the key of the draft. */
export const earlierDrafts = new Shelf<PutAside>(
  'earlier-drafts',
  1,
  fromLocalStorage('circlework-earlier-drafts-', (key, text) => [[key, JSON.parse(text)]]),
);

/** Lets a lesson's program into the editor without losing what the pupil had there. */
export class EarlierDrafts {
  constructor(private readonly draft: Draft) {}

  get hasAny(): boolean {
    return this.putAside.programs.length > 0;
  }

  borrow(code: string): void {
    const own = this.ownProgram.filter((program) => program !== code);
    void earlierDrafts.change(this.draft.key, ({ programs } = none) => ({
      programs: [...programs, ...own],
      borrowed: code,
    }));
    this.draft.write(code);
  }

  /** What is in the editor goes to the back of the queue. */
  bringBack(): void {
    const { ownProgram } = this;
    const latest = this.putAside.programs.at(-1);
    if (latest === undefined) return;
    void earlierDrafts.change(this.draft.key, ({ programs, borrowed } = none) => ({
      programs: [...ownProgram, ...programs.filter((program) => program !== latest)],
      borrowed,
    }));
    this.draft.write(latest);
  }

  private get ownProgram(): string[] {
    const { code } = this.draft;
    return code.trim() && code !== this.putAside.borrowed ? [code] : [];
  }

  private get putAside(): PutAside {
    return earlierDrafts.get(this.draft.key) ?? none;
  }
}
