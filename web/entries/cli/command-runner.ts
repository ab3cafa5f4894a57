import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Runner } from '../../judge/check-solution.js';
import type { Run, Verdict } from '../../judge/judge.js';

const isWindows = process.platform === 'win32';
const keptErrorBytes = 400;
const keptErrorLines = 8;
/** How long to wait for output from a process that has left the group and holds the pipe open. */
const graceMilliseconds = 200;

/** Runs a command without a shell, in a process group that is killed after each run. */
export class CommandRunner implements Runner {
  private readonly folder = mkdtempSync(join(tmpdir(), 'circlework-'));
  private child: ChildProcess | undefined;

  constructor(
    private readonly command: [program: string, ...args: string[]],
    private readonly maxOutputBytes: number,
  ) {
    process.on('exit', () => {
      this.kill();
      rmSync(this.folder, { recursive: true, force: true });
    });
    // A group of its own does not get the terminal's signals, and a signal skips 'exit'.
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const) {
      process.on(signal, () => process.exit(128 + constants.signals[signal]));
    }
  }

  private kill(): void {
    const { pid, exitCode } = this.child ?? {};
    this.child = undefined;
    if (pid === undefined) return;
    try {
      if (!isWindows) process.kill(-pid, 'SIGKILL');
      else if (exitCode === null) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    } catch {
      // The whole group has ended already.
    }
  }

  /** The input is a file, as at a judge: Node's pipes are sockets, which /dev/stdin cannot open. */
  private start(input: string): ChildProcess {
    const [program, ...args] = this.command;
    const file = join(this.folder, 'input.txt');
    writeFileSync(file, input);
    const stdin = openSync(file, 'r');
    try {
      return spawn(program, args, { stdio: [stdin, 'pipe', 'pipe'], detached: !isWindows });
    } finally {
      closeSync(stdin);
    }
  }

  run(input: string, seconds: number): Promise<Run> {
    const child = this.start(input);
    this.child = child;
    let output = Buffer.alloc(0);
    let errors = Buffer.alloc(0);
    let stoppedFor: Verdict | undefined;
    const stop = (verdict: Verdict): void => {
      stoppedFor ??= verdict;
      this.kill();
    };
    let timer = setTimeout(() => stop('time'), seconds * 1000);

    child.stdout?.on('data', (chunk: Buffer) => {
      if (output.length <= this.maxOutputBytes) output = Buffer.concat([output, chunk]);
      if (output.length > this.maxOutputBytes) stop('flood');
    });
    child.stderr?.on('data', (chunk: Buffer) => {
      errors = Buffer.concat([errors, chunk]).subarray(-keptErrorBytes);
    });
    child.on('exit', () => {
      this.kill();
      clearTimeout(timer);
      const closePipes = (): void =>
        [child.stdout, child.stderr].forEach((pipe) => void pipe?.destroy());
      // After the next poll, so that output already written is read even on a stalled machine.
      timer = setTimeout(() => setImmediate(closePipes), graceMilliseconds);
    });

    return new Promise<Run>((resolve, reject) => {
      child.on('error', ({ code }: NodeJS.ErrnoException) => {
        const [program] = this.command;
        const hint = program.includes(' ')
          ? 'its arguments must not share its quotes'
          : 'one in this folder needs ./ before its name';
        reject(
          new Error(
            `cannot run ${program}: ${code === 'ENOENT' ? `no such program; ${hint}` : code}`,
          ),
        );
      });
      child.on('close', (status, signal) => {
        const verdict = stoppedFor ?? (status === 0 ? 'passed' : 'crashed');
        const run: Run = { input, output: output.toString(), verdict, error: '' };
        if (verdict === 'crashed') {
          const lines = errors.toString().trim().split('\n').slice(-keptErrorLines);
          run.error = [signal ?? `exit status ${status}`, ...lines].join('\n');
        }
        resolve(run);
      });
    }).finally(() => clearTimeout(timer));
  }
}
