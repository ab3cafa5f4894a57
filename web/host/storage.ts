/** Storage may be forbidden or full, and then nothing is read or kept. */
export function inStorage<Result>(
  name: 'localStorage' | 'sessionStorage',
  use: (storage: Storage) => Result,
): Result | undefined {
  try {
    return use(window[name]);
  } catch {
    return undefined;
  }
}
