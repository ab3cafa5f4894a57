// What the table holds. It is stored as it is, so a change here needs a new version in store.ts.

import type { Translated } from '../../../core/i18n/language.js';
import type { Values } from '../../../core/problem/values.js';
import { defaultSeed } from '../../check/judging/judge.js';
import type { JudgeEngine } from '../../judge/engine.js';
import type { Damaged } from '../handin/chat.js';
import type { Content, FileTrouble } from '../handin/files.js';
import type { ProgramMark } from '../handin/program-mark.js';
import type { Submission } from '../handin/submission.js';
import { problemInName, pupilsNames } from './file-names.js';

export interface KeptMark extends Translated<ProgramMark> {
  /** The keys that draw the failing input. */
  link?: Values | undefined;
}

/** `path` is empty for what was pasted. */
export interface Handed {
  id: string;
  path: string;
  submission: Submission;
  /** A program's mark, once it has been run. Replies need none, since they are marked as they are shown. */
  mark?: KeptMark | undefined;
}

export interface Unread {
  id: string;
  path: string;
  unread: Damaged | { trouble: FileTrouble };
}

export type Entry = Handed | Unread;

export const isHanded = (entry: Entry): entry is Handed => 'submission' in entry;

/** The same content has the same id, so a receipt that is quoted or pasted again is known. */
export function handed(engine: JudgeEngine, path: string, submission: Submission): Handed {
  return { id: String(engine.variantSeed(0n, JSON.stringify(submission))), path, submission };
}

/** A program's file is taken to solve the problem that its own name mentions, or else `problem`. */
export function entriesOf(engine: JudgeEngine, contents: Content[], problem: string): Entry[] {
  const names = pupilsNames(contents.flatMap((one) => ('program' in one ? [one.path] : [])));
  return contents.map((content) => {
    const { path } = content;
    if ('submission' in content) return handed(engine, path, content.submission);
    if ('program' in content) {
      const work = { title: '', problems: [problemInName(path) ?? problem], seed: defaultSeed };
      return handed(engine, path, { name: names.shift() ?? '', work, ...content.program });
    }
    return {
      id: JSON.stringify([path, 'trouble' in content ? content.trouble : content.around]),
      path,
      unread: content,
    };
  });
}
