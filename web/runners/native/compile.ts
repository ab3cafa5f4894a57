// A source file made into a program, as a judge would make it.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { decodeFile } from '../../engine/decode.js';
import type { Engine } from '../../engine/engine.js';
import { shownStart } from '../../judge/shown.js';
import { sourceName } from '../checked/flags.js';
import { buildChecked } from './checked-build.js';
import { type Command, isWindows, type Program } from './command-runner.js';
import { scratchFolder } from './scratch.js';

const stackBytes = 2 ** 28;
/** The compiler takes no more. It matters on Windows alone. */
const maxPascalStackBytes = 67_107_839;
const compileSeconds = 120;
const executable = isWindows ? 'solution.exe' : 'solution';

interface Toolchain {
  /** The first that is installed is used. */
  tools: string[];
  versionFlag: string;
  fileName(source: string): string;
  /** Tried in turn: a dialect that suits most programs, then one for those that it refuses. */
  builds(file: string): string[][];
  command(tool: string, folder: string, file: string): Command;
  /** Builds it again with checks, after the build with these arguments. Returns the program's path. */
  checked?(folder: string, args: string[]): string | undefined;
}

export interface CompileError {
  compiler: string;
  errors: string;
  line: number | undefined;
}

/** The compiler insists that the file has its name. */
function publicClass(source: string): string | undefined {
  let code = source.replace(/\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/g, ' ');
  const body = /\{[^{}]*\}/g;
  while (code.search(body) >= 0) code = code.replace(body, ' ');
  return /\bpublic\s+(?:\w+\s+)?class\s+([\p{L}\d_$]+)/u.exec(code)?.[1];
}

/** The class that has `main`, with its package. The public one, if several do. */
function mainClass(folder: string, file: string): string {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.class'))
    .filter((path) => readFileSync(join(folder, path)).includes('\x01\x00\x04main'))
    .map((path) => path.slice(0, -'.class'.length).replace(/[\\/]/g, '.'));
  const own = file.slice(0, -'.java'.length);
  return names.find((name) => `.${name}`.endsWith(`.${own}`)) ?? names[0] ?? own;
}

/** A launcher such as pyenv's would spend the program's time on each test. */
function realPython(launcher: string): string {
  const args = ['-X', 'utf8', '-c', 'import sys; print(sys.executable)'];
  return spawnSync(launcher, args, { encoding: 'utf8' }).stdout.trim() || launcher;
}

const stackFlags: Record<string, string[]> = {
  win32: [`-Wl,--stack,${stackBytes}`],
  darwin: [`-Wl,-stack_size,${stackBytes.toString(16)}`],
};
const linkedStack = stackFlags[process.platform] ?? [];

const toolchains: Record<string, Toolchain> = {
  '.py': {
    tools: ['python3', 'python', 'py'],
    versionFlag: '--version',
    fileName: () => 'solution.py',
    builds: () => [],
    command: (tool, folder, file) => [realPython(tool), '-X', 'utf8', join(folder, file)],
  },
  '.cpp': {
    tools: ['g++', 'clang++'],
    versionFlag: '--version',
    fileName: () => sourceName,
    builds: (file) =>
      ['gnu++20', 'gnu++14'].map((standard) => [
        ...['-O2', '-w', `-std=${standard}`, '-DONLINE_JUDGE', file, '-o', executable],
        ...linkedStack,
      ]),
    command: (_, folder) => [join(folder, executable)],
    checked: (folder, args) =>
      buildChecked(
        folder,
        args.filter((arg) => /^-(w|std|D)/.test(arg)),
        linkedStack,
      ),
  },
  '.pas': {
    tools: ['fpc'],
    versionFlag: '-iV',
    fileName: () => 'solution.pas',
    builds: (file) =>
      ['objfpc', 'fpc'].map((mode) => [
        ...['-O2', `-M${mode}`, '-Sghc', '-dONLINE_JUDGE', `-Cs${maxPascalStackBytes}`],
        ...['-gl', '-l-', '-v0', '-ve', file],
      ]),
    command: (_, folder) => [join(folder, executable)],
  },
  '.java': {
    tools: ['javac'],
    versionFlag: '-version',
    fileName: (source) => `${publicClass(source) ?? 'Main'}.java`,
    builds: (file) => [['-encoding', 'UTF-8', '-d', '.', file]],
    command: (_, folder, file) => [
      'java',
      ...[`-Xss${stackBytes}`, '-XX:+UseSerialGC', '-DONLINE_JUDGE=true'],
      ...['-cp', folder, mainClass(folder, file)],
    ],
  },
};

const toolchainOf = (path: string): Toolchain | undefined =>
  toolchains[extname(path).toLowerCase()];

/** A name with a space that is no file is more likely a whole command in one pair of quotes. */
export function isSourceFile(path: string): boolean {
  return toolchainOf(path) !== undefined && (!path.includes(' ') || existsSync(path));
}

/** On Linux the stack is the process's to set. Where 256 MB is not allowed, it gets all that is. */
function withStack(command: Command): Command {
  const script = `{ ulimit -s ${stackBytes / 1024} || ulimit -s "$(ulimit -H -s)"; } 2>/dev/null; exec "$@"`;
  return isWindows ? command : ['/bin/sh', '-c', script, 'sh', ...command];
}

function checkedOnce(build: () => string | undefined): Program['checked'] {
  let paths: [string | undefined] | undefined;
  return () => {
    paths ??= [build()];
    const [path] = paths;
    return path ? { command: withStack([path]), isApart: true, path } : undefined;
  };
}

/** Throws if the file cannot be read or its language is not installed. */
export async function compile(
  engine: Engine,
  path: string,
  bytes: Uint8Array,
): Promise<Program | CompileError> {
  const toolchain = toolchainOf(path);
  if (!toolchain) throw new Error(`${path} is not one of ${Object.keys(toolchains).join(', ')}`);
  const source = decodeFile(engine, bytes);
  const { tools, versionFlag } = toolchain;
  const tool = tools.find((name) => spawnSync(name, [versionFlag]).status === 0);
  if (!tool)
    throw new Error(
      `cannot judge ${path}: ${tools.join(' or ')} is not installed, or is not on PATH`,
    );

  const cwd = scratchFolder();
  const file = toolchain.fileName(source);
  writeFileSync(join(cwd, file), source);
  let errors: string | undefined;
  let checked: Program['checked'];
  for (const args of toolchain.builds(file)) {
    const { status, stdout, stderr, error } = spawnSync(tool, args, {
      cwd,
      encoding: 'utf8',
      timeout: compileSeconds * 1000,
    });
    errors = status === 0 ? undefined : (errors ?? (`${stdout}${stderr}` || String(error)));
    if (errors) continue;
    checked = checkedOnce(() => toolchain.checked?.(cwd, args));
    break;
  }
  if (!errors)
    return { command: withStack(toolchain.command(tool, cwd, file)), isApart: true, checked };
  const line = /\.(?:cpp|pas|java)[:(](\d+)/.exec(errors)?.[1];
  return { compiler: tool, errors: shownStart(errors), line: line ? Number(line) : undefined };
}
