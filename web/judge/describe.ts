// A report in words, which the page and the command line only lay out.
import type { Language } from '../i18n/language.js';
import type { Group, Report, Verdict } from './judge.js';
import { describeMistake } from './mistakes.js';
import { type ReportWords, reportWords } from './report-words.js';

const maxShownLines = 12;
const maxShownCharacters = 600;

export interface Description {
  groups: { name: string; scope: string; points: string; result: string; isPassed: boolean }[];
  mistakes: string[];
  failure?: { heading: string; texts: [label: string, text: string][] };
  conditions: string;
}

/** Short, and with the characters spelled out that cannot be seen or would steer a terminal. */
function shown(text: string): string {
  const whole = text.replaceAll('\r\n', '\n').trimEnd();
  const start = whole.slice(0, maxShownCharacters).split('\n', maxShownLines).join('\n');
  const spelled = (character: string): string => `\\u{${character.codePointAt(0)?.toString(16)}}`;
  return start.replace(/[^\P{C}\n\t]|[^\P{Z} ]/gu, spelled) + (start === whole ? '' : '…');
}

/** As "tests 2–5, 8". */
function listed(numbers: number[], say: ReportWords): string {
  const marks = numbers.map((number) => {
    if (!numbers.includes(number - 1)) return `, ${number}`;
    return numbers.includes(number + 1) ? '' : `–${number}`;
  });
  return (numbers.length > 1 ? say.tests : say.test) + marks.join('').slice(1);
}

function testsOf({ first, last }: Group): number[] {
  return Array.from({ length: last - first + 1 }, (_, i) => first + i);
}

export function scopeOf(group: Group, say: ReportWords): string {
  return `${listed(testsOf(group), say)}; ${group.limits || say.samples}`;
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
      listed(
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
        points: `${isPassed ? group.points : 0}/${group.points}`,
        result: isPassed ? say.verdicts.passed : failuresIn(group) || say.needsEarlier,
        isPassed,
      };
    }),
    mistakes: report.mistakes.map((id) => describeMistake(report.problem, id, language)),
    conditions: `${seconds === undefined ? say.untimed : say.timeLimit(seconds)} ${say.seed}: ${report.seed}.`,
  };
  if (failure) {
    const { input, output, verdict, error } = failure.run;
    const texts: [string, string][] = [
      [say.input, input],
      [say.output, output],
      [say.answer, failure.answer],
    ];
    if (error) texts.push([say.error, error]);
    description.failure = {
      heading: `${report.points < report.maxPoints ? say.failing : say.failingUntested}: ${nameOf(verdict)}`,
      texts: texts.map(([label, text]) => [label, shown(text) || say.nothing]),
    };
  }
  return description;
}
