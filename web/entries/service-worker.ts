// circlework-sw.js. It serves one release: a file is stored under its hash, and checked against it.

/** From scripts/site.js. */
declare const release: {
  hashes: Record<string, string>;
  /** Fetched unasked. So are the editors, but the site may have been published without their folders. */
  precached: string[];
  editors: string[];
  /** Those with a progress bar. */
  large: string[];
};
declare const self: ServiceWorkerGlobalScope;

const { scope } = self.registration;
const cacheName = `circlework ${scope}`;
const hashes = new Map(Object.entries(release.hashes));
/** An editor that stalls must not keep the rest of the site from being saved. */
const editorsMilliseconds = 20_000;

function keyOf(path: string): string {
  return `${scope}${path}?${hashes.get(path)}`;
}

async function cachedFile(path: string): Promise<Response | undefined> {
  return caches.match(keyOf(path), { cacheName, ignoreVary: true });
}

/** Through the browser's own cache, a second try would wait on the first one that has stalled. */
const cacheModeOf = (path: string): RequestCache =>
  release.precached.includes(path) ? 'no-cache' : 'no-store';

/** Fails if the server has the file from another release. */
async function fetchFile(path: string): Promise<Response> {
  const integrity = hashes.get(path) ?? '';
  const response = await fetch(scope + path, { integrity, cache: cacheModeOf(path) });
  // Some hosts redirect index.html to its folder, and a page cannot be opened from such a response.
  return new Response(response.body, response);
}

/** The same for a large file. `integrity` would hold it all back, so the body fails at its end. */
async function streamFile(path: string): Promise<Response> {
  const response = await fetch(scope + path, { cache: cacheModeOf(path) });
  if (!response.ok) throw new TypeError(`${path}: ${response.status}`);
  const whole = response.clone().arrayBuffer();
  async function flush(): Promise<void> {
    const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', await whole));
    if (`sha256-${btoa(String.fromCharCode(...digest))}` !== hashes.get(path)) {
      throw new TypeError(`${path} is from another release`);
    }
  }
  return new Response(response.body?.pipeThrough(new TransformStream({ flush })), response);
}

async function store(path: string, response: Response): Promise<void> {
  await (await caches.open(cacheName)).put(keyOf(path), response);
}

async function precache(path: string): Promise<void> {
  if (!(await cachedFile(path))) await store(path, await fetchFile(path));
}

async function dropOtherReleases(): Promise<void> {
  // A still newer release has its files in the same cache, and will tidy up in its turn.
  if (self.registration.installing || self.registration.waiting) return;
  const cache = await caches.open(cacheName);
  const current = new Set([...hashes.keys()].map(keyOf));
  for (const key of await cache.keys()) if (!current.has(key.url)) await cache.delete(key);
}

/** Another open page may yet ask for a file of its own release. */
async function takeOverIfAlone(): Promise<void> {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(scope)).length <= 1) await self.skipWaiting();
}

/** Tells each page which runtimes would not run without the network. */
async function tellUnsaved(): Promise<void> {
  const unsaved = new Set<string>();
  for (const path of hashes.keys()) {
    const [folder = '', name] = path.split('/');
    if (name && name !== 'NOTICES.txt' && !(await cachedFile(path))) unsaved.add(folder);
  }
  for (const page of await self.clients.matchAll()) page.postMessage({ unsaved: [...unsaved] });
}

async function serve(path: string, event: FetchEvent): Promise<Response> {
  const cached = await cachedFile(path);
  if (cached) return cached;
  const fetched = release.large.includes(path) ? streamFile(path) : fetchFile(path);
  const response = await fetched.catch(async (error: unknown) => {
    // The cache was cleared and the server has moved on. Better the new page than none.
    if (!release.precached.includes(path)) throw error;
    await self.registration.unregister();
  });
  if (!response) return fetch(event.request);
  event.waitUntil(store(path, response.clone()).then(tellUnsaved));
  return response;
}

self.addEventListener('install', (event) => {
  const editors = Promise.race([
    Promise.allSettled(release.editors.map(precache)),
    new Promise((resolve) => setTimeout(resolve, editorsMilliseconds)),
  ]);
  event.waitUntil(Promise.all([...release.precached.map(precache), editors]));
});
self.addEventListener('activate', (event) => {
  event.waitUntil(Promise.all([dropOtherReleases(), self.clients.claim()]));
});
self.addEventListener('message', (event) =>
  event.waitUntil(event.data === 'take over' ? takeOverIfAlone() : tellUnsaved()),
);
self.addEventListener('fetch', (event) => {
  const [url = ''] = event.request.url.split(/[?#]/);
  if (event.request.method !== 'GET' || !url.startsWith(scope)) return;
  const path = url.slice(scope.length) || 'index.html';
  if (hashes.has(path)) event.respondWith(serve(path, event));
});

export {};
