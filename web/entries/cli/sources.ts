// The files that a teacher's paths stand for.
import { readdirSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import { isSourceFile } from '../../runners/native/compile.js';

export interface Source {
  path: string;
  /** What the table calls it. */
  name: string;
}

/** What a system or an archiver leaves among pupils' files. */
const litter = /^(\._|\.(git|idea|vscode|venv|DS_Store)$|__MACOSX$|__pycache__$)/;

function filesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !litter.test(name))
    .sort((a, b) => a.name.localeCompare(b.name, 'ru', { numeric: true }))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? filesIn(path) : [path];
    });
}

/** A file that is named is taken whatever it is. Of a folder's, the others are only listed. */
export function findSources(paths: string[]): { sources: Source[]; others: string[] } {
  const sources = new Set<string>();
  const others: string[] = [];
  let base: string | undefined;
  for (const path of paths) {
    const found = statSync(path, { throwIfNoEntry: false });
    if (!found) throw new Error(`cannot read ${path}: there is no such file or folder`);
    if (!found.isDirectory()) {
      sources.add(join(path));
      continue;
    }
    if (paths.length === 1) base = path;
    for (const file of filesIn(path)) {
      if (isSourceFile(file)) sources.add(file);
      else others.push(file);
    }
  }
  // A Mac keeps й as two characters, which a search in the table would not find.
  const nameOf = (path: string): string => (base ? relative(base, path) : path).normalize();
  return { sources: [...sources].map((path) => ({ path, name: nameOf(path) })), others };
}
