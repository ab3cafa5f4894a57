// Model-written programs, with what each deserves.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isLongPass } from './long-pass.js';

const rowsIn = (path) => JSON.parse(readFileSync(path, 'utf8'));

export const programsIn = (name) =>
  rowsIn(`tests/programs/${name}.json`).map((one) => ({ ...one, code: one.code.join('\n') }));

/**
 * `score` is g++'s. Where the page gives none, `unjudged` has a word of the reason, or `unset` has what
 * it says of a variable with no first value.
 */
export const cppPrograms = programsIn('cpp');

/** `results` are those of the groups of tests, for a program that fails some. */
export const pythonPrograms = programsIn('python');

/** From the folder CIRCLEWORK_CASES. A score of null is for a program that g++ refuses. */
export function outsidePrograms(language) {
  const folder = process.env.CIRCLEWORK_CASES;
  const names = folder && isLongPass ? ['programs.json', 'unfair.json'] : [];
  return names
    .flatMap((name) => rowsIn(join(folder, name)))
    .filter((one) => one.language === language);
}

/** From the same folder. Their scores are those of the page. */
export const misjudgedPrograms =
  process.env.CIRCLEWORK_CASES && isLongPass
    ? rowsIn(join(process.env.CIRCLEWORK_CASES, 'misjudged.json'))
    : [];

/** From the same folder: wrong simulations, with the turn and the line of their first difference. */
export const outsideSimulations = process.env.CIRCLEWORK_CASES
  ? rowsIn(join(process.env.CIRCLEWORK_CASES, 'logic.json')).map((one) => ({
      ...one,
      name: one.fault,
    }))
  : [];

export const allCppPrograms = [
  ...cppPrograms,
  ...outsidePrograms('cpp').map((one) =>
    one.score === null ? { ...one, score: 0, unjudged: 'Clang' } : one,
  ),
];
