import { siteFolder } from '../../host/place.js';
import type { EditorId } from '../../keys/keys.js';
import type { Tools } from './tools.js';

/** `timeFactor` is how many times the problem's time limit a program gets in a browser. */
export const languages = {
  python: { megabytes: 13, timeFactor: 5, firstStage: 'running' },
  cpp: { megabytes: 39, timeFactor: 1, firstStage: 'compiling' },
} as const satisfies Record<EditorId, unknown>;

let failedImports = 0;

/** Returns nothing if the site was published without that language's folder. */
export async function importTools(editor: EditorId): Promise<Tools | undefined> {
  const address = `${siteFolder}${editor}/index.js`;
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
