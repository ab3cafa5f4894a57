// The gist of a report, in words: what a table of marks has room for.
import type { Language, Translated } from '../../../core/i18n/language.js';
import type { Values } from '../../../core/problem/values.js';
import { describeCauses } from '../../check/judging/causes.js';
import { describeReport, whoRefused } from '../../check/judging/describe.js';
import type { Report } from '../../check/judging/judge.js';
import { reportWords } from '../../check/judging/report-words.js';
import type { Finding } from '../../check/judging/runner.js';
import { shownStart, visible } from '../../check/judging/shown.js';
import { markWords } from './words.js';

export interface ProgramMark {
  /** Null where a failure would prove nothing. */
  score: number | null;
  /** Why there is none. */
  doubt?: string | undefined;
  /** That of the first test that failed. */
  verdict: string;
  causes: Finding[];
  failure: {
    input: string;
    output: string;
    answer: string;
    difference?: string | undefined;
  } | null;
}

/** A mark as the page keeps it. */
export interface KeptMark extends Translated<ProgramMark> {
  /** The keys that draw the failing input. */
  link?: Values | undefined;
}

export function unmarked(doubt: string, language: Language): ProgramMark {
  return { score: null, doubt, verdict: markWords[language].notMarked, causes: [], failure: null };
}

/** The compiler's own text, with its label. Empty if the program compiled. */
export function compilerText({ compilerErrors, located }: Report, language: Language): string {
  const findings = located.map(({ finding }) => finding);
  return compilerErrors ? `${whoRefused(findings, language)}:\n${compilerErrors}` : '';
}

function verdictOf(report: Report, language: Language): string {
  const say = markWords[language];
  if (!report.isSettled) return say.notMarked;
  if (report.compilerErrors !== undefined)
    return report.located[0]?.finding.en.id === 'syntax-error' ? say.syntaxError : say.notCompiled;
  return reportWords[language].verdicts[
    report.verdicts.find((one) => one !== 'passed') ?? 'passed'
  ];
}

export function markOfReport(report: Report, language: Language): ProgramMark {
  const { failure } = report;
  const described = describeReport(report, language);
  const compilers = compilerText(report, language);
  return {
    score: report.isSettled ? report.points : null,
    doubt: described.doubt,
    verdict: verdictOf(report, language),
    causes: describeCauses(report, language).map((cause) =>
      compilers ? { ...cause, text: `${cause.text}\n${compilers}` } : cause,
    ),
    failure: failure
      ? {
          input: failure.run.input,
          output: failure.run.output,
          answer: failure.answer,
          difference: described.failure?.difference,
        }
      : null,
  };
}

/** Why it has no score or has lost points, on one line. */
export function remarkOn({ doubt, causes, failure }: ProgramMark, language: Language): string {
  const sentences = [doubt ?? [], causes.map(({ text }) => text)].flat().join(' ');
  const difference = failure?.difference ? `. ${failure.difference}` : '';
  const input = failure
    ? `${markWords[language].onInput}: ${shownStart(failure.input)}${difference}`
    : '';
  return visible(sentences || input)
    .replace(/\s+/g, ' ')
    .trim();
}
