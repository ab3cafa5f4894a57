import type { Engine } from '../../engine/engine.js';
import type { Language } from '../../i18n/language.js';
import { describeCauses } from '../../judge/causes.js';
import { checkSolution } from '../../judge/check-solution.js';
import { describeDoubt, describeReport, whoRefused } from '../../judge/describe.js';
import type { Judge, Report, Verdict } from '../../judge/judge.js';
import { reportWords } from '../../judge/report-words.js';
import type { Finding, NotCompiled } from '../../judge/runner.js';
import { formatFragment } from '../../keys/link.js';
import { CommandRunner } from '../../runners/native/command-runner.js';
import { compile } from '../../runners/native/compile.js';
import type { Command } from '../../runners/native/execute.js';
import { ProgressLine } from './progress-line.js';
import { readInput } from './solve.js';

/** The package's own copy of the page, which needs no server. */
const page = new URL(/* @vite-ignore */ '../site/circlework.html', import.meta.url);

function printed(report: Report, language: Language): string {
  const say = reportWords[language];
  const { groups, causes, doubt, failure, conditions } = describeReport(report, language);
  const paragraphs = [
    conditions,
    groups
      .map(({ name, scope, points, result }) => `${name} (${scope}): ${points}, ${result}`)
      .join('\n'),
    ...causes.map(({ text }) => text),
    ...(doubt ? [doubt] : []),
  ];
  if (failure && report.failure) {
    const texts = [...failure.texts, ...failure.errors].map(
      ([label, text]) => `${label}:\n${text.replace(/^/gm, '    ')}`,
    );
    const keys = { problem: report.problem, ...report.failure.link };
    const link = `${say.play}: ${page}${formatFragment(Object.entries(keys))}`;
    paragraphs.push([failure.heading, ...texts, ...failure.way, link].join('\n'));
  }
  return paragraphs.join('\n\n');
}

export interface Settings {
  seconds: number;
  language: Language;
}

interface Outcome {
  /** Null where a failure would prove nothing. */
  score: number | null;
  /** Why there is none. */
  doubt: string | undefined;
  /** That of the first test that failed. Missing if the program did not compile. */
  verdict?: Verdict;
  causes: Finding[];
  failure: { input: string; output: string; answer: string } | null;
  text: string;
}

function outcomeOfRefusal({ errors, findings, doubt }: NotCompiled, language: Language): Outcome {
  const says = errors && `${whoRefused(findings, language)}:\n${errors}`;
  const causes = findings.map(({ [language]: cause }) => ({
    ...cause,
    text: [cause.text, says].filter(Boolean).join('\n'),
  }));
  const why = doubt && describeDoubt(doubt, language);
  const text = [causes[0]?.text ?? says, why].filter(Boolean).join('\n\n');
  return { score: doubt ? null : 0, doubt: why, causes, failure: null, text };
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
  if ('errors' in program) return outcomeOfRefusal(program, language);
  const runner = new CommandRunner(program, judge.maxOutputBytes);
  const line = new ProgressLine(process.stderr);
  const checking = checkSolution(judge, runner, seconds, (share) => line.show(share));
  const report = await checking.finally(() => line.clear());
  const { failure, compilerErrors: errors, located, doubt } = report;
  if (errors !== undefined) {
    const findings = located.map(({ finding }) => finding);
    return outcomeOfRefusal({ errors, findings, doubt }, language);
  }
  return {
    score: report.isSettled ? report.points : null,
    doubt: describeReport(report, language).doubt,
    verdict: report.verdicts.find((verdict) => verdict !== 'passed') ?? 'passed',
    causes: describeCauses(report, language),
    failure: failure
      ? { input: failure.run.input, output: failure.run.output, answer: failure.answer }
      : null,
    text: printed(report, language),
  };
}

/** Prints the report on a source file or a command, and returns the exit status. */
export async function judgeSolution(
  engine: Engine,
  judge: Judge,
  solution: string | Command,
  settings: Settings,
  asJson: boolean,
): Promise<number> {
  const { score, doubt, causes, failure, text } = await outcomeOf(
    engine,
    judge,
    solution,
    settings,
  );
  const { problem, seed, maxPoints: max } = judge;
  const json = JSON.stringify({
    problem,
    seed: String(seed),
    score,
    max,
    causes,
    failure,
    unjudged: doubt,
  });
  // Scripts read the last line, so it is the same in every language.
  process.stdout.write(
    asJson ? `${json}\n` : `${text}\n\nscore: ${score === null ? 'none' : `${score}/${max}`}\n`,
  );
  if (score === null) return 2;
  return score === max ? 0 : 1;
}
