import { parseArgs } from 'node:util';
import { problems } from '../../problems/index.js';

const usage = `Usage: circlework solve PROBLEM [FILE]
       circlework tests PROBLEM --out DIR [--seed N] [--names polygon|ejudge|stepik]
       circlework judge PROBLEM [--seed N] [--time-limit SECONDS] -- COMMAND...`;

const inputs = problems.flatMap(({ id, usage }) =>
  usage.map((line, i) => `  ${(i === 0 ? id : '').padEnd(10)} ${line}`),
);

export const help = `${usage}

solve   reads a judge's input from FILE, or from standard input, and prints the answer
tests   writes the problem's tests, their answers and a note of their groups
judge   runs COMMAND on the tests, without a shell, and shows where it goes wrong;
        the last line is the score, as in "score: 40/100"

Problems and their input:
${inputs.join('\n')}

Numbers go up to 2^64-1 and may be written like 10^18, 2.5e9 or 10^9+7.

Options:
  --seed N              which tests (default: 1)
  --names STYLE         polygon: tests/01 and tests/01.a (default);
                        ejudge: 001.dat and 001.ans; stepik: 1 and 1.clue
  --time-limit SECONDS  for each test (default: the problem's own)
  --lang en|ru          the language of reports and of errors in the input
                        (default: the locale's)
  -h, --help            show this help
  -v, --version         show the version

Exit status: 0 done, 1 no solution or less than full marks, 2 bad or too large
input, or bad usage.
`;

const options = {
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
  lang: { type: 'string' },
  out: { type: 'string' },
  seed: { type: 'string' },
  names: { type: 'string' },
  'time-limit': { type: 'string' },
} as const;

export type Options = ReturnType<typeof parseArgs<{ options: typeof options }>>['values'];

export interface Arguments {
  options: Options;
  /** The other arguments before "--", and all those after it. */
  words: string[];
  rest: string[];
}

export function usageError(problem: string): Error {
  return new Error(`${problem}\n${usage}\nSee circlework --help.`);
}

export function readArguments(args: string[]): Arguments {
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  try {
    const parsed = parseArgs({ args: args.slice(0, end), options, allowPositionals: true });
    return { options: parsed.values, words: parsed.positionals, rest: args.slice(end + 1) };
  } catch (error) {
    throw usageError((error as Error).message.split(/\.\s/)[0] ?? '');
  }
}
