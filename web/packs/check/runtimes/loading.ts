import { siteFolder } from '../../../core/host/place.js';
import type { EditorId } from '../../../core/keys/keys.js';
import { fromLocalStorage } from '../../store/migration.js';
import { Shelf } from '../../store/shelf.js';
import type { ReadFile } from '../runners/workers/sandbox.js';
import { isPacked, siteFile } from './site-files.js';
import type { Tools } from './tools.js';

/** `timeFactor` is how many times the problem's time limit a program gets in a browser. */
export const runtimes = {
  python: { megabytes: 15, timeFactor: 5, firstActivity: 'running' },
  cpp: { megabytes: 38, timeFactor: 1, firstActivity: 'compiling' },
} as const satisfies Record<EditorId, unknown>;

const addressOf = (editor: EditorId): string => `${siteFolder}${editor}/index.js`;
const imported: Partial<Record<EditorId, Tools>> = {};
const tries = { python: 0, cpp: 0 };

export const filesOf =
  (editor: EditorId): ReadFile =>
  (name, signal) =>
    siteFile(`${editor}/${name}`, signal);

async function importPacked(editor: EditorId): Promise<Tools> {
  const script = await (await siteFile(`${editor}/index.js`)).text();
  const address = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  return (await import(/* @vite-ignore */ /* webpackIgnore: true */ address)).default;
}

/** Returns nothing if the site was published without that runtime's folder. */
export async function importTools(editor: EditorId): Promise<Tools | undefined> {
  if (isPacked(editor)) imported[editor] ??= await importPacked(editor);
  // A browser remembers an address that failed or is still stuck, so the next try needs another.
  const address = addressOf(editor) + (tries[editor]++ > 0 ? `?${tries[editor]}` : '');
  try {
    imported[editor] ??= (
      await import(/* @vite-ignore */ /* webpackIgnore: true */ address)
    ).default;
    return imported[editor];
  } catch (error) {
    if ((await fetch(address, { method: 'HEAD' })).status === 404) return undefined;
    throw error;
  }
}

/** The runtimes whose download the user has agreed to. */
export const downloads = new Shelf<boolean>(
  'downloads',
  1,
  fromLocalStorage('circlework-download-', (editor) => [[editor, true]]),
);

export function mayDownload(editor: EditorId): boolean {
  return isPacked(editor) || !!downloads.get(editor);
}

export function agreeToDownload(editor: EditorId): void {
  void downloads.change(editor, () => true);
}
