import { inStorage } from '../../../core/host/storage.js';
import type { Draft } from './draft.js';

interface Shelf {
  /** The pupil's own programs that have made way, the latest last. */
  programs: string[];
  /** The last lesson's program that was put in. Unchanged, it is not worth keeping. */
  borrowed: string;
}

/** Lets a lesson's program into the editor without losing what the pupil had there. */
export class EarlierDrafts {
  /** A copy, in case the browser has no storage. */
  private unsaved: Shelf = { programs: [], borrowed: '' };

  constructor(private readonly draft: Draft) {}

  get hasAny(): boolean {
    return this.shelf.programs.length > 0;
  }

  borrow(code: string): void {
    this.draft.takeNewer();
    const own = this.ownProgram.filter((program) => program !== code);
    this.shelf = { programs: [...this.shelf.programs, ...own], borrowed: code };
    this.draft.write(code);
  }

  /** What is in the editor goes to the back of the queue. */
  bringBack(): void {
    this.draft.takeNewer();
    const { programs, borrowed } = this.shelf;
    const latest = programs.at(-1);
    if (latest === undefined) return;
    this.shelf = { programs: [...this.ownProgram, ...programs.slice(0, -1)], borrowed };
    this.draft.write(latest);
  }

  private get ownProgram(): string[] {
    const { code } = this.draft;
    return code.trim() && code !== this.shelf.borrowed ? [code] : [];
  }

  private get key(): string {
    return this.draft.key.replace('-draft-', '-earlier-drafts-');
  }

  private get shelf(): Shelf {
    return (
      inStorage('localStorage', (storage) => JSON.parse(storage.getItem(this.key) ?? 'null')) ??
      this.unsaved
    );
  }

  private set shelf(shelf: Shelf) {
    this.unsaved = shelf;
    inStorage('localStorage', (storage) => storage.setItem(this.key, JSON.stringify(shelf)));
  }
}
