import type { Language } from '../../i18n/language.js';
import { checkSolution } from '../../judge/check-solution.js';
import { describeReport } from '../../judge/describe.js';
import type { Judge, Report } from '../../judge/judge.js';
import { reportWords } from '../../judge/report-words.js';
import { formatFragment } from '../../keys/link.js';
import { CommandRunner } from './command-runner.js';
import { ProgressLine } from './progress-line.js';

/** The package's own copy of the page, which needs no server. */
const page = new URL(/* @vite-ignore */ '../site/circlework.html', import.meta.url);

function printed(report: Report, language: Language): string {
  const say = reportWords[language];
  const { groups, mistakes, failure, conditions } = describeReport(report, language);
  const paragraphs = [
    conditions,
    groups
      .map(({ name, scope, points, result }) => `${name} (${scope}): ${points}, ${result}`)
      .join('\n'),
    ...mistakes.map((mistake) => `${say.fits} ${mistake}`),
  ];
  if (failure && report.failure) {
    const texts = failure.texts.map(([label, text]) => `${label}:\n${text.replace(/^/gm, '    ')}`);
    const keys = { problem: report.problem, ...report.failure.link };
    const link = `${say.play}: ${page}${formatFragment(Object.entries(keys))}`;
    paragraphs.push([failure.heading, ...texts, link].join('\n'));
  }
  // Scripts read the last line, so it is the same in every language.
  return `${paragraphs.join('\n\n')}\n\nscore: ${report.points}/${report.maxPoints}\n`;
}

/** Prints the report, and returns whether the command got full marks. */
export async function judgeCommand(
  judge: Judge,
  command: [program: string, ...args: string[]],
  seconds: number,
  language: Language,
): Promise<boolean> {
  const runner = new CommandRunner(command, judge.maxOutputBytes);
  const line = new ProgressLine(process.stderr);
  const checking = checkSolution(judge, runner, seconds, (share) => line.show(share));
  const report = await checking.finally(() => line.clear());
  process.stdout.write(printed(report, language));
  return report.points === report.maxPoints;
}
