// The commands that need a problem's tests: tests, judge and grade.
import type { Language } from '../../core/i18n/language.js';
import { defaultSeed, Judge } from '../../packs/check/judging/judge.js';
import { type Naming, namings } from '../../packs/check/judging/test-files.js';
import type { Command } from '../../packs/check/runners/native/execute.js';
import { startJudge } from '../../packs/judge/engine.js';
import { exportTests } from './export-tests.js';
import { grade } from './grade.js';
import { judgeSolution } from './judge.js';
import { problemNamed } from './link.js';
import { type Options, usageError } from './usage.js';

interface Order {
  command: string | undefined;
  problem: string;
  /** What `judge` runs, and what `grade` marks. */
  solution: string | Command | undefined;
  paths: string[];
}

const maxSeconds = 3600;

function readNaming(text = 'polygon'): Naming {
  if (Object.hasOwn(namings, text)) return text as Naming;
  throw usageError(`--names is one of ${Object.keys(namings).join(', ')}`);
}

function readSeconds(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  const seconds = /^[\d.]+$/.test(text) ? Number(text) : 0;
  if (seconds > 0 && seconds <= maxSeconds) return seconds;
  throw usageError(`--time-limit is a number of seconds up to ${maxSeconds}, such as 2 or 0.5`);
}

/** Returns the exit status. */
export async function runJudging(
  { command, problem, solution, paths }: Order,
  options: Options,
  language: Language,
): Promise<number> {
  const engine = await startJudge();
  const { id, seed = defaultSeed } = problemNamed(engine, problem);
  const judge = new Judge(engine, id, engine.readNumber('seed', options.seed ?? seed));
  const seconds = readSeconds(options['time-limit']);
  const settings = { seconds, language };
  if (command === 'judge' && solution)
    return judgeSolution(engine, judge, solution, settings, !!options.json);
  if (command === 'grade') {
    const delimiter = options.semicolons ? ';' : ',';
    const table = { file: options.out, delimiter, force: !!options.force } as const;
    return (await grade(engine, judge, paths, table, settings)) ? 0 : 1;
  }
  if (!options.out) throw usageError('tests needs --out DIR');
  const { out: folder, names, force = false } = options;
  exportTests(engine, judge, { folder, naming: readNaming(names), language, force });
  return 0;
}
