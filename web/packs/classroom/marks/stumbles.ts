// What the class got wrong. A pupil with several rows counts once, by the first.

import type { Language } from '../../../core/i18n/language.js';
import type { Problem } from '../../../core/problem/problem.js';
import { explainingOf } from '../../check/judging/problems.js';
import { judgeEngine } from '../../judge/engine.js';
import { practiceOf } from '../../practice/problems.js';
import { missedIn, mistakesOf, repliesOf } from '../handin/reply-marks.js';
import { kindOfCause } from './cause-kinds.js';
import type { Handed } from './entries.js';
import type { Row, WorkTable } from './tables.js';

export type Counted<What> = [what: What, pupils: number];

export const firstRows = ({ rows }: WorkTable): Row[] => rows.filter(({ place }) => place === 1);

/** The commonest first. */
function tally<What>(rows: Row[], find: (row: Row) => What[]): Counted<What>[] {
  const counts = new Map<What, number>();
  for (const row of rows)
    for (const what of new Set(find(row))) counts.set(what, (counts.get(what) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a);
}

/** Exercises, from 0, that were answered wrongly or left out. */
export function missedExercises(table: WorkTable): Counted<number>[] {
  return tally(firstRows(table), ({ entry }) => missedIn(entry.outcomes));
}

const fitting = new WeakMap<Handed, [problem: Problem, mistake: string][]>();

function mistakesBy(entry: Handed): [Problem, string][] {
  if (!entry.outcomes.includes('0')) return [];
  const mistakes =
    fitting.get(entry) ??
    repliesOf(judgeEngine, entry.submission).flatMap((mark) =>
      mistakesOf(judgeEngine, mark).map((id): [Problem, string] => [mark.exercise.problem, id]),
    );
  fitting.set(entry, mistakes);
  return mistakes;
}

export function commonCauses(table: WorkTable, language: Language): Counted<string>[] {
  const known = (id: string): string | undefined =>
    explainingOf(table.work.problems[0] ?? '').mistakes[language][id];
  return tally(firstRows(table), ({ entry, program }) => [
    ...mistakesBy(entry).flatMap(
      ([problem, id]) => practiceOf(problem).mistakes[language][id] ?? [],
    ),
    ...(program?.causes ?? []).flatMap(({ id }) => known(id) ?? kindOfCause(id, language) ?? []),
  ]);
}
