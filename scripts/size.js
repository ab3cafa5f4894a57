import { spawnSync } from 'node:child_process';
import { gzipSync } from 'node:zlib';
import { announce, StepError } from './setup/shell.js';

const budget = 150_000;

/**
 * The gzip program and Node differ by up to 1% either way, and the budget is to hold for both.
 * @param {Uint8Array} input
 * @returns {number}
 */
function gzippedSize(input) {
  const byProgram = spawnSync('gzip', { input }).stdout?.length ?? 0;
  return Math.max(byProgram, gzipSync(input).length);
}

/**
 * Throws if circlework.js is over its budget.
 * @param {Uint8Array} script
 * @param {Uint8Array} wasm The part of it that comes from C++.
 */
export function checkSize(script, wasm) {
  const [size, wasmSize] = [gzippedSize(script), gzippedSize(wasm)];
  const report = `circlework.js is ${size} bytes gzipped, about ${wasmSize} of them the wasm`;
  if (size > budget) {
    throw new StepError(
      `${report}. That is ${size - budget} over the budget of ${budget}.\n` +
        'dist/ is written all the same. "Size" in docs/embedding.md says what keeps the script small.',
    );
  }
  announce(`${report}; ${budget - size} to spare`);
}
