// The one IndexedDB database. Its layout never changes, because saved pages and SCORM packages of
// several releases may share it. Each shelf has a version of its own instead.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

/** Makes a value from the stored one. Undefined means none. It may be called more than once. */
export type Change<Value> = (stored: Value | undefined) => Value | undefined;

export interface StoredRecord<Value = unknown> {
  shelf: string;
  key: string;
  value: Value;
  /** When it was written. */
  time: number;
}

interface Layout extends DBSchema {
  records: { key: [shelf: string, key: string]; value: StoredRecord };
}

let connection: Promise<IDBPDatabase<Layout>> | undefined;

/** A browser may drop a connection at any time, so the next call after a failure makes a new one. */
async function connected<Result>(
  use: (database: IDBPDatabase<Layout>) => Promise<Result>,
): Promise<Result> {
  try {
    connection ??= openDB<Layout>('circlework', 1, {
      upgrade: (database) => database.createObjectStore('records', { keyPath: ['shelf', 'key'] }),
      terminated() {
        connection = undefined;
      },
    });
    return await use(await connection);
  } catch (error) {
    connection = undefined;
    throw error;
  }
}

export function readShelf<Value>(shelf: string): Promise<StoredRecord<Value>[]> {
  // An array sorts after every string.
  const all = (database: IDBPDatabase<Layout>): Promise<unknown> =>
    database.getAll('records', IDBKeyRange.bound([shelf], [shelf, []]));
  return connected(all) as Promise<StoredRecord<Value>[]>;
}

export function readValues<Value>(
  shelf: string,
  keys: string[],
): Promise<[string, Value | undefined][]> {
  return connected((database) => {
    const { store } = database.transaction('records');
    const read = async (key: string): Promise<[string, Value | undefined]> => [
      key,
      (await store.get([shelf, key]))?.value as Value | undefined,
    ];
    return Promise.all(keys.map(read));
  });
}

/** Makes all the changes or none, with no other tab's in between. Returns the values that are now stored. */
export function changeValues<Value>(
  shelf: string,
  changes: [key: string, change: Change<Value>][],
): Promise<[string, Value | undefined][]> {
  return connected(async (database) => {
    const transaction = database.transaction('records', 'readwrite');
    const { store } = transaction;
    async function apply(key: string, change: Change<Value>): Promise<[string, Value | undefined]> {
      const stored = (await store.get([shelf, key]))?.value as Value | undefined;
      const value = change(stored);
      if (value === undefined) await store.delete([shelf, key]);
      else if (value !== stored) await store.put({ shelf, key, value, time: Date.now() });
      return [key, value];
    }
    const applied = Promise.all(changes.map(([key, change]) => apply(key, change)));
    // Only a failed request would undo the others by itself.
    applied.catch(() => transaction.abort()).catch(() => {});
    const [values] = await Promise.all([applied, transaction.done]);
    return values;
  });
}
