// The page's side of the service worker.

const takeOverMilliseconds = 5000;
/** Saving the site would compete with the first answer for the processor and the network. */
const headStartMilliseconds = 500;

const pause = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

const runtimeNames: Record<string, string> = { python: 'Python', cpp: 'C++' };

/** `unsaved` are the folders of the runtimes that still need the network. */
function showSaved(unsaved: string[]): void {
  const names = Object.keys(runtimeNames).flatMap((id) =>
    unsaved.includes(id) ? [runtimeNames[id]] : [],
  );
  for (const exception of document.querySelectorAll<HTMLElement>('#offline [data-and]')) {
    exception.hidden = names.length === 0;
    exception.lastElementChild?.replaceChildren(names.join(exception.dataset.and));
  }
  document.getElementById('offline')?.removeAttribute('hidden');
}

/** Rejects on a disk, over plain http and in a sandbox, which have no service workers. */
export async function keepForOffline(): Promise<void> {
  const { serviceWorker } = navigator;
  const script = new URL('circlework-sw.js', location.href).href;
  const known = await serviceWorker.getRegistration();
  const worker = known?.active ?? known?.waiting ?? known?.installing;
  // A folder has one service worker, and the site may have been copied into a folder that has one.
  if (known?.scope === new URL('.', script).href && worker && worker.scriptURL !== script) return;

  if (worker?.scriptURL === script && known?.waiting) {
    // A release that an earlier visit fetched. A page that is in use is never reloaded under it.
    const untouched = new AbortController();
    for (const type of ['pointerdown', 'keydown', 'input', 'drop']) {
      addEventListener(type, () => untouched.abort(), { capture: true, once: true });
    }
    const { signal } = untouched;
    serviceWorker.addEventListener('controllerchange', () => location.reload(), { signal });
    known.waiting.postMessage('take over');
    // A message to the old worker would wake it, and the new one cannot take over until it rests.
    await pause(takeOverMilliseconds);
  } else if (!worker) await pause(headStartMilliseconds);
  // With no network this fails, and an earlier visit's copy is what is being shown.
  await serviceWorker.register(script).catch(() => {});
  await new Promise<void>((resolve) => {
    const settle = (): unknown => serviceWorker.controller?.scriptURL === script && resolve();
    serviceWorker.addEventListener('controllerchange', settle);
    settle();
  });
  serviceWorker.onmessage = ({ data }): void => data.unsaved && showSaved(data.unsaved);
  serviceWorker.controller?.postMessage('what is unsaved');
}
