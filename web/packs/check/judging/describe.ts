// A report in words, which the page and the command line only lay out.

import { filledIn } from '../../../core/i18n/failure.js';
import type { Language, Translated } from '../../../core/i18n/language.js';
import { listedTests, scopeOf, testsOf } from '../../../core/i18n/scoring.js';
import { describeCauses } from './causes.js';
import { doubtWords } from './doubt-words.js';
import type { Difference, Group, Report, Verdict } from './judge.js';
import { explainingOf } from './problems.js';
import { reportWords } from './report-words.js';
import type { Doubt, Finding } from './runner.js';
import { quoted } from './sentences.js';
import { shownStart, shownTrace } from './shown.js';

type Labelled = [label: string, text: string];

export interface Description {
  groups: { name: string; scope: string; points: string; result: string; isPassed: boolean }[];
  causes: Finding[];
  /** Why there is no score. */
  doubt: string | undefined;
  failure?: {
    heading: string;
    texts: Labelled[];
    difference: string | undefined;
    way: string[];
    errors: Labelled[];
  };
  conditions: string;
}

export function describeDoubt({ reason, detail }: Doubt, language: Language): string {
  return doubtWords[language][reason] + (detail ? ` (${shownStart(detail)})` : '');
}

export function describeDifference(
  difference: Difference | undefined,
  language: Language,
): string | undefined {
  if (!difference) return undefined;
  const { item, printed, right } = difference;
  const say = reportWords[language];
  const form = printed ? (right ? say.difference : say.goesOn) : say.endsEarly;
  return filledIn(form, { item: String(item), printed: quoted(printed, language), right });
}

/** The label of a refusal's own text. */
export function whoRefused(findings: Translated<Finding>[], language: Language): string {
  return reportWords[language][
    findings[0]?.en.id === 'syntax-error' ? 'pythonSays' : 'compilerSays'
  ];
}

export function describeReport(report: Report, language: Language): Description {
  const say = reportWords[language];
  const { verdicts, failure, seconds } = report;
  const nameOf = (verdict: Verdict): string =>
    verdict === 'time' && seconds === undefined ? say.stopped : say.verdicts[verdict];

  function failuresIn(group: Group): string {
    const kinds = new Set(verdicts.slice(group.first - 1, group.last));
    kinds.delete('passed');
    const testsWith = (kind: Verdict): string =>
      listedTests(
        testsOf(group).filter((test) => verdicts[test - 1] === kind),
        say,
      );
    return [...kinds].map((kind) => `${nameOf(kind)}: ${testsWith(kind)}`).join('; ');
  }

  const description: Description = {
    groups: report.groups.map((group, index) => {
      const isPassed = index < report.groupsPassed;
      return {
        name: `${say.group} ${index}`,
        scope: scopeOf(group, say),
        points: `${isPassed ? group.points : report.isSettled ? 0 : '?'}/${group.points}`,
        result: isPassed ? say.verdicts.passed : failuresIn(group) || say.needsEarlier,
        isPassed,
      };
    }),
    causes: describeCauses(report, language),
    doubt: report.doubt && !report.isSettled ? describeDoubt(report.doubt, language) : undefined,
    conditions: `${seconds === undefined ? say.untimed : say.timeLimit(seconds)} ${say.seed}: ${report.seed}.`,
  };
  if (failure) {
    const { input, output, verdict, error } = failure.run;
    const texts: Labelled[] = [
      [say.input, shownStart(input)],
      [say.output, shownStart(output)],
      [say.answer, shownStart(failure.answer)],
    ];
    const lists = explainingOf(report.problem).way[language];
    description.failure = {
      heading: `${report.points < report.maxPoints ? say.failing : say.failingUntested}: ${nameOf(verdict)}`,
      texts: texts.map(([label, text]) => [label, text || say.nothing]),
      difference: describeDifference(failure.difference, language),
      way: failure.way.map((list, i) => `${lists[i]}: ${list.join(', ') || say.nothing}.`),
      errors: error ? [[say.error, shownTrace(error)]] : [],
    };
  }
  return description;
}
