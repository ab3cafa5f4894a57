import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  closeSync,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  readSync,
  rm,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import type { Translated } from '../../i18n/language.js';
import { crashIn } from '../../judge/crashes.js';
import type { Verdict } from '../../judge/judge.js';
import {
  bothEnds,
  type Ending,
  type Finding,
  keptErrorBytes,
  type Runner,
} from '../../judge/runner.js';
import { locateFault } from '../checked/faults.js';
import { symbolize } from './checked-build.js';
import { scratchFolder } from './scratch.js';

export type Command = readonly [program: string, ...args: string[]];

export interface Program {
  command: Command;
  /** Whether each run gets an empty folder, and not the current one. */
  isApart?: boolean;
  /** For C++: makes the checked build, if this machine can. */
  checked?: (() => (Program & { path: string }) | undefined) | undefined;
}

export const isWindows = process.platform === 'win32';
const watchMilliseconds = 20;
/** So that a loop that writes to stderr cannot fill the disk. */
const maxErrorBytes = 2 ** 28;

/** Ends the process group that the child leads. */
function kill({ pid, exitCode }: ChildProcess): void {
  if (pid === undefined) return;
  try {
    if (!isWindows) process.kill(-pid, 'SIGKILL');
    else if (exitCode === null) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
  } catch {
    // The whole group has ended already.
  }
}

function read(file: number, from: number, length: number): Buffer {
  const bytes = Buffer.alloc(length);
  return bytes.subarray(0, readSync(file, bytes, 0, length, from));
}

function errorsIn(file: number): string {
  const rest = Math.max(keptErrorBytes, fstatSync(file).size - keptErrorBytes - 1);
  const ends = Buffer.concat([read(file, 0, keptErrorBytes), read(file, rest, keptErrorBytes + 1)]);
  return Buffer.from(bothEnds(ends)).toString();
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

/** Runs a command without a shell, in a process group that is killed after each run. */
export class CommandRunner implements Runner {
  constructor(
    private readonly program: Program,
    private readonly maxOutputBytes: number,
  ) {}

  async locate(
    ...suspicion: Parameters<Required<Runner>['locate']>
  ): Promise<Translated<Finding> | undefined> {
    const checked = this.program.checked?.();
    if (!checked) return undefined;
    const runner = new CommandRunner(checked, this.maxOutputBytes);
    return locateFault(
      {
        run: (...trial) => runner.run(...trial),
        symbolize: async (addresses) => symbolize(checked.path, addresses),
      },
      ...suspicion,
    );
  }

  /** The streams are files, as at a judge: Node's pipes are sockets, which /dev/stdin cannot open. */
  async run(input: string, seconds: number, environment: string[] = []): Promise<Ending> {
    const folder = scratchFolder();
    const cwd = join(folder, 'work');
    mkdirSync(cwd);
    writeFileSync(join(folder, 'stdin'), input);
    const open = (name: string, mode: string): number => openSync(join(folder, name), mode);
    const files = [open('stdin', 'r'), open('stdout', 'w+'), open('stderr', 'w+')] as const;
    try {
      const { stoppedFor, badEnd } = await this.execute(files, cwd, seconds, environment);
      const output = read(files[1], 0, this.maxOutputBytes + 1).toString();
      const made = existsSync(join(cwd, 'output.txt')) ? '(it made output.txt)' : '';
      let error = errorsIn(files[2]) + made;
      if (stoppedFor || !badEnd) return { output, error, verdict: stoppedFor ?? 'passed' };
      error = `${badEnd}\n${error}`;
      return {
        output,
        error,
        verdict: crashIn(error, false).kind === 'memory' ? 'memory' : 'crashed',
      };
    } finally {
      for (const file of files) closeSync(file);
      rm(folder, { recursive: true }, () => {}); // what is still held goes at the exit
    }
  }

  private async execute(
    files: readonly [number, number, number],
    cwd: string,
    seconds: number,
    environment: string[],
  ): Promise<{ stoppedFor: Verdict | undefined; badEnd: string | undefined }> {
    const [program, ...args] = this.program.command;
    const child = spawn(program, args, {
      stdio: [...files],
      env: { ...process.env, ...Object.fromEntries(environment.map((pair) => pair.split('='))) },
      detached: !isWindows,
      cwd: this.program.isApart ? cwd : undefined,
    });
    const end = (): void => kill(child);
    let stoppedFor: Verdict | undefined;
    function stop(verdict: Verdict): void {
      stoppedFor ??= verdict;
      end();
    }
    // After the next poll, so that an exit that came in time is seen even on a stalled machine.
    const timer = setTimeout(
      () => setImmediate(() => child.exitCode ?? stop('time')),
      seconds * 1000,
    );
    const watch = setInterval(() => {
      const isFlood =
        fstatSync(files[1]).size > this.maxOutputBytes || fstatSync(files[2]).size > maxErrorBytes;
      if (isFlood) stop('flood');
    }, watchMilliseconds);
    // A group of its own does not get the terminal's signals.
    process.prependListener('exit', end);
    try {
      const [status, signal] = await once(child, 'exit');
      return { stoppedFor, badEnd: status === 0 ? undefined : (signal ?? `exit status ${status}`) };
    } catch (error) {
      throw startFailure(program, error as NodeJS.ErrnoException);
    } finally {
      clearTimeout(timer);
      clearInterval(watch);
      process.off('exit', end);
      end();
    }
  }
}
