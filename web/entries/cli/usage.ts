import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import '../problems.js';
import { has, problems } from '../../core/problem/catalogue.js';
import { dialectOfFile } from '../../packs/check/judging/source-files.js';
import { megabyte, programCaps } from '../../packs/check/runners/rules.js';

const memory = programCaps.memoryBytes / megabyte;
const disk = programCaps.diskBytes / megabyte;

const usage = `Usage: circlework solve PROBLEM [FILE]
       circlework tests PROBLEM --out DIR [--seed N] [--names polygon|ejudge|stepik] [--force]
       circlework judge PROBLEM [--seed N] [--time-limit SECONDS] [--json] SOURCE_FILE
       circlework judge PROBLEM [--seed N] [--time-limit SECONDS] [--json] [--] COMMAND...
       circlework grade PROBLEM PATH... [--out FILE] [--force] [--semicolons] [--seed N] [--time-limit SECONDS]`;

const inputs = problems.flatMap(({ id, usage }) =>
  [
    ...usage,
    ...(has({ id }, 'check')
      ? []
      : ['(it has tests only as a link to a problem that is set on it)']),
  ].map((line, i) => `  ${(i === 0 ? id : '').padEnd(10)} ${line}`),
);

export const help = `${usage}

solve   reads a judge's input from FILE, or from standard input, and prints the answer
tests   writes the problem's tests, their answers and a note of their groups
judge   compiles a .py, .cpp, .pas or .java file, or takes COMMAND as it is, runs it on
        the tests and shows why it goes wrong; the last line is the score, as in
        "score: 40/100", or "score: none". COMMAND gets no shell, and options go
        before it. A run may use ${memory} MB of memory and ${disk} MB of disk
grade   marks such files, text files with receipts, or folders and ZIPs of them, and
        writes a CSV table to FILE or to standard output. A receipt names its own
        problem. It is not a sandbox: the programs run with your rights

Problems and their input:
${inputs.join('\n')}

For tests, judge and grade, PROBLEM may also be the link to a teacher's own problem,
in quotes: 'problem=ring&rule=out&reads=n,steps&asks=order&bounds=n:1..100,steps:1..9'

Numbers go up to 2^64-1 and may be written like 10^18, 2.5e9 or 10^9+7.

Options:
  --seed N              which tests (default: the link's seed, or 1)
  --names STYLE         polygon: tests/01 and tests/01.a (default);
                        ejudge: 001.dat and 001.ans; stepik: 1 and 1.clue
  --force               overwrite grade's FILE, or files in DIR that are not tests
  --time-limit SECONDS  for each test (default: the problem's own)
  --json                print the score, the causes and a failing input as JSON
  --semicolons          between the table's cells, as a Russian Excel expects
  --lang en|ru          the language of reports and of errors in the input
                        (default: the locale's)
  -h, --help            show this help
  -v, --version         show the version

Exit status: 0 done, 1 no solution or less than full marks, 2 bad or too large
input, bad usage, or a program that could not be given a score.
`;

const options = {
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
  lang: { type: 'string' },
  out: { type: 'string' },
  seed: { type: 'string' },
  names: { type: 'string' },
  force: { type: 'boolean' },
  semicolons: { type: 'boolean' },
  json: { type: 'boolean' },
  'time-limit': { type: 'string' },
} as const;

export type Options = ReturnType<typeof parseArgs<{ options: typeof options }>>['values'];

export interface Arguments {
  options: Options;
  /** The other arguments before "--" or a command to judge, and all from there on. */
  words: string[];
  rest: string[];
}

export function usageError(problem: string): Error {
  return new Error(`${problem}\n${usage}\nSee circlework --help.`);
}

/** A name with a space that is no file is more likely a whole command in one pair of quotes. */
function isSourceFile(path: string): boolean {
  return dialectOfFile(path) !== undefined && (!path.includes(' ') || existsSync(path));
}

/** PowerShell drops "--", so the command to judge also starts at the word after the problem. */
function split(args: string[]): [ours: string[], rest: string[]] {
  const dashes = args.includes('--') ? args.indexOf('--') : args.length;
  const ours = args.slice(0, dashes);
  const { tokens } = parseArgs({ args: ours, options, strict: false, tokens: true });
  const [command, , program] = tokens.filter((token) => token.kind === 'positional');
  return command?.value === 'judge' && program && !isSourceFile(program.value)
    ? [args.slice(0, program.index), args.slice(program.index)]
    : [ours, args.slice(dashes + 1)];
}

export function readArguments(args: string[]): Arguments {
  try {
    const [ours, rest] = split(args);
    const parsed = parseArgs({ args: ours, options, allowPositionals: true });
    const late = rest.find((arg) => /^--(seed|time-limit|lang|json)(=|$)/.test(arg));
    if (late && !args.includes('--')) {
      process.stderr.write(
        `circlework: ${late} stands after the command, so it goes to ${rest[0]}.\n`,
      );
    }
    return { options: parsed.values, words: parsed.positionals, rest };
  } catch (error) {
    throw usageError((error as Error).message.split(/\.\s/)[0] ?? '');
  }
}
