// The part of the store that the core needs: what lasts as long as a tab, and word of every change.
// What lasts longer is in packs/store.

/** Whatever could not be written, until it has been. The element warns the user while there is any. */
export const unsaved = new Set<unknown>();

/** Each is called when stored data has changed, here or in another tab, or could not be written. */
export const storageListeners = new Set<() => void>();

export function announceChange(): void {
  for (const listener of storageListeners) listener();
}

export function recordWrite(what: unknown, isSaved: boolean): void {
  if (isSaved !== unsaved.has(what)) return;
  if (isSaved) unsaved.delete(what);
  else unsaved.add(what);
  announceChange();
}

export function isReload(): boolean {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return load?.type === 'reload';
}

const written = (_: string, item: unknown): unknown =>
  typeof item === 'bigint' ? { bigint: String(item) } : item;

const revived = (_: string, item: { bigint?: string } | null): unknown =>
  item?.bigint ? BigInt(item.bigint) : item;

/** Values that outlive a reload, and that no other tab sees. Raise `version` when their shape changes. */
export class TabShelf<Value> {
  private readonly prefix: string;

  constructor(name: string, version: number) {
    this.prefix = `circlework-${name}-${version} `;
  }

  get(key: string): Value | undefined {
    try {
      return JSON.parse(sessionStorage.getItem(this.prefix + key) ?? 'null', revived) ?? undefined;
    } catch {
      return undefined; // storage is refused, as in a sandbox
    }
  }

  /** Reads it, and deletes it. */
  take(key: string): Value | undefined {
    const value = this.get(key);
    this.set(key, undefined);
    return value;
  }

  /** Undefined deletes the value. */
  set(key: string, value: Value | undefined): void {
    const name = this.prefix + key;
    try {
      if (value === undefined) sessionStorage.removeItem(name);
      else sessionStorage.setItem(name, JSON.stringify(value, written));
      recordWrite(name, true);
    } catch {
      recordWrite(name, value === undefined);
    }
  }
}
