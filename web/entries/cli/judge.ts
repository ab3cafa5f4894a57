import type { Language } from '../../core/i18n/language.js';
import { formatFragment } from '../../core/keys/link.js';
import { checkSolution } from '../../packs/check/judging/check-solution.js';
import { describeReport } from '../../packs/check/judging/describe.js';
import type { Judge, Report } from '../../packs/check/judging/judge.js';
import { baseOf } from '../../packs/check/judging/posed.js';
import { reportWords } from '../../packs/check/judging/report-words.js';
import type { NotCompiled } from '../../packs/check/judging/runner.js';
import { dialectOfFile, sourceOf } from '../../packs/check/judging/source-files.js';
import { CommandRunner, type Program } from '../../packs/check/runners/native/command-runner.js';
import { compile } from '../../packs/check/runners/native/compile.js';
import type { Command } from '../../packs/check/runners/native/execute.js';
import { compilerText, markOfReport } from '../../packs/classroom/handin/program-mark.js';
import type { JudgeEngine } from '../../packs/judge/engine.js';
import { ProgressLine } from './progress-line.js';
import { readInput } from './solve.js';

/** The package's own copy of the page, which needs no server. This code is built into dist/lib/shared. */
const page = new URL(/* @vite-ignore */ '../../site/circlework.html', import.meta.url);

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
    const keys = { problem: baseOf(report.problem), ...report.failure.link };
    const link = `${say.play}: ${page}${formatFragment(Object.entries(keys))}`;
    paragraphs.push(
      [
        failure.heading,
        ...texts,
        ...(failure.difference ? [failure.difference] : []),
        ...failure.way,
        link,
      ].join('\n'),
    );
  }
  return paragraphs.join('\n\n');
}

export interface Settings {
  /** For each test. The problem's own, if there is none. */
  seconds: number | undefined;
  language: Language;
}

export async function reportOn(
  judge: Judge,
  program: Program | NotCompiled,
  { seconds = judge.suite.seconds }: Settings,
  progress: (share: number) => void = () => {},
): Promise<Report> {
  if ('errors' in program) return judge.reportRefusal(program, seconds);
  return checkSolution(judge, new CommandRunner(program, judge.outputLimit), seconds, progress);
}

async function compileFile(engine: JudgeEngine, path: string): Promise<Program | NotCompiled> {
  const writtenIn = dialectOfFile(path);
  if (!writtenIn) throw new Error(`${path} is not one of .py, .cpp, .pas, .java`);
  const bytes = await readInput(path, engine.maxTextBytes);
  return compile(sourceOf(engine, bytes, writtenIn), bytes).catch((error: Error) => {
    throw new Error(`cannot judge ${path}: ${error.message}`);
  });
}

/** Prints the report on a source file or a command, and returns the exit status. */
export async function judgeSolution(
  engine: JudgeEngine,
  judge: Judge,
  solution: string | Command,
  settings: Settings,
  asJson: boolean,
): Promise<number> {
  const { language } = settings;
  const program =
    typeof solution === 'string' ? await compileFile(engine, solution) : { command: solution };
  const line = new ProgressLine(process.stderr);
  const report = await reportOn(judge, program, settings, (share) => line.show(share)).finally(() =>
    line.clear(),
  );
  const { score, doubt, causes, failure } = markOfReport(report, language);
  const refusal = [causes[0]?.text ?? compilerText(report, language), doubt].filter(Boolean);
  const text =
    report.compilerErrors === undefined ? printed(report, language) : refusal.join('\n\n');
  const { problem, seed, maxPoints: max } = judge;
  const json = JSON.stringify({
    problem: baseOf(problem),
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
