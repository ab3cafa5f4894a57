import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import type { Engine } from './engine.js';
import { refusal } from './errors.js';

const zipSignature = [0x50, 0x4b, 3, 4];

/** UTF-8 if the bytes can be that, and else the code page that Russian Windows uses for them. */
export function encodingOf(bytes: Uint8Array, codePage: 'windows-1251' | 'ibm866'): string {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return 'utf-8';
  } catch {
    return codePage;
  }
}

/** A byte order mark overrules `encoding`. */
export function decodeFile(
  { maxTextBytes }: Engine,
  bytes: Uint8Array,
  encoding = 'utf-8',
): string {
  if (zipSignature.every((byte, i) => bytes[i] === byte))
    throw refusal('syntax', 'zip-file', 'input');
  // A file that was read only up to just past the limit must be refused, not solved.
  if (bytes.length <= maxTextBytes) return legacyHookDecode(bytes, encoding);
  throw refusal('too-large', 'text-too-long', 'input', { limit: String(maxTextBytes >> 20) });
}
