#!/usr/bin/env node
import { version } from '../../../package.json';
import { startEngine } from '../../core/engine/engine.js';
import { CircleworkError } from '../../core/engine/errors.js';
import { compileCore } from '../../core/engine/wasm.js';
import { describeFailure } from '../../core/i18n/failure.js';
import { type Language, pickLanguage } from '../../core/i18n/language.js';
import { solve } from './solve.js';
import { type Arguments, help, readArguments, usageError } from './usage.js';

const optionsOf = new Map([
  ['solve', ['lang']],
  ['tests', ['lang', 'seed', 'out', 'names', 'force']],
  ['judge', ['lang', 'seed', 'time-limit', 'json']],
  ['grade', ['lang', 'seed', 'time-limit', 'out', 'semicolons', 'force']],
]);

/** Returns the exit status. */
async function run({ options, words, rest }: Arguments, language: Language): Promise<number> {
  const [command, problem, ...more] = words[0] === 'judge' ? words : [...words, ...rest];
  const allowed = optionsOf.get(command ?? '');
  if (!allowed) throw usageError(command ? `unknown command ${command}` : 'no command');
  const stray = Object.keys(options).find((option) => !allowed.includes(option));
  if (stray) throw usageError(`${command} has no option --${stray}`);
  if (problem === undefined) throw usageError(`${command} needs a problem`);
  const [program, ...args] = rest;
  const solution = program ? ([program, ...args] as const) : more[0];
  if (command === 'judge' && !solution)
    throw usageError('judge needs a command to run, or a source file');
  const extra = more[command === 'tests' || (command === 'judge' && program) ? 0 : 1];
  if (command === 'grade' && more.length === 0) throw usageError('grade needs a file or a folder');
  if (command !== 'grade' && extra !== undefined) throw usageError(`unexpected argument ${extra}`);

  if (command === 'solve') {
    const core = await startEngine(await compileCore());
    process.stdout.write(await solve(core, problem, more[0] ?? '-'));
    return 0;
  }
  // Only now, so that `solve` does not wait for the judge to be read.
  const { runJudging } = await import('./judging.js');
  return runJudging({ command, problem, solution, paths: more }, options, language);
}

async function main(): Promise<number> {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  let language = pickLanguage([LC_ALL || LC_MESSAGES || LANG]);
  try {
    const args = readArguments(process.argv.slice(2));
    const { options } = args;
    if (options.help || options.version) {
      process.stdout.write(options.help ? help : `${version}\n`);
      return 0;
    }
    if (options.lang === 'en' || options.lang === 'ru') language = options.lang;
    else if (options.lang !== undefined) throw usageError('--lang is en or ru');
    return await run(args, language);
  } catch (error) {
    const isOurs = error instanceof CircleworkError;
    const message = isOurs ? describeFailure(error, language) : (error as Error).message;
    process.stderr.write(`circlework: ${message}\n`);
    return isOurs && error.code === 'no-solution' ? 1 : 2;
  }
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return; // a reader such as `head` has seen enough; the status stands
  process.stderr.write(`circlework: cannot write the answer: ${error.message}\n`);
  process.exit(2);
});
process.stderr.on('error', () => {}); // there is nowhere left to say it
process.exitCode = await main();
