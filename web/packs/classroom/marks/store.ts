import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { inStorage } from '../../../core/host/storage.js';
import type { Entry } from './entries.js';

const storageKey = 'circlework-marks';
const version = 1;

/** The table's entries, kept in this browser and in step with its other tabs. */
export class Store implements ReactiveController {
  entries: Entry[] = [];
  /** False if the storage is refused or full. */
  isKept = true;
  /** What the storage held when it was last read or written here. */
  private stored: string | null | undefined = null;

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener('storage', this.takeNewer);
    this.takeNewer();
  }

  hostDisconnected(): void {
    removeEventListener('storage', this.takeNewer);
  }

  change(changed: (entries: Entry[]) => Entry[]): void {
    this.takeNewer();
    this.entries = changed(this.entries);
    const text = JSON.stringify({ version, entries: this.entries });
    this.isKept = !!inStorage('localStorage', (storage) => {
      storage.setItem(storageKey, text);
      this.stored = text;
      return true;
    });
    this.host.requestUpdate();
  }

  private readonly takeNewer = (): void => {
    inStorage('localStorage', (storage) => {
      const text = storage.getItem(storageKey);
      if (text === this.stored) return;
      this.entries = text ? JSON.parse(text).entries : [];
      this.stored = text;
      this.host.requestUpdate();
    });
  };
}
