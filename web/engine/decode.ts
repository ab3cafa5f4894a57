import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import type { Engine } from './engine.js';
import { refusal } from './errors.js';

const zipSignature = [0x50, 0x4b, 3, 4];

export function decodeFile({ maxTextBytes }: Engine, bytes: Uint8Array): string {
  if (zipSignature.every((byte, i) => bytes[i] === byte))
    throw refusal('syntax', 'zip-file', 'input');
  // A file that was read only up to just past the limit must be refused, not solved.
  if (bytes.length <= maxTextBytes) return legacyHookDecode(bytes, 'utf-8');
  throw refusal('too-large', 'text-too-long', 'input', { limit: String(maxTextBytes >> 20) });
}
