import { gzipSync } from 'node:zlib';
import { announce, StepError } from './setup/shell.js';

const budget = 350_000;

/**
 * Throws if circlework.js is over its budget.
 * @param {Uint8Array} script
 */
export function checkSize(script) {
  const size = gzipSync(script).length;
  const report = `circlework.js is ${size} bytes gzipped`;
  if (size > budget) {
    throw new StepError(
      `${report}. That is ${size - budget} over the budget of ${budget}.\n` +
        'dist/ is written all the same. "Size" in docs/embedding.md says what keeps the script small.',
    );
  }
  announce(`${report}; ${budget - size} to spare`);
}
