import { decodeFile } from '../engine/decode.js';
import type { Engine } from '../engine/engine.js';
import { refusal } from '../engine/errors.js';

/** Rejects with a CircleworkError. One byte past the limit is enough to refuse the file. */
export async function readFile(engine: Engine, file: File): Promise<string> {
  const start = file.slice(0, engine.maxTextBytes + 1);
  const bytes = await start.arrayBuffer().catch(() => {
    throw refusal('syntax', 'unreadable-file', 'input');
  });
  return decodeFile(engine, new Uint8Array(bytes));
}
