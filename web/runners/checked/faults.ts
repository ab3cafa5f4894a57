// Finds the line at fault in a C++ program, by running a failing input on its checked build.
import { inEachLanguage, type Translated } from '../../i18n/language.js';
import { crashIn } from '../../judge/crashes.js';
import type { Run } from '../../judge/judge.js';
import type { Ending, Finding } from '../../judge/runner.js';
import { sourceName } from '../rules.js';
import { describeFault, type Fault } from './fault-words.js';

/** A program built with the checks of flags.ts, and linked with checks.cpp. */
export interface CheckedBuild {
  run(input: string, seconds: number, environment: string[]): Promise<Ending>;
  /** Returns a `file:line` for each address, and for each call inlined there. */
  symbolize(addresses: string[]): Promise<string>;
}

interface Stop extends Fault {
  file: string;
  /** As line:column. */
  place: string;
}

/** A line of checks.cpp, or the message of g++'s checked containers. */
function stopIn(error: string): Stop | undefined {
  const [, kind, file = '', place = '', value = '', holder = ''] =
    /^circlework-fault\|(.*)\|(.*)\|(.*)\|(.*)\|(.*)/m.exec(error) ?? [];
  if (kind) return { kind: kind as Fault['kind'], file, place, value, holder };
  const nowhere = { file: '', place: '', value: '', holder: '' };
  const [, index, size] = /out-of-bounds\s+index\s+(-?\d+),[\sa-z]+(\d+)/.exec(error) ?? [];
  if (index) return { ...nowhere, kind: 'index', value: index, holder: `[${size}]` };
  if (/Assertion '__(?:pos|n) </.test(error)) return { ...nowhere, kind: 'index' };
  const isAccess =
    /Error: attempt to (?:access|erase|dereference)|Assertion '!(?:this->)?empty/.test(error);
  return isAccess ? { ...nowhere, kind: 'access' } : undefined;
}

/** The innermost call that is in the pupil's own file. */
async function lineInStack(build: CheckedBuild, error: string): Promise<number | undefined> {
  const addresses = /^circlework-stack (0x.*)/m.exec(error)?.[1]?.trim().split(' ');
  const line =
    addresses && /\bsolution\.cpp:([1-9]\d*)/.exec(await build.symbolize(addresses))?.[1];
  return line ? Number(line) : undefined;
}

/** An overflow that also happens on the `passing` input, as a hash's does, is not blamed. */
export async function locateFault(
  build: CheckedBuild,
  failing: Run,
  passing: string | undefined,
  seconds: number,
): Promise<Translated<Finding> | undefined> {
  // A checked build has larger frames, and would only overflow sooner.
  if (crashIn(failing.error, false).kind === 'recursion') return undefined;
  let harmless = ' ';
  const run = async (input: string): Promise<string> =>
    (await build.run(input, seconds, [`CIRCLEWORK_HARMLESS=${harmless}`])).error;
  while (passing !== undefined) {
    const stop = stopIn(await run(passing));
    if (stop?.kind !== 'overflow' || harmless.includes(` ${stop.place} `)) break;
    harmless += `${stop.place} `;
  }

  const error = await run(failing.input);
  const stop = stopIn(error);
  const hasCrashed = failing.verdict === 'crashed' || failing.verdict === 'memory';
  if (!stop && !hasCrashed) return undefined;
  const line =
    stop?.file === sourceName ? Number.parseInt(stop.place, 10) : await lineInStack(build, error);
  if (!line && (!stop || stop.kind === 'overflow')) return undefined;
  return inEachLanguage((language) => describeFault(stop ?? failing, line, language));
}
