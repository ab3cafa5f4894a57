// One run of a program or a compiler, held to its limits.
import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  closeSync,
  fstatSync,
  openSync,
  readdirSync,
  readSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { EndingKind } from '../../judging/runner.js';
import { bothEnds, keptErrorBytes } from '../../judging/runner.js';
import { type Caps, leastFileBytes, megabyte, stackBytes } from '../rules.js';
import { Stopwatch } from './stopwatch.js';
import { gaugeOf } from './usage.js';

export type Command = readonly [program: string, ...args: string[]];

export interface Job extends Caps {
  command: Command;
  /** A scratch folder. The streams are kept there, and all that is in it counts as disk. */
  folder: string;
  /** Without it, the current folder. */
  cwd?: string | undefined;
  input: string;
  environment: NodeJS.ProcessEnv;
  seconds: number;
  maxOutputBytes: number;
  /** From each end of stderr. */
  keptErrorBytes?: number;
}

export interface Exit {
  /**
   * `ended` or `crashed` if it ended by itself, `unjudged` if something else ended it, and `stalled`
   * if its time went on waiting.
   */
  verdict: EndingKind;
  /** The exit status or the signal. */
  badEnd: string;
  output: string;
  error: string;
}

export const isWindows = process.platform === 'win32';

/** What a person or the system sends, and no fault of a program raises. The last is Ctrl+C on Windows. */
const interruptions = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGKILL', 0xc000013a];

/** Only a shell can set a process's own limits. Where that stack is not allowed, it gets all that is. */
export function withLimits(command: Command, { diskBytes }: Caps): Command {
  const stack = `ulimit -s ${stackBytes / 1024} || ulimit -s "$(ulimit -H -s)"`;
  // One call can make a huge file before anyone looks. A little past the cap, so that it shows.
  const files = `ulimit -c 0; ulimit -f ${(diskBytes + megabyte) / 512}`;
  const script = `{ ${stack}; ${files}; } 2>/dev/null; exec "$@"`;
  return isWindows ? command : ['/bin/sh', '-c', script, 'sh', ...command];
}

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

function errorsIn(file: number, each = keptErrorBytes): string {
  const rest = Math.max(each, fstatSync(file).size - each - 1);
  const ends = Buffer.concat([read(file, 0, each), read(file, rest, each + 1)]);
  return Buffer.from(bothEnds(ends, each)).toString();
}

function bytesIn(folder: string): number {
  try {
    return readdirSync(folder, { withFileTypes: true }).reduce((sum, entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return sum + leastFileBytes + bytesIn(path);
      const file = entry.isFile() ? statSync(path, { throwIfNoEntry: false }) : undefined;
      return sum + Math.max(512 * (file?.blocks ?? 0), leastFileBytes);
    }, 0);
  } catch {
    return 0; // the program has just removed it
  }
}

/** Returns the limit that the child has passed, or nothing once `signal` aborts. */
async function watch(
  pid: number,
  job: Job,
  filesVerdict: () => EndingKind | undefined,
  signal: AbortSignal,
): Promise<EndingKind | undefined> {
  const gauge = gaugeOf(pid);
  const stopwatch = new Stopwatch(job.seconds);
  for (;;) {
    await setTimeout(gauge.everyMilliseconds, undefined, { ref: false });
    const usage = signal.aborted ? undefined : await gauge.read();
    if (signal.aborted) return undefined;
    const verdict = filesVerdict();
    if (verdict) return verdict;
    if (usage && usage.memoryBytes > job.memoryBytes) return 'memory';
    if (usage && usage.writtenBytes > job.diskBytes) return 'disk';
    if (stopwatch.isOver(usage)) return stopwatch.hasComputed ? 'time' : 'stalled';
  }
}

/**
 * Runs it without a shell, in a process group that is killed afterwards. The streams are files, as
 * at a judge: Node's pipes are sockets, which /dev/stdin cannot open. Throws if it does not start.
 */
export async function execute(job: Job): Promise<Exit> {
  const { folder, cwd, maxOutputBytes } = job;
  writeFileSync(join(folder, 'stdin'), job.input);
  const open = (name: string, mode: string): number => openSync(join(folder, name), mode);
  const files = [open('stdin', 'r'), open('stdout', 'w+'), open('stderr', 'w+')] as const;
  function filesVerdict(): EndingKind | undefined {
    if (fstatSync(files[1]).size > maxOutputBytes) return 'flood';
    return bytesIn(folder) > job.diskBytes ? 'disk' : undefined;
  }

  const [program, ...args] = job.command;
  const temporary = { TMPDIR: folder, TMP: folder, TEMP: folder };
  const env = { ...process.env, ...temporary, ...job.environment };
  const child = spawn(program, args, { stdio: [...files], env, detached: !isWindows, cwd });
  const end = (): void => kill(child);
  // A group of its own does not get the terminal's signals.
  process.prependListener('exit', end);
  const watching = new AbortController();
  let metLimit: EndingKind | undefined;
  void watch(child.pid ?? 0, job, filesVerdict, watching.signal).then((verdict) => {
    metLimit = verdict;
    if (verdict) end();
  });
  try {
    const [status, signal] = await once(child, 'exit');
    const wasInterrupted = interruptions.includes(signal ?? status);
    const ending = status === 0 ? 'ended' : wasInterrupted ? 'unjudged' : 'crashed';
    return {
      verdict: metLimit ?? filesVerdict() ?? (signal === 'SIGXFSZ' ? 'disk' : ending),
      badEnd: signal ?? `exit status ${status}`,
      output: read(files[1], 0, maxOutputBytes + 1).toString(),
      error: errorsIn(files[2], job.keptErrorBytes),
    };
  } finally {
    watching.abort();
    process.off('exit', end);
    end();
    for (const file of files) closeSync(file);
  }
}
