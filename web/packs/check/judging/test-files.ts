import type { Language } from '../../../core/i18n/language.js';
import { scopeOf } from '../../../core/i18n/scoring.js';
import type { JudgeEngine } from '../../judge/engine.js';
import { Judge } from './judge.js';
import { isJudgedId } from './posed.js';
import { reportWords } from './report-words.js';

/** Text by path. */
export type Files = Map<string, string>;

export const padded = (number: number, width: number): string =>
  String(number).padStart(width, '0');

/** The paths of a test's input and answer, by the judge that names them so. */
export const namings = {
  polygon: (test) => [`tests/${padded(test, 2)}`, `tests/${padded(test, 2)}.a`],
  ejudge: (test) => [`${padded(test, 3)}.dat`, `${padded(test, 3)}.ans`],
  stepik: (test) => [`${test}`, `${test}.clue`],
} satisfies Record<string, (test: number) => [input: string, answer: string]>;

export type Naming = keyof typeof namings;

export const notePath = 'groups.txt';

function groupsNote({ problem, seed, suite }: Judge, language: Language): string {
  const say = reportWords[language];
  const groups = suite.groups.map(
    (group, index) =>
      `${say.group} ${index}: ${scopeOf(group, say)}. ${say.points}: ${group.points}.`,
  );
  const heading = `Circlework: ${problem}. ${say.seed}: ${seed}. ${say.timeLimit(suite.seconds)}`;
  return [heading, '', ...groups, '', say.scoring, ''].join('\n');
}

/** The tests that a note of groups was written for, if the text is one. */
export function judgeOfNote(engine: JudgeEngine, note: string): Judge | undefined {
  const [, problem = '', seed = ''] = /^Circlework: (\S+)\. \D+(\d+)/.exec(note) ?? [];
  return isJudgedId(engine, problem)
    ? new Judge(engine, problem, BigInt.asUintN(64, BigInt(seed)))
    : undefined;
}

export function testFiles(judge: Judge, naming: Naming, language: Language): Files {
  const files: Files = new Map([[notePath, groupsNote(judge, language)]]);
  for (const [index, input] of judge.suite.inputs.entries()) {
    const [inputPath, answerPath] = namings[naming](index + 1);
    files.set(inputPath, input).set(answerPath, judge.answerTo(input));
  }
  return files;
}
