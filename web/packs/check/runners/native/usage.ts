// What a running program and its children have used so far.
import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { promisify } from 'node:util';

export interface Usage {
  cpuSeconds: number;
  memoryBytes: number;
  /** To any disk. Only Linux tells. */
  writtenBytes: number;
  /** Whether some thread runs, or waits for a processor or a disk. Windows does not tell. */
  isAwake: boolean;
}

export interface Gauge {
  everyMilliseconds: number;
  /** Gives nothing if the system does not say. */
  read(): Promise<Usage | undefined>;
}

function total(parts: Usage[]): Usage | undefined {
  if (parts.length === 0) return undefined;
  return parts.reduce((sum, part) => ({
    cpuSeconds: sum.cpuSeconds + part.cpuSeconds,
    memoryBytes: sum.memoryBytes + part.memoryBytes,
    writtenBytes: sum.writtenBytes + part.writtenBytes,
    isAwake: sum.isAwake || part.isAwake,
  }));
}

const isAwakeState = (state = ''): boolean => /^[RDU]/.test(state);

/** A process may end at any moment, and its files with it. */
function unlessGone<Result>(read: () => Result, otherwise: Result): Result {
  try {
    return read();
  } catch {
    return otherwise;
  }
}

const procFile = (path: string): string =>
  unlessGone(() => readFileSync(`/proc/${path}`, 'utf8'), '');

/** The fields of a `stat` file from the third on, which is the state. */
const statOf = (path: string): string[] =>
  procFile(`${path}/stat`).replace(/.*\) /s, '').split(' ');

const ticksPerSecond = 100;

function linuxUsage(pid: string, stat: string[]): Usage {
  const facts = procFile(`${pid}/status`) + procFile(`${pid}/io`);
  const fact = (name: string): number =>
    Number(new RegExp(`^${name}:\\s*(\\d+)`, 'm').exec(facts)?.[1] ?? 0);
  const threads = unlessGone(() => readdirSync(`/proc/${pid}/task`), []);
  return {
    // In the program and in the kernel, its own and that of the children that have ended.
    cpuSeconds: stat.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks), 0) / ticksPerSecond,
    memoryBytes: fact('VmRSS') * 1024,
    writtenBytes: fact('write_bytes') - fact('cancelled_write_bytes'),
    isAwake: threads.some((thread) => isAwakeState(statOf(`${pid}/task/${thread}`)[0])),
  };
}

function linuxGauge(group: number): Gauge {
  const strangers = new Set<string>();
  function usageOf(name: string): Usage[] {
    if (strangers.has(name)) return [];
    const stat = /^\d/.test(name) ? statOf(name) : [];
    if (Number(stat[2]) === group) return [linuxUsage(name, stat)];
    // A child is in its parent's group from its start.
    strangers.add(name);
    return [];
  }
  const read = async (): Promise<Usage | undefined> =>
    total(unlessGone(() => readdirSync('/proc'), []).flatMap(usageOf));
  return { everyMilliseconds: 20, read };
}

/**
 * Each prints a line for each process: its id, its parent's, its memory in KB, its time and its state.
 * Windows has no state, and adds when the process began, in milliseconds.
 */
const posixListing = [
  'ps',
  '-A',
  ...['pid', 'ppid', 'rss', 'time', 'stat'].map((key) => `-o${key}=`),
];
const windowsListing = [
  ...['powershell', '-NoProfile', '-NonInteractive', '-Command'],
  'Get-WmiObject Win32_Process | ? { $_.CreationDate } | % { ($_.ProcessId, $_.ParentProcessId, ' +
    "[long]($_.WorkingSetSize / 1024), (($_.UserModeTime + $_.KernelModeTime) / 1e7), '-', " +
    "[long]($_.ConvertToDateTime($_.CreationDate).ToFileTimeUtc() / 1e4)) -join ' ' }",
];

/** Of the process `root` and those below it, in such a listing. */
export function usageIn(listing: string, root: number): Usage | undefined {
  const rows = listing.split('\n').map((line) => line.trim().split(/\s+/));
  const birthOf = (row: string[]): number => Number(row[5] ?? 0);
  const family = new Set(rows.filter(([pid]) => Number(pid) === root));
  for (const parent of family) {
    // Windows gives a dead parent's id to a new process, which its older orphans then seem to belong to.
    const isChild = (row: string[]): boolean =>
      row[1] === parent[0] && birthOf(row) >= birthOf(parent);
    for (const row of rows.filter(isChild)) family.add(row);
  }
  return total(
    [...family].map(([, , kilobytes, time = '', state]) => ({
      cpuSeconds: time
        .split(':')
        .reduce((sum, part) => 60 * sum + Number(part.replace(',', '.')), 0),
      memoryBytes: Number(kilobytes) * 1024,
      writtenBytes: 0,
      isAwake: isAwakeState(state),
    })),
  );
}

/** `pid` leads a process group, where there are such. */
export function gaugeOf(pid: number): Gauge {
  if (process.platform === 'linux') return linuxGauge(pid);
  const isWindows = process.platform === 'win32';
  const [program = '', ...args] = isWindows ? windowsListing : posixListing;
  return {
    // PowerShell takes a good part of a second to start, so a quick run is not looked at.
    everyMilliseconds: isWindows ? 300 : 50,
    read: () =>
      promisify(execFile)(program, args).then(
        ({ stdout }) => usageIn(stdout, pid),
        () => undefined,
      ),
  };
}
