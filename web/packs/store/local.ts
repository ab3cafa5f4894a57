// localStorage, which holds what 0.2.0 stored, and what a closing page had no time to store.

/** Returns nothing where storage is refused. */
export function localItems(prefix: string): [rest: string, text: string][] {
  try {
    return Object.keys(localStorage)
      .filter((name) => name.startsWith(prefix))
      .map((name) => [name.slice(prefix.length), localStorage.getItem(name) ?? '']);
  } catch {
    return [];
  }
}

/** A key's last value, or none if it was deleted. */
export interface Leftover<Value> {
  key: string;
  value?: Value | undefined;
  time: number;
}

const nameOf = (shelf: string): string => `circlework-leftovers ${shelf}`;

export function leftoversOf<Value>(shelf: string): Leftover<Value>[] {
  try {
    return JSON.parse(localStorage.getItem(nameOf(shelf)) ?? '[]');
  } catch {
    return []; // storage is refused
  }
}

/** A closing page cannot wait for the database, but a write to localStorage takes effect at once. */
export function setLeftovers<Value>(shelf: string, leftovers: Leftover<Value>[]): void {
  try {
    if (leftovers.length > 0) localStorage.setItem(nameOf(shelf), JSON.stringify(leftovers));
    else localStorage.removeItem(nameOf(shelf));
  } catch {
    // There is no page left to tell. If the database had failed, the user was warned then.
  }
}
