import { isReload, TabShelf } from '../../core/host/storage.js';
import { allKeys, type Changes, type Keys } from '../../core/keys/keys.js';

const lastKeys = new TabShelf<Changes>('reload', 1);

/**
 * The address may be a moment behind the keys, and a reload takes it before the page can catch up.
 * So the keys are put by as the page goes. Returns them if this load is a reload.
 */
export function keepOverReload(keys: Keys): Changes | undefined {
  const { pathname } = location;
  addEventListener('pagehide', () =>
    lastKeys.set(pathname, Object.fromEntries(allKeys().map((key) => [key, keys.get(key)]))),
  );
  const kept = lastKeys.take(pathname);
  return isReload() ? kept : undefined;
}
