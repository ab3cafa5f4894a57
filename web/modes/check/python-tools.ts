import type * as Tools from '../../languages/python/index.js';

/** Beside the script, if that is on the page's own site. A sandbox's or a file's origin is "null". */
function findFolder(): string | undefined {
  const script = document.currentScript as HTMLScriptElement | null;
  const address = import.meta.env.DEV ? location.href : script?.src;
  const isOwn = address?.startsWith('http') && new URL(address).origin === self.origin;
  return isOwn ? new URL('python/', address).href : undefined;
}

const folder = findFolder();
export const hasPython = folder !== undefined;
let failedImports = 0;

export async function importTools(): Promise<typeof Tools> {
  // A browser remembers that an address failed, so the next try needs another.
  const address = `${folder}index.js${failedImports > 0 ? `#${failedImports}` : ''}`;
  try {
    return await import(/* @vite-ignore */ address);
  } catch (error) {
    failedImports += 1;
    throw error;
  }
}
