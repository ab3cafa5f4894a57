// What a pupil hands in. It is plain data, with numbers in digits, so that it can be stored as it is.

import type { SetKeys } from '../../../core/keys/link.js';
import { has } from '../../../core/problem/catalogue.js';
import { isJudgedId } from '../../check/judging/posed.js';
import type { Source } from '../../check/judging/runner.js';
import type { JudgeEngine } from '../../judge/engine.js';

/** What the teacher has set. A programming task has one problem, and its seed picks the tests. */
export interface Work extends Partial<SetKeys> {
  title: string;
  problems: string[];
  seed: string;
}

/** An empty reply is a task that was left out. */
type Solution = { replies: string[] } | Source;

export type Submission = { name: string; work: Work } & Solution;

export const maxNameLength = 60;
export const maxTitleLength = 80;

/** Without what cannot be seen, and with single spaces. */
export function tidyName(typed: string): string {
  return typed.normalize().replace(/\s+/g, ' ').replace(/\p{C}/gu, '').trim();
}

/** The same for every way to type one name. It picks the variant, so no release may change it. */
export function nameKey(name: string): string {
  return tidyName(name).toLowerCase().replaceAll('ё', 'е').replaceAll(' ', '');
}

/** Two names are one pupil's if they share one of these: the words may be in another order. */
export function pupilKeys(name: string): [string, string] {
  return [nameKey(name), ` ${name.split(' ').map(nameKey).sort().join('')}`];
}

/** Also if the words are in another order, though that gives another variant. */
export function isSamePupil(one: string, other: string): boolean {
  const keys = pupilKeys(other);
  return pupilKeys(one).some((key) => keys.includes(key));
}

export function workKey({ title, problems, seed, count, levels }: Work): string {
  return JSON.stringify([title, problems, seed, count, levels]);
}

/** Whether a teacher could have set this task, and a pupil could have given these replies. */
export function isPossible(engine: JudgeEngine, submission: Submission): boolean {
  const { problems, seed, count, levels = '' } = submission.work;
  const isNumber = (text: string): boolean => String(engine.readNumber('receipt', text)) === text;
  const isOffered = (id: string): boolean =>
    'code' in submission ? isJudgedId(engine, id) : has({ id }, 'practice');
  try {
    if (!isNumber(seed) || !problems[0] || !problems.every(isOffered)) return false;
    if ('code' in submission) return problems.length === 1 && count === undefined;
    const { replies } = submission;
    engine.requireSet(BigInt(replies.length), engine.readRange('levels', levels));
    return count === String(replies.length) && replies.every((reply) => !reply || isNumber(reply));
  } catch {
    return false;
  }
}
