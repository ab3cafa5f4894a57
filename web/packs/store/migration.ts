// Takes in what 0.2.0 kept in localStorage. Its items are left there, because saved pages and SCORM
// packages of that release may share this storage, and they go on using them.
import type { Change } from './database.js';
import { localItems } from './local.js';
import { Shelf } from './shelf.js';

/** The values in one item. `rest` is the item's name after the prefix. */
type Reader<Value> = (rest: string, text: string) => [key: string, value: Value][];

/** The sitting that gets a copy of work which 0.2.0 kept under no sitting, since it may be a task's. */
export const earlierSitting = 'earlier';

/** Such work's key ends with a space and its sitting, if it has one. */
export function withEarlierSitting<Value>(key: string, value: Value): [string, Value][] {
  const keys = key.includes(' ') ? [key] : [key, `${key} ${earlierSitting}`];
  return keys.map((one) => [one, value]);
}

/** An item is taken again if the old release has changed it, but never over a change that was made here. */
export function fromLocalStorage<Value>(
  prefix: string,
  read: Reader<Value>,
): (shelf: Shelf<Value>) => Promise<void> {
  function valuesIn(rest: string, text: string | undefined): Map<string, Value> {
    try {
      return new Map(text === undefined ? [] : read(rest, text));
    } catch {
      return new Map(); // no release wrote this text
    }
  }

  return async (shelf) => {
    const items = localItems(prefix);
    if (items.length === 0) return;
    const taken = new Shelf<string>(`${shelf.name}-taken`, 1);
    await taken.open();
    const fresh = items.filter(([rest, text]) => text !== taken.get(rest));
    if (fresh.length === 0) return;
    const changes = fresh.flatMap(([rest, text]) => {
      const before = valuesIn(rest, taken.get(rest));
      return [...valuesIn(rest, text)].map(([key, value]): [string, Change<Value>] => [
        key,
        (stored) => (JSON.stringify(stored) === JSON.stringify(before.get(key)) ? value : stored),
      ]);
    });
    void shelf
      .changeAll(changes)
      .then(
        (isSaved) => isSaved && taken.changeAll(fresh.map(([rest, text]) => [rest, () => text])),
      );
  };
}
