// Whether a run depends on memory that has no first value. Here that starts at 0, and at a judge at anything.
import { inEachLanguage, type Translated } from '../../../../core/i18n/language.js';
import { isRight } from '../../judging/answers.js';
import type { Diagnosis, Ending, Finding, Suspect } from '../../judging/runner.js';
import { describeDeclaration } from '../checked/fault-words.js';
import { areAlike } from '../checked/faults.js';
import type { ProgramRunner } from '../workers/worker-runner.js';
import type { Place } from './unset-places.js';

/** A number of these bytes is far below 0, or far above: one spoils a minimum, and one a maximum. */
const bytes = [0xaa, 0x55];

interface Program {
  code: string;
  places: Place[];
  run: ProgramRunner['run'];
  /** What its checked build finds in the run, taken as a failure. */
  diagnose(): Promise<Diagnosis | undefined>;
}

function nameAt(code: string, { line, column }: Place): string {
  // Clang counts a line's bytes.
  const rest = new TextEncoder().encode(code.split('\n')[line - 1]).subarray(column - 1);
  return /^[\p{L}\w]*/u.exec(new TextDecoder().decode(rest))?.[0] ?? '';
}

/** The last of the fewest places that are enough to change the run. */
async function indexToBlame(
  count: number,
  changes: (count: number) => Promise<boolean>,
): Promise<number> {
  let [tooFew, enough] = [0, count];
  while (enough - tooFew > 1) {
    const middle = (tooFew + enough) >> 1;
    if (await changes(middle)) enough = middle;
    else tooFew = middle;
  }
  return tooFew;
}

export async function findUnset(
  program: Program,
  { run, answer }: Suspect,
  seconds: number,
): Promise<Translated<Finding> | undefined> {
  const { code, places } = program;
  if (places.length === 0) return undefined;
  // Filling takes a few steps. A run that was out of time is not waited for again.
  const isSlow = run.verdict === 'time';
  const filled = (count: number, byte: number): Promise<Ending> =>
    program.run(run.input, seconds * (isSlow ? 0.1 : 1.5), { filling: { count, byte } });
  const differs = (ending: Ending): boolean =>
    !ending.doubt && !(isSlow && ending.verdict === 'time') && !areAlike(ending, run);

  const endings: Ending[] = [];
  for (const byte of bytes) endings.push(await filled(places.length, byte));
  const byte = bytes[endings.findIndex(differs)];
  // A program that draws random numbers differs from itself too.
  if (byte === undefined || differs(await filled(0, byte))) return undefined;

  // A read that fails leaves its variable unset. If nothing in it would help, the score stands.
  const [earliest] = (await program.diagnose())?.findings ?? [];
  const failsAnyway = run.verdict !== 'passed' && !endings.some((one) => isRight(one, answer));
  if (earliest && earliest.en.id !== 'unset-value') return failsAnyway ? undefined : earliest;

  const index = await indexToBlame(places.length, async (count) =>
    differs(await filled(count, byte)),
  );
  const place = places[index] as Place;
  // The compiler's warning says more where a variable is computed from itself.
  if (earliest?.en.line === place.line) return earliest;
  const name = place.isVariable ? nameAt(code, place) : '';
  return inEachLanguage((language) => describeDeclaration(place.line, name, language));
}
