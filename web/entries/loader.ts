// The start of circlework.js. Its code and the packs' are chunks in CommonJS form, and this runs them.
// A pack comes as a classic <script>, the one way that works from a disk, a sandbox and another origin.

type Chunk = (exports: object, require: (name: string) => unknown, script: ClassicScript) => void;

/** What a pack's script leaves on its own element. */
interface Delivery {
  path: string;
  chunks: Record<string, Chunk>;
  /** The whole script, as a function. */
  source: () => void;
}

/** scripts/site-scripts.js puts these round this file. */
declare const circleworkScript: () => void;
declare const release: {
  /** Those of the core. The packs add theirs. */
  chunks: Record<string, Chunk>;
  /** The files that each chunk needs. A path names its release, so two cannot mix. */
  needs: Record<string, string[]>;
};

const { chunks, needs } = release;
const started = new Map<string, object>();
const delivered = new Map<string, Delivery>();
const tries = new Map<string, number>();

/** A page that loads the script as a module has no current script, and a worker has no page. */
const ownTag = [
  globalThis.document?.currentScript,
  globalThis.document?.querySelector('script[src*="circlework.js"]'),
  // A post on the host's page could pose as it with <img name="currentScript">.
].find((tag): tag is HTMLScriptElement => tag?.localName === 'script');

/** For a page whose policy asks for Trusted Types. */
declare const trustedTypes:
  | { createPolicy(name: string, rules: object): { createScriptURL(url: string): string } }
  | undefined;
let policy: { createScriptURL(url: string): string } | undefined;

function addressOf(path: string): string {
  const count = tries.get(path) ?? 0;
  tries.set(path, count + 1);
  // A browser would make a second request for the same address wait for the first.
  const { href } = new URL(count > 0 ? `${path}?${count}` : path, ownTag?.src || document.baseURI);
  if (typeof trustedTypes === 'undefined') return href;
  policy ??= trustedTypes.createPolicy('circlework', { createScriptURL: String });
  return policy.createScriptURL(href);
}

async function fetchPack(path: string): Promise<void> {
  const script: HTMLScriptElement & { circlework?: Delivery } = document.createElement('script');
  const packed = document.querySelector<HTMLScriptElement>(
    `script[data-circlework-file="${path}"]`,
  );
  script.nonce = ownTag?.nonce ?? '';
  if (packed) script.text = packed.text;
  else script.src = addressOf(path);
  document.head.append(script);
  if (!packed)
    await new Promise((resolve) => Object.assign(script, { onload: resolve, onerror: resolve }));
  script.remove();
  if (script.circlework?.path !== path) throw new Error(`${path} did not load.`);
  delivered.set(path, script.circlework);
  Object.assign(chunks, script.circlework.chunks);
}

const requests = new Map<string, { time: number; done: Promise<void> }>();
/** Elements that ask for a pack together share one request. One that is this old may be stuck. */
const sharedMilliseconds = 10_000;

function request(path: string): Promise<void> {
  const known = requests.get(path);
  if (known && performance.now() - known.time < sharedMilliseconds) return known.done;
  const done = fetchPack(path).finally(() => requests.delete(path));
  requests.set(path, { time: performance.now(), done });
  return done;
}

const missing = (paths: string[]): string[] => paths.filter((path) => !delivered.has(path));

const script: ClassicScript = {
  tag: ownTag,
  text: () => `(${circleworkScript})()`,
  fetchPacks: () => Promise.all(missing(Object.values(needs).flat()).map(request)),
  async files() {
    await script.fetchPacks();
    const packs = [...delivered].map(([path, { source }]) => [path, `(${source})()`] as const);
    return new Map([...packs, ['circlework.js', script.text()]]);
  },
};

/**
 * The chunks' `require`. It returns a promise if a pack has to be fetched first, which suits the
 * bundler's form of `import()`: `Promise.resolve().then(() => require(name))`.
 */
function run(name: string): unknown {
  const paths = missing(needs[name] ?? []);
  if (paths.length > 0) return Promise.all(paths.map(request)).then(() => run(name));
  if (!started.has(name)) {
    const exports = {};
    started.set(name, exports);
    chunks[name]?.(exports, run, script);
  }
  return started.get(name);
}

run('./script.js');

export {};
