#!/usr/bin/env node
import { createReadStream } from 'node:fs';
import { parseArgs } from 'node:util';
import { version } from '../../package.json';
import { startEngine } from '../core/engine.js';
import { CircleworkError } from '../core/errors.js';
import { compileCore } from '../core/wasm.js';
import { describeFailure } from '../i18n/failure.js';
import { pickLanguage } from '../i18n/language.js';
import { ProgressLine } from './progress-line.js';

const help = `Usage: circlework solve PROBLEM [FILE]

Reads a judge's input from FILE, or from standard input, and prints the answer.

Problems and their input:
  wheel      n k s
  cinema     a b t, or: periods=3,7,9 offsets=0,1,2 t=10
  sweets     the number of tests, then for each n k and a string of 0 and 1;
             or: n=10^18 k=3 liked=4-6,9
  josephus   n k

Numbers go up to 2^64-1 and may be written like 10^18, 2.5e9 or 10^9+7.

Options:
  --lang en|ru    the language of errors in the input (default: the locale's)
  -h, --help      show this help
  -v, --version   show the version

Exit status: 0 done, 1 no solution, 2 bad or too large input, or bad usage.
`;

const options = {
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
  lang: { type: 'string' },
} as const;

/** Stops just past the limit, which is enough for the core to refuse an endless stream. */
async function readInput(file: string, maxBytes: number): Promise<Uint8Array> {
  if (file === '-' && process.stdin.isTTY) {
    const keys = process.platform === 'win32' ? 'Ctrl+Z and Enter' : 'Ctrl+D';
    process.stderr.write(`Type the input, then ${keys}.\n`);
  }
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > maxBytes) break;
    }
  } catch (error) {
    throw new Error(`cannot read ${file}: ${(error as Error).message}`);
  }
  return Buffer.concat(chunks);
}

async function solve(problem: string, file: string): Promise<string> {
  const engine = await startEngine(await compileCore());
  engine.requireProblem(problem); // before waiting for standard input
  const text = engine.decodeFile(await readInput(file, engine.maxTextBytes));
  const line = new ProgressLine(process.stderr);
  engine.supervision.progress = (share) => line.show(share);
  try {
    return engine.solve(problem, text);
  } finally {
    line.clear();
  }
}

function parse(): ReturnType<
  typeof parseArgs<{ options: typeof options; allowPositionals: true }>
> {
  try {
    return parseArgs({ options, allowPositionals: true });
  } catch (error) {
    throw usageError((error as Error).message.split('. ')[0] ?? '');
  }
}

function usageError(problem: string): Error {
  return new Error(`${problem}\n${help.slice(0, help.indexOf('\n'))}\nSee circlework --help.`);
}

async function main(): Promise<number> {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  let language = pickLanguage([LC_ALL || LC_MESSAGES || LANG]);
  try {
    const { values, positionals } = parse();
    if (values.help || values.version) {
      process.stdout.write(values.help ? help : `${version}\n`);
      return 0;
    }
    if (values.lang === 'en' || values.lang === 'ru') language = values.lang;
    else if (values.lang !== undefined) throw usageError('--lang is en or ru');
    const [command, problem, file = '-', extra] = positionals;
    if (command !== 'solve')
      throw usageError(command ? `unknown command ${command}` : 'no command');
    if (problem === undefined) throw usageError('solve needs a problem');
    if (extra !== undefined) throw usageError(`unexpected argument ${extra}`);
    process.stdout.write(await solve(problem, file));
    return 0;
  } catch (error) {
    const isOurs = error instanceof CircleworkError;
    const message = isOurs ? describeFailure(error, language) : (error as Error).message;
    process.stderr.write(`circlework: ${message}\n`);
    return isOurs && error.code === 'no-solution' ? 1 : 2;
  }
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit(0); // a reader such as `head` has seen enough
  process.stderr.write(`circlework: cannot write the answer: ${error.message}\n`);
  process.exit(2);
});
process.exitCode = await main();
