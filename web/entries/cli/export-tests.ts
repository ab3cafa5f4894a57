import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Language } from '../../i18n/language.js';
import type { Judge } from '../../judge/judge.js';
import { type Naming, namings, testFiles } from '../../judge/test-files.js';

export function exportTests(
  judge: Judge,
  folder: string,
  naming: Naming,
  language: Language,
): void {
  const count = judge.suite.inputs.length;
  // A judge would take what is left of a longer set for more of these tests.
  const leftOver = join(folder, namings[naming](count + 1)[0]);
  if (existsSync(leftOver)) {
    throw new Error(`${leftOver} belongs to another set of tests. Choose an empty folder.`);
  }
  try {
    for (const [path, text] of testFiles(judge, naming, language)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
  } catch (error) {
    throw new Error(`cannot write to ${folder}: ${(error as Error).message}`);
  }
  process.stdout.write(`Wrote ${count} tests and groups.txt to ${folder}\n`);
}
