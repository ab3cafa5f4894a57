// Finds the earliest fault of a compiled program, by running an input on builds that have checks.
import { inEachLanguage, type Translated } from '../../../../core/i18n/language.js';
import { crashIn } from '../../judging/crashes.js';
import { describeCrash } from '../../judging/describe-crash.js';
import type { Run } from '../../judging/judge.js';
import type { Diagnosis, Ending, Finding, Suspect } from '../../judging/runner.js';
import { describeFullStack, describeStop, describeWarning } from './fault-words.js';
import { doubtfulKinds, isStackFull, type Stop, stackIn, stopIn } from './stops.js';
import { type Warning, warningsAbout } from './warnings.js';

/** What a variable holds until it is set. */
export type Fill = 'pattern' | 'zero';

export interface CheckedBuild {
  /** The compiler's. */
  printed: string;
  run(input: string, seconds: number, environment: string[]): Promise<Ending>;
  /** Returns a `file:line` for each address, and for each call inlined there. */
  symbolize(addresses: string[]): Promise<string>;
}

export interface Checkable {
  code: string;
  /** By the compiler of the plain build. */
  printed: string;
  /** Nothing if this machine cannot make it. */
  build(fill: Fill): Promise<CheckedBuild | undefined>;
}

/** More values, of a kind that any problem's program can read. */
const moreInput = '1 '.repeat(20);
/** A stack with one call this many times is a recursion. */
const deepCalls = 20;

function howItEnds({ verdict, error }: Ending | Run): string {
  const stop = stopIn(error);
  if (stop) return Object.values(stop).join();
  return verdict === 'passed' || verdict === 'wrong' ? 'ended' : verdict;
}

export const areAlike = (a: Ending | Run, b: Ending | Run): boolean =>
  a.output === b.output && howItEnds(a) === howItEnds(b);

const isDoubtful = (stop: Stop | undefined): stop is Stop =>
  doubtfulKinds.some((kind) => kind === stop?.kind);

function isDeep(error: string): boolean {
  const stack = stackIn(error);
  return stack.filter((address) => address === stack.at(-1)).length >= deepCalls;
}

const hasTooLargeArray = ({ error }: Ending): boolean => isStackFull(error) && !isDeep(error);

class Inquiry {
  /** The kinds and the places of the stops that have proved harmless. */
  private readonly allowed: string[] = [];

  constructor(
    private readonly program: Checkable,
    private readonly build: CheckedBuild,
    private readonly suspect: Suspect,
    private readonly seconds: number,
  ) {}

  private get warnings(): Warning[] {
    const { code, printed } = this.program;
    return warningsAbout(code, `${this.build.printed}\n${printed}`);
  }

  async diagnose(): Promise<Diagnosis> {
    const { input, verdict } = this.suspect.run;
    const hasPassed = verdict === 'passed';
    if (hasPassed) this.allowed.push(...doubtfulKinds);
    else await this.allowOverflowsThatPass();
    let ending = await this.run(input);
    for (let stop = stopIn(ending.error); isDoubtful(stop); stop = stopIn(ending.error)) {
      if (await this.matters(stop))
        return { findings: await this.stopOf(this.build, ending), isRoot: true };
      this.allowed.push(stop.kind);
      ending = await this.run(input);
    }
    const broken = this.worded(
      hasPassed ? [] : ['comma', 'noAddress', 'mismatch', 'ownValue'],
    ).slice(0, 1);
    if (broken.length > 0) return { findings: broken, isRoot: true };
    const unset = await this.findUnset(ending);
    if (unset || hasPassed) return unset ?? { findings: [], isRoot: false };
    const slips = this.worded(['emptyBody', 'assignment', 'comparison', 'xor']);
    const stop = await this.stopOf(this.build, ending);
    const cut = stop.length === 0 && this.isAnswerCut ? this.worded(['narrowPrint']).slice(-1) : [];
    const isRoot =
      stopIn(ending.error)?.kind === 'unmatched' || (stop.length > 0 && hasTooLargeArray(ending));
    return { findings: [...slips, ...stop, ...cut], isRoot };
  }

  private run(input: string, also: string[] = [], build = this.build): Promise<Ending> {
    const allowed = [...this.allowed, ...also].join(' ');
    return build.run(input, this.seconds, [`CIRCLEWORK_ALLOWED= ${allowed} `]);
  }

  /** An overflow that also happens on an input that passes, as a hash's does, is not blamed. */
  private async allowOverflowsThatPass(): Promise<void> {
    const { passing } = this.suspect;
    while (passing !== undefined) {
      const { kind, place = '' } =
        stopIn((await this.run(passing, [...doubtfulKinds])).error) ?? {};
      const mayPass = kind === 'overflow' || kind === 'range' || kind === 'arithmetic';
      if (!mayPass || !place || this.allowed.includes(place)) return;
      this.allowed.push(place);
    }
  }

  /** Whether the program does otherwise once it has what it was missing. */
  private async matters({ kind }: Stop): Promise<boolean> {
    const { run, failing } = this.suspect;
    if (kind === 'created' && run.output.trim()) return false;
    // On a small input, the two runs can agree by chance.
    for (const input of new Set([run.input, ...failing])) {
      if (await this.differsWhenGiven(kind, input)) return true;
    }
    return false;
  }

  private async differsWhenGiven(kind: Stop['kind'], input: string): Promise<boolean> {
    const all = [...doubtfulKinds];
    const without = await this.run(input, all);
    if (kind !== 'unread') return !areAlike(without, await this.run(input, [...all, 'streams']));
    const fed = await this.run(input + moreInput, all);
    // A loop that reads to the end only goes on to print more.
    const goesOn =
      without.verdict === 'ended' && without.output && fed.output.startsWith(without.output);
    return !goesOn && !areAlike(without, fed);
  }

  /** Two builds that differ only in what an unset variable holds end alike, unless one is used. */
  private async findUnset(filled: Ending): Promise<Diagnosis | undefined> {
    const { run, answer } = this.suspect;
    const warned = this.warnings.filter(({ kind }) => kind === 'unset');
    // Near the time limit, two runs of one program can differ.
    const isTelling = !areAlike(filled, run) && ![filled.verdict, run.verdict].includes('time');
    const build = (isTelling || warned.length > 0) && (await this.program.build('zero'));
    if (!build) return undefined;
    const zeroed = await this.run(run.input, [], build);
    if (areAlike(zeroed, filled) || !areAlike(zeroed, await this.run(run.input, [], build)))
      return undefined;
    const isSole = new Set(warned.map(({ name }) => name)).size === 1;
    const [warning = { kind: 'unset', line: 0, name: '', given: '' } as const] = isSole
      ? warned
      : [];
    const stop =
      stopIn(zeroed.error) && run.verdict !== 'passed' ? await this.stopOf(build, zeroed) : [];
    const isMendedByZero = zeroed.output.trim() === answer.trim();
    return {
      findings: [inEachLanguage((language) => describeWarning(warning, language)), ...stop],
      // The plain run is that of zeros only by luck.
      isRoot: isMendedByZero || !areAlike(zeroed, run),
    };
  }

  private get isAnswerCut(): boolean {
    const { run, answer } = this.suspect;
    const whole = /^\d+$/.test(answer.trim()) ? BigInt(answer) : 0n;
    const cuts = [BigInt.asIntN(32, whole), BigInt.asUintN(32, whole)];
    return cuts.some((cut) => cut !== whole && String(cut) === run.output.trim());
  }

  private worded(kinds: Warning['kind'][], line?: number): Translated<Finding>[] {
    return this.warnings
      .filter((warning) => kinds.includes(warning.kind) && (line ?? warning.line) === warning.line)
      .map((warning) => inEachLanguage((language) => describeWarning(warning, language)));
  }

  /** What stopped a checked run, or else the line of the plain run's crash. */
  private async stopOf(build: CheckedBuild, ending: Ending): Promise<Translated<Finding>[]> {
    const { error } = ending;
    const { verdict, output, error: plainError } = this.suspect.run;
    const stop = stopIn(error);
    if (stop ? this.allowed.includes(stop.place) : verdict !== 'crashed' && verdict !== 'memory')
      return [];
    const stack = stackIn(error);
    const called = stack.length > 0 && !stop?.place ? await build.symbolize(stack) : '';
    const line =
      Number.parseInt(stop?.place || /\bsolution\.cpp:([1-9]\d*)/.exec(called)?.[1] || '0', 10) ||
      undefined;
    const code = this.program.code.split('\n')[(line ?? 0) - 1] ?? '';
    if (hasTooLargeArray(ending))
      return [inEachLanguage((language) => describeFullStack(line, code, language))];
    if (!stop) {
      const trace =
        isDeep(error) && crashIn(plainError, false).kind === 'address'
          ? 'stack overflow'
          : plainError;
      return line
        ? [inEachLanguage((language) => describeCrash(trace, verdict === 'memory', language, line))]
        : [];
    }
    const [narrow] = stop.kind === 'overflow' && line ? this.worded(['narrowRead'], line) : [];
    const scene = { line, code, isSilent: !output.trim() };
    return [narrow ?? inEachLanguage((language) => describeStop(stop, scene, language))];
  }
}

export async function locateFault(
  program: Checkable,
  suspect: Suspect,
  seconds: number,
): Promise<Diagnosis | undefined> {
  const { verdict, error } = suspect.run;
  // A checked build has larger frames, and would only overflow sooner.
  if (crashIn(error, false).kind === 'recursion') return undefined;
  const mayBeLucky = warningsAbout(program.code, program.printed).some(
    ({ kind }) => kind === 'unset',
  );
  const build = (verdict !== 'passed' || mayBeLucky) && (await program.build('pattern'));
  const diagnosis = build && (await new Inquiry(program, build, suspect, seconds).diagnose());
  return diagnosis && diagnosis.findings.length > 0 ? diagnosis : undefined;
}
