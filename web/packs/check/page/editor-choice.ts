import { isFramed, isOwnPage } from '../../../core/host/place.js';
import { TabShelf } from '../../../core/host/storage.js';
import type { Keys } from '../../../core/keys/keys.js';

const choices = new TabShelf<string>('check', 1);

/** Remembers the pupil's dialect over a reload, which resets the attributes in a host's page. */
export class EditorChoice {
  private choice: { name: string; kept: string } | undefined;

  /** `isChosen` says that the keys have a newer choice than the one that was kept. */
  keep(keys: Keys, problem: string, place: () => string, isChosen: boolean): void {
    // The address keeps it there.
    if (isOwnPage && !isFramed) return;
    if (!this.choice) {
      const name = `editor ${location.pathname} ${problem} ${keys.editor}${place()}`;
      this.choice = { name, kept: choices.get(name) ?? keys.editor };
      if (!isChosen && this.choice.kept !== keys.editor) keys.set({ editor: this.choice.kept });
    }
    if (this.choice.kept !== keys.editor) choices.set(this.choice.name, keys.editor);
    this.choice.kept = keys.editor;
  }
}
