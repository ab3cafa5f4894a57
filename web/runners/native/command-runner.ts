import { existsSync, mkdirSync, rm } from 'node:fs';
import { join } from 'node:path';
import { crashVerdict } from '../../judge/crashes.js';
import type { Ending, Runner } from '../../judge/runner.js';
import { locateFault } from '../checked/faults.js';
import { programCaps } from '../rules.js';
import { symbolize } from './checked-build.js';
import { type Command, execute, withLimits } from './execute.js';
import { scratchFolder } from './scratch.js';

export interface Program {
  command: Command;
  /** Whether it was made from a source file. Each run then gets an empty folder and a large stack. */
  isOurs?: boolean;
  /** For C++: the path of the checked build, if this machine can make one. */
  checked?: (() => Promise<string | undefined>) | undefined;
}

function startFailure(program: string, { code = '' }: NodeJS.ErrnoException): Error {
  const hint = program.includes(' ')
    ? 'its arguments must not share its quotes'
    : 'one in this folder needs ./ before its name';
  const reasons: Record<string, string> = {
    ENOENT: `no such program; ${hint}`,
    EACCES:
      'it is not a program. A source file must end in .py, .cpp, .pas or .java, with no -- before it',
  };
  return new Error(`cannot run ${program}: ${reasons[code] ?? code}`);
}

export class CommandRunner implements Runner {
  private checkedPath: Promise<string | undefined> | undefined;

  constructor(
    private readonly program: Program,
    private readonly maxOutputBytes: number,
  ) {}

  readonly locate: Required<Runner>['locate'] = async (...suspicion) => {
    this.checkedPath ??= this.program.checked?.();
    const path = await this.checkedPath;
    if (!path) return undefined;
    const runner = new CommandRunner({ command: [path], isOurs: true }, this.maxOutputBytes);
    return locateFault(
      {
        run: (...order) => runner.run(...order),
        symbolize: (addresses) => symbolize(path, addresses),
      },
      ...suspicion,
    );
  };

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
        maxOutputBytes: this.maxOutputBytes,
        folder,
        input,
        seconds,
      });
      const told = error + (existsSync(join(cwd, 'output.txt')) ? '(it made output.txt)' : '');
      if (verdict === 'unjudged')
        return { output, error: told, verdict, doubt: { reason: 'interrupted', detail: badEnd } };
      if (verdict !== 'crashed') return { output, error: told, verdict };
      const trace = `${badEnd}\n${told}`;
      return { output, error: trace, verdict: crashVerdict(trace) };
    } catch (error) {
      throw startFailure(command[0], error as NodeJS.ErrnoException);
    } finally {
      rm(folder, { recursive: true }, () => {}); // what is still held goes at the exit
    }
  }
}
