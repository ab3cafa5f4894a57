import { gzipSync } from 'node:zlib';
import { announce, StepError } from './setup/shell.js';

// What keeps the script small: C++ is compiled with -Oz unless it is hot, the wasm is deflated
// before it becomes base64, and the script serves as its own worker.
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
        'dist/ is written all the same. What few visitors need belongs in a folder like python/.',
    );
  }
  announce(`${report}; ${budget - size} to spare`);
}
