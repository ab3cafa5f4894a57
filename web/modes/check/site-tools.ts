import type { EditorId } from '../../keys/keys.js';
import type { Tools } from '../../languages/tools.js';

/** `timeFactor` is how many times the problem's time limit a program gets in a browser. */
export const languages = {
  python: { name: 'Python', megabytes: 13, timeFactor: 5, firstStage: 'running' },
  cpp: { name: 'C++', megabytes: 39, timeFactor: 2, firstStage: 'compiling' },
} as const satisfies Record<EditorId, unknown>;

/** The script's, if that is on the page's own site. A sandbox's or a file's origin is "null". */
function findFolder(): string | undefined {
  const script = document.currentScript as HTMLScriptElement | null;
  const address = import.meta.env.DEV ? location.href : script?.src;
  const isOwn = address?.startsWith('http') && new URL(address).origin === self.origin;
  return isOwn ? new URL('.', address).href : undefined;
}

const folder = findFolder();
export const canLoadTools = folder !== undefined;
let failedImports = 0;

/** Returns nothing if the site was published without that language's folder. */
export async function importTools(editor: EditorId): Promise<Tools | undefined> {
  const address = `${folder}${editor}/index.js`;
  try {
    // A browser remembers that an address failed, so the next try needs another.
    return (
      await import(/* @vite-ignore */ address + (failedImports > 0 ? `#${failedImports}` : ''))
    ).default;
  } catch (error) {
    failedImports += 1;
    if ((await fetch(address, { method: 'HEAD' })).status === 404) return undefined;
    throw error;
  }
}
