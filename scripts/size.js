import { gzipSync } from 'node:zlib';
import { announce, StepError } from './setup/shell.js';

const budget = 150_000;

/**
 * Throws if circlework.js is over its budget.
 * @param {Uint8Array} script
 * @param {Uint8Array} wasm The part of it that comes from C++.
 */
export function checkSize(script, wasm) {
  const [size, wasmSize] = [gzipSync(script).length, gzipSync(wasm).length];
  const report = `circlework.js is ${size} bytes gzipped, about ${wasmSize} of them the wasm`;
  if (size > budget) {
    throw new StepError(
      `${report}. That is ${size - budget} over the budget of ${budget}.\n` +
        'dist/ is written all the same. "Size" in docs/embedding.md says what keeps the script small.',
    );
  }
  announce(`${report}; ${budget - size} to spare`);
}
