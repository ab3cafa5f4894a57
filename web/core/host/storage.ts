import type { ReactiveControllerHost } from 'lit';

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

/** Updates the element, while it is on the page, whenever another tab has written to the storage. */
export function followOtherTabs(host: ReactiveControllerHost): void {
  const update = (): void => host.requestUpdate();
  host.addController({
    hostConnected: () => addEventListener('storage', update),
    hostDisconnected: () => removeEventListener('storage', update),
  });
}
