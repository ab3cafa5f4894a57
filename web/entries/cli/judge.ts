import type { Engine } from '../../engine/engine.js';
import type { Language } from '../../i18n/language.js';
import { describeCauses } from '../../judge/causes.js';
import { checkSolution } from '../../judge/check-solution.js';
import { describeReport } from '../../judge/describe.js';
import type { Judge, Report, Verdict } from '../../judge/judge.js';
import { reportWords } from '../../judge/report-words.js';
import type { Finding } from '../../judge/runner.js';
import { formatFragment } from '../../keys/link.js';
import { type Command, CommandRunner } from '../../runners/native/command-runner.js';
import { compile } from '../../runners/native/compile.js';
import { ProgressLine } from './progress-line.js';
import { readInput } from './solve.js';

/** The package's own copy of the page, which needs no server. */
const page = new URL(/* @vite-ignore */ '../site/circlework.html', import.meta.url);

function printed(report: Report, language: Language): string {
  const say = reportWords[language];
  const { groups, causes, failure, conditions } = describeReport(report, language);
  const paragraphs = [
    conditions,
    groups
      .map(({ name, scope, points, result }) => `${name} (${scope}): ${points}, ${result}`)
      .join('\n'),
    ...causes.map(({ text }) => text),
  ];
  if (failure && report.failure) {
    const texts = [...failure.texts, ...failure.errors].map(
      ([label, text]) => `${label}:\n${text.replace(/^/gm, '    ')}`,
    );
    const keys = { problem: report.problem, ...report.failure.link };
    const link = `${say.play}: ${page}${formatFragment(Object.entries(keys))}`;
    paragraphs.push([failure.heading, ...texts, link].join('\n'));
  }
  return paragraphs.join('\n\n');
}

export interface Settings {
  seconds: number;
  language: Language;
}

interface Outcome {
  score: number;
  /** That of the first test that failed. Missing if the program did not compile. */
  verdict?: Verdict;
  causes: Finding[];
  failure: { input: string; output: string; answer: string } | null;
  text: string;
}

export async function outcomeOf(
  engine: Engine,
  judge: Judge,
  solution: string | Command,
  { seconds, language }: Settings,
): Promise<Outcome> {
  const program =
    typeof solution === 'string'
      ? await compile(engine, solution, await readInput(solution, engine.maxTextBytes))
      : { command: solution };
  if ('errors' in program) {
    const text = `${reportWords[language].notCompiled(program.compiler)}\n${program.errors}`;
    return {
      score: 0,
      causes: [{ id: 'compile-error', text, line: program.line }],
      failure: null,
      text,
    };
  }
  const runner = new CommandRunner(program, judge.maxOutputBytes);
  const line = new ProgressLine(process.stderr);
  const checking = checkSolution(judge, runner, seconds, (share) => line.show(share));
  const report = await checking.finally(() => line.clear());
  const { failure } = report;
  return {
    score: report.points,
    verdict: report.verdicts.find((verdict) => verdict !== 'passed') ?? 'passed',
    causes: describeCauses(report, language),
    failure: failure
      ? { input: failure.run.input, output: failure.run.output, answer: failure.answer }
      : null,
    text: printed(report, language),
  };
}

/** Prints the report on a source file or a command, and returns whether it got full marks. */
export async function judgeSolution(
  engine: Engine,
  judge: Judge,
  solution: string | Command,
  settings: Settings,
  asJson: boolean,
): Promise<boolean> {
  const { score, causes, failure, text } = await outcomeOf(engine, judge, solution, settings);
  const { problem, seed, maxPoints: max } = judge;
  const json = JSON.stringify({ problem, seed: String(seed), score, max, causes, failure });
  // Scripts read the last line, so it is the same in every language.
  process.stdout.write(asJson ? `${json}\n` : `${text}\n\nscore: ${score}/${max}\n`);
  return score === max;
}
