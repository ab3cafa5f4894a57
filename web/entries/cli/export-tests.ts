import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Language } from '../../core/i18n/language.js';
import type { Judge } from '../../packs/check/judging/judge.js';
import {
  type Files,
  judgeOfNote,
  type Naming,
  namings,
  notePath,
  testFiles,
} from '../../packs/check/judging/test-files.js';
import type { JudgeEngine } from '../../packs/judge/engine.js';

export interface Export {
  folder: string;
  naming: Naming;
  language: Language;
  force: boolean;
}

/** Git on Windows changes the line ends of a set that is kept in it. */
function textAt(folder: string, path: string): string | undefined {
  const file = join(folder, path);
  return existsSync(file) ? readFileSync(file, 'utf8').replaceAll('\r\n', '\n') : undefined;
}

/** Those that writing `files` would destroy. A file that can be made again is not one. */
function othersFiles(engine: JudgeEngine, files: Files, { folder, naming }: Export): string[] {
  const earlier = judgeOfNote(engine, textAt(folder, notePath) ?? '');
  const sets = earlier ? [testFiles(earlier, naming, 'en'), testFiles(earlier, naming, 'ru')] : [];
  return [...files.keys()].filter((path) => {
    const text = textAt(folder, path);
    return text !== undefined && ![files, ...sets].some((set) => set.get(path) === text);
  });
}

function write(engine: JudgeEngine, judge: Judge, order: Export): void {
  const { folder, naming, language, force } = order;
  const files = testFiles(judge, naming, language);
  // A judge would take what is left of a longer set for more of these tests.
  const leftOver = join(folder, namings[naming](judge.suite.inputs.length + 1)[0]);
  if (existsSync(leftOver)) {
    const fact = `${leftOver} belongs to another set of tests`;
    if (!force) throw new Error(`${fact}. Choose an empty folder, or add --force.`);
    process.stderr.write(`circlework: ${fact}; it and those after it are left as they are.\n`);
  }
  const [first, ...more] = force ? [] : othersFiles(engine, files, order);
  if (first !== undefined) {
    const names = join(folder, first) + (more.length > 0 ? ` and ${more.length} more` : '');
    throw new Error(
      `that would overwrite ${names}, which Circlework did not write, or which changed since. ` +
        'Choose an empty folder, or add --force.',
    );
  }
  for (const [path, text] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

export function exportTests(engine: JudgeEngine, judge: Judge, order: Export): void {
  try {
    write(engine, judge, order);
  } catch (error) {
    throw new Error(`cannot write to ${order.folder}: ${(error as Error).message}`);
  }
  const count = judge.suite.inputs.length;
  process.stdout.write(`Wrote ${count} tests and ${notePath} to ${order.folder}\n`);
}
