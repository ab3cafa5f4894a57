import { gzipSync } from 'node:zlib';
import { announce, StepError } from './setup/shell.js';

/**
 * In gzipped bytes, for circlework.js and for each file of packs/. What keeps them small: C++ is
 * compiled with -Oz unless it is hot, and a wasm is deflated before it becomes base64.
 * @type {Record<string, number>}
 */
const budgets = {
  circlework: 175_000,
  judge: 140_000,
  store: 5_000,
  formats: 60_000,
  learn: 45_000,
  practice: 15_000,
  check: 110_000,
  classroom: 65_000,
};

/**
 * Throws if a script is over its budget.
 * @param {Map<string, string | Uint8Array>} scripts By path.
 */
export function checkSizes(scripts) {
  for (const [path, script] of scripts) {
    const budget = budgets[path.replace(/^packs\/|\..*/g, '')] ?? 0;
    const size = gzipSync(script).length;
    const report = `${path} is ${size} bytes gzipped`;
    if (size > budget) {
      throw new StepError(
        `${report}. That is ${size - budget} over the budget of ${budget}.\n` +
          'dist/ is written all the same. The budgets are in scripts/size.js.',
      );
    }
    announce(`${report}; ${budget - size} to spare`);
  }
}
