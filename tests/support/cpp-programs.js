import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const rowsIn = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** Model-written. `score` is g++'s, and `unjudged` a word of the reason where the page gives none. */
export const cppPrograms = rowsIn('tests/programs/cpp.json');

/** From the folder CIRCLEWORK_CASES. A score of null is for a program that g++ refuses. */
export function outsidePrograms(language) {
  const folder = process.env.CIRCLEWORK_CASES;
  const names = folder ? ['programs.json', 'unfair.json'] : [];
  return names
    .flatMap((name) => rowsIn(join(folder, name)))
    .filter((one) => one.language === language);
}
