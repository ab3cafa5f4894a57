import { readFileSync } from 'node:fs';

/** Model-written, each with the score that g++ gives it. CIRCLEWORK_SLOW adds those that run for long. */
export const cppPrograms = JSON.parse(readFileSync('tests/programs/cpp.json', 'utf8')).filter(
  ({ isSlow }) => !isSlow || process.env.CIRCLEWORK_SLOW,
);
