import { html } from 'lit';
import { decodeFile } from '../engine/decode.js';
import type { Engine } from '../engine/engine.js';
import { refusal } from '../engine/errors.js';
import type { Markup } from './context.js';

/** Rejects with a CircleworkError. One byte past the limit is enough to refuse the file. */
export async function readFile(
  engine: Pick<Engine, 'maxTextBytes'>,
  [file, other]: File[],
): Promise<string> {
  if (!file || other) throw refusal('syntax', file ? 'several-files' : 'unreadable-file', 'input');
  const start = file.slice(0, engine.maxTextBytes + 1);
  const bytes = await start.arrayBuffer().catch(() => {
    throw refusal('syntax', 'unreadable-file', 'input');
  });
  const text = decodeFile(engine, new Uint8Array(bytes));
  if (!/[^\s\0]/.test(text)) throw refusal('syntax', 'empty', 'input');
  return text;
}

export function filePicker(
  label: string,
  open: (files: File[]) => void,
  takesMany = false,
): Markup {
  function pick(event: Event): void {
    const picker = event.target as HTMLInputElement;
    if (picker.files?.[0]) open([...picker.files]);
    picker.value = ''; // or the same file could not be picked again
  }
  return html`<label class="button">${label}<input type="file" ?multiple=${takesMany} @change=${pick} /></label>`;
}

/** Long enough for a slow disk to have the file. */
const keepMilliseconds = 60_000;

export function save(blob: Blob, fileName: string): void {
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(blob),
    download: fileName,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), keepMilliseconds);
}
