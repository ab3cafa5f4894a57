import { existsSync, mkdirSync, rm, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { crashVerdict } from '../../judging/crashes.js';
import type {
  Diagnosis,
  Ending,
  OutputLimit,
  Runner,
  Source,
  Suspect,
} from '../../judging/runner.js';
import { type CheckedBuild, type Fill, locateFault } from '../checked/faults.js';
import { maxTraceBytes, programCaps } from '../rules.js';
import { type Rebuilt, symbolize } from './checked-build.js';
import { type Command, execute, withLimits } from './execute.js';
import { scratchFolder } from './scratch.js';

export interface Program {
  command: Command;
  /** Whether it was made from a source file. Each run then gets an empty folder and a large stack. */
  isOurs?: boolean;
  source?: Source;
  /** By its compiler. */
  printed?: string;
  /** For Python: the command that records it, with this request. */
  recording?(request: string): Command;
  /** Makes a checked build, if this machine can. */
  rebuild?(fill: Fill): Promise<Rebuilt | undefined>;
}

function whyMissing(program: string): string {
  const isPath = program !== basename(program);
  if (existsSync(program))
    return isPath
      ? 'the program that its first line names is not installed'
      : `a program in this folder needs ./ before its name, as in ./${program}`;
  if (program.includes(' ')) return 'no such program; its arguments must not share its quotes';
  return isPath ? 'there is no such file' : 'no such program is installed, or it is not on PATH';
}

function startFailure(program: string, { code = '' }: NodeJS.ErrnoException): Error {
  const isFolder = statSync(program, { throwIfNoEntry: false })?.isDirectory();
  const reasons: Record<string, string> = {
    ENOENT: whyMissing(program),
    EACCES: isFolder
      ? 'it is a folder. To mark all the programs in it, use circlework grade'
      : 'it is not a program. A source file must end in .py, .cpp, .pas or .java, with no -- before it',
  };
  return new Error(`cannot run ${program}: ${reasons[code] ?? code}`);
}

export class CommandRunner implements Runner {
  private readonly checked: Partial<Record<Fill, Promise<CheckedBuild | undefined>>> = {};

  constructor(
    private readonly program: Program,
    private readonly outputLimit: OutputLimit,
  ) {}

  get source(): Source | undefined {
    return this.program.source;
  }

  get record(): Runner['record'] {
    const { recording } = this.program;
    if (!recording) return undefined;
    return (input, seconds, request) => {
      const program = { command: recording(request), isOurs: true };
      return new CommandRunner(program, () => maxTraceBytes).run(input, seconds);
    };
  }

  locate(suspect: Suspect, seconds: number): Promise<Diagnosis | undefined> {
    const { source, printed = '' } = this.program;
    const build = (fill: Fill): Promise<CheckedBuild | undefined> => {
      this.checked[fill] ??= this.buildChecked(fill);
      return this.checked[fill];
    };
    return locateFault({ code: source?.code ?? '', printed, build }, suspect, seconds);
  }

  private async buildChecked(fill: Fill): Promise<CheckedBuild | undefined> {
    const rebuilt = await this.program.rebuild?.(fill);
    if (!rebuilt) return undefined;
    const { path, printed } = rebuilt;
    const runner = new CommandRunner({ command: [path], isOurs: true }, this.outputLimit);
    return {
      printed,
      run: (...order) => runner.run(...order),
      symbolize: (addresses) => symbolize(path, addresses),
    };
  }

  async run(input: string, seconds: number, variables: string[] = []): Promise<Ending> {
    const first = await this.runOnce(input, seconds, variables);
    // It may have been waiting for something else, such as an antivirus.
    const ending =
      first.verdict === 'stalled' ? await this.runOnce(input, seconds, variables) : first;
    return ending.verdict === 'stalled' ? { ...ending, verdict: 'time' } : ending;
  }

  private async runOnce(input: string, seconds: number, variables: string[]): Promise<Ending> {
    const { command, isOurs } = this.program;
    const folder = scratchFolder();
    const cwd = join(folder, 'work');
    mkdirSync(cwd);
    try {
      const { verdict, badEnd, output, error } = await execute({
        ...programCaps,
        ...(isOurs ? { command: withLimits(command, programCaps), cwd } : { command }),
        environment: Object.fromEntries(variables.map((pair) => pair.split('='))),
        maxOutputBytes: this.outputLimit(input),
        folder,
        input,
        seconds,
      });
      if (verdict === 'unjudged')
        return { output, error, verdict, doubt: { reason: 'interrupted', detail: badEnd } };
      if (verdict !== 'crashed') return { output, error, verdict };
      const trace = `${badEnd}\n${error}`;
      return { output, error: trace, verdict: crashVerdict(trace) };
    } catch (error) {
      throw startFailure(command[0], error as NodeJS.ErrnoException);
    } finally {
      rm(folder, { recursive: true }, () => {}); // what is still held goes at the exit
    }
  }
}
