import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import type { Engine } from './engine.js';
import { refusal } from './errors.js';

const zipSignature = [0x50, 0x4b, 3, 4];

/** A byte order mark overrules `encoding`. A byte that cannot be read becomes U+FFFD. */
export function decodeFile(
  { maxTextBytes }: Pick<Engine, 'maxTextBytes'>,
  bytes: Uint8Array,
  encoding = 'utf-8',
): string {
  if (zipSignature.every((byte, i) => bytes[i] === byte))
    throw refusal('syntax', 'zip-file', 'input');
  // Callers read one byte past the limit, so a longer file arrives cut off and must not be solved.
  if (bytes.length <= maxTextBytes) return legacyHookDecode(bytes, encoding);
  throw refusal('too-large', 'text-too-long', 'input', { limit: String(maxTextBytes >> 20) });
}
