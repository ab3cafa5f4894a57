// How each dialect is built and run. zip/run.sh and zip/run.bat do the same.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Source } from '../../judging/runner.js';
import { clangWarnings, gccWarnings } from '../checked/flags.js';
import { followFiles } from '../follow/files.js';
import allHeaders from '../gnu/bits/stdc++.h?raw';
import type { Compiler } from '../refusal.js';
import {
  gccFlags,
  gccStandards,
  javaFlags,
  olderStandard,
  pascalFlags,
  pascalModes,
  sourceName,
  stackBytes,
} from '../rules.js';
import javaAsUtf8 from '../text/AsUtf8.java?raw';
import pythonAsUtf8 from '../text/as_utf8.py?raw';
import { rebuildCpp, rebuildPascal } from './checked-build.js';
import type { Program } from './command-runner.js';
import { isWindows } from './execute.js';
import { scratchFolder } from './scratch.js';
import { askTool, firstWorking, runTool } from './tools.js';

export interface Recipe {
  compiler: Compiler;
  fileName: string;
  /** What to write there, if not the file as it was saved. */
  text?: string;
  /** Tried in turn: a dialect that suits most programs, then one for those that it refuses. */
  builds: string[][];
  /** After the build with these arguments. */
  program(args: string[]): Program;
}

interface Toolchain {
  /** The first that is installed is used. */
  tools: string[];
  versionFlag: string;
  recipe(tool: string, folder: string, saved: Uint8Array): Promise<Recipe>;
}

const executable = isWindows ? 'solution.exe' : 'solution';

const stackFlags: Record<string, string[]> = {
  win32: [`-Wl,--stack,${stackBytes}`],
  darwin: [`-Wl,-stack_size,${stackBytes.toString(16)}`],
};
const linkedStack = stackFlags[process.platform] ?? [];

async function cppRecipe(tool: string, folder: string): Promise<Recipe> {
  mkdirSync(join(folder, 'gnu/bits'), { recursive: true });
  writeFileSync(join(folder, 'gnu/bits/stdc++.h'), allHeaders);
  const newest = await firstWorking(gccStandards, (name) => [
    tool,
    `-std=${name}`,
    '-E',
    '-xc++',
    '-',
  ]);
  const isLater = gccStandards.indexOf(newest ?? '') < gccStandards.indexOf(olderStandard);
  const standards = [newest ?? [], isLater ? olderStandard : []].flat();
  const lastArguments = [sourceName, '-o', executable, ...linkedStack];
  // On a Mac, g++ is another name for Clang.
  const isClang = /clang/.test((await askTool(tool, '--version')) ?? '');
  const warnings = isClang ? clangWarnings : gccWarnings;
  return {
    compiler: isClang ? 'clang++' : 'g++',
    fileName: sourceName,
    builds: standards.map((name) => [...gccFlags, `-std=${name}`, ...warnings, ...lastArguments]),
    program: (args) => ({
      command: [join(folder, executable)],
      rebuild: (fill) =>
        rebuildCpp(
          folder,
          args.slice(0, -lastArguments.length - warnings.length),
          linkedStack,
          fill,
        ),
    }),
  };
}

/** Writes the recorder, and returns the line of Python that starts it. */
function writeRecorder(folder: string): string {
  mkdirSync(join(folder, 'follow'), { recursive: true });
  for (const [name, text] of followFiles) writeFileSync(join(folder, 'follow', name), text);
  return 'import sys; sys.path[0] = sys.argv.pop(1); import follow; follow.main(*sys.argv[1:])';
}

async function pythonRecipe(tool: string, folder: string): Promise<Recipe> {
  // A launcher such as pyenv's would spend the program's time on each test.
  const real = await askTool(tool, '-X', 'utf8', '-c', 'import sys; print(sys.executable)');
  const fileName = 'solution.py';
  const python = [real?.trim() || tool, '-X', 'utf8'] as const;
  const path = join(folder, fileName);
  return {
    compiler: 'python',
    fileName,
    builds: [['-c', pythonAsUtf8]],
    program: () => ({
      command: [...python, path],
      recording: (request) => [...python, '-c', writeRecorder(folder), folder, path, request],
    }),
  };
}

async function pascalRecipe(_: string, folder: string): Promise<Recipe> {
  const fileName = 'solution.pas';
  return {
    compiler: 'fpc',
    fileName,
    builds: pascalModes.map((mode) => [`-M${mode}`, ...pascalFlags, fileName]),
    program: (args) => ({
      command: [join(folder, executable)],
      rebuild: (fill) => rebuildPascal(folder, args, fill),
    }),
  };
}

/** The compiler insists that the file has its name. */
function publicClass(source: string): string | undefined {
  let code = source.replace(/\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/g, ' ');
  const body = /\{[^{}]*\}/g;
  while (code.search(body) >= 0) code = code.replace(body, ' ');
  return /\bpublic\s+(?:\w+\s+)?class\s+([\p{L}\d_$]+)/u.exec(code)?.[1];
}

/** The class that has `main`, with its package. The public one, if several do. */
function mainClass(folder: string, own: string): string {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.class'))
    .filter((path) => readFileSync(join(folder, path)).includes('\x01\x00\x04main'))
    .map((path) => path.slice(0, -'.class'.length).replace(/[\\/]/g, '.'));
  return names.find((name) => `.${name}`.endsWith(`.${own}`)) ?? names[0] ?? own;
}

/** The folder of AsUtf8.class. It is compiled once, however many files are marked. */
let javaHelper: Promise<string> | undefined;

async function compileJavaHelper(): Promise<string> {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'AsUtf8.java'), javaAsUtf8);
  await runTool(['javac', 'AsUtf8.java'], folder);
  return folder;
}

async function javaRecipe(_: string, folder: string, saved: Uint8Array): Promise<Recipe> {
  javaHelper ??= compileJavaHelper();
  writeFileSync(join(folder, 'saved'), saved);
  await runTool(['java', '-cp', await javaHelper, 'AsUtf8', 'saved'], folder);
  const text = readFileSync(join(folder, 'saved'), 'utf8');
  const name = publicClass(text) ?? 'Main';
  return {
    compiler: 'javac',
    fileName: `${name}.java`,
    text,
    builds: [['-encoding', 'UTF-8', '-d', '.', `${name}.java`]],
    program: () => ({ command: ['java', ...javaFlags, '-cp', folder, mainClass(folder, name)] }),
  };
}

export const toolchains: Record<Source['writtenIn'], Toolchain> = {
  python: {
    tools: ['python3', 'python', 'py'],
    versionFlag: '--version',
    recipe: pythonRecipe,
  },
  cpp: {
    tools: ['g++', 'clang++'],
    versionFlag: '--version',
    recipe: cppRecipe,
  },
  pascal: { tools: ['fpc'], versionFlag: '-iV', recipe: pascalRecipe },
  java: { tools: ['javac'], versionFlag: '-version', recipe: javaRecipe },
};
