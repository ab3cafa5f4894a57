import { inStorage } from '../../core/host/storage.js';
import { allKeys, type Changes, type Keys } from '../../core/keys/keys.js';

const name = `circlework-reload ${location.pathname}`;

/**
 * The address may be a moment behind the keys, and a reload takes it before the page can catch up.
 * So the keys are put by as the page goes. Returns them if this load is a reload.
 */
export function keepOverReload(keys: Keys): Changes | undefined {
  addEventListener('pagehide', () => {
    const all = Object.fromEntries(allKeys().map((key) => [key, keys.get(key)]));
    inStorage('sessionStorage', (storage) => storage.setItem(name, JSON.stringify(all)));
  });
  return inStorage('sessionStorage', (storage) => {
    const kept = storage.getItem(name);
    storage.removeItem(name);
    const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    return kept && load?.type === 'reload' ? JSON.parse(kept) : undefined;
  });
}
