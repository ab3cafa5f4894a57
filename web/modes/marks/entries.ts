// What the table holds. It is stored as it is, and docs/marks.md has the format.
import type { Engine } from '../../engine/engine.js';
import type { Damaged } from '../../handin/chat.js';
import type { Content, FileTrouble } from '../../handin/files.js';
import type { ProgramMark } from '../../handin/program-mark.js';
import { type Submission, tidyName } from '../../handin/submission.js';
import type { Translated } from '../../i18n/language.js';
import { defaultSeed } from '../../judge/judge.js';
import { sourceEnding } from '../../judge/source-files.js';
import { problemIds } from '../../problems/ids.js';
import type { Values } from '../../problems/values.js';

export interface KeptMark extends Translated<ProgramMark> {
  /** The keys that draw the failing input. */
  link?: Values | undefined;
}

/** `path` is empty for what was pasted. */
export interface Handed {
  id: string;
  path: string;
  submission: Submission;
  /** Of a program, once it has been run. Replies are marked whenever they are shown. */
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
export function handed(engine: Engine, path: string, submission: Submission): Handed {
  return { id: String(engine.variantSeed(0n, JSON.stringify(submission))), path, submission };
}

const nobodysName = new RegExp(`^(main|solution|program|решение|${problemIds.join('|')})$`, 'i');

/** Each path without the folders that all share, and without a last step such as main.py. */
export function pupilsNames(paths: string[]): string[] {
  let all = paths.map((path) =>
    path
      .replace(sourceEnding, '')
      .replaceAll(/\.zip\//gi, '/')
      .split('/'),
  );
  const isShared = (): boolean =>
    all.every((steps) => steps.length > 1 && steps[0] === all[0]?.[0]) &&
    !all.every((steps) => steps.length === 2 && nobodysName.test(steps[1] ?? ''));
  while (all.length > 0 && isShared()) all = all.map((steps) => steps.slice(1));
  return all.map((steps) => {
    const isNameless = steps.length > 1 && nobodysName.test(steps.at(-1) ?? '');
    return tidyName((isNameless ? steps.slice(0, -1) : steps).join('/'));
  });
}

/** A program's file is taken to solve the problem that its own name mentions, or else `problem`. */
export function entriesOf(engine: Engine, contents: Content[], problem: string): Entry[] {
  const names = pupilsNames(contents.flatMap((one) => ('program' in one ? [one.path] : [])));
  return contents.map((content) => {
    const { path } = content;
    if ('submission' in content) return handed(engine, path, content.submission);
    if ('program' in content) {
      const words: string[] =
        path
          .replace(/.*\//, '')
          .toLowerCase()
          .match(/[a-z]+/g) ?? [];
      const named = problemIds.find((id) => words.includes(id));
      const work = { title: '', problems: [named ?? problem], seed: defaultSeed };
      return handed(engine, path, { name: names.shift() ?? '', work, ...content.program });
    }
    return {
      id: JSON.stringify([path, 'trouble' in content ? content.trouble : content.around]),
      path,
      unread: content,
    };
  });
}
