// The files that a teacher's paths stand for.
import { isUtf8 } from 'node:buffer';
import { readdirSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { byName, type HandedFile, litter } from '../../packs/classroom/handin/files.js';

/** Its `path` is what the table calls it. */
export interface FoundFile extends HandedFile {
  /** Whether the teacher gave it by name, and not as part of a folder. */
  isNamed: boolean;
}

/** `place` is in bytes, because a name that is not in UTF-8 cannot be opened as a string. */
function fileAt(place: Buffer, path: string, isNamed: boolean): FoundFile {
  let found: ReturnType<typeof statSync>;
  try {
    found = statSync(place);
  } catch {
    // A link that leads nowhere.
  }
  // Reading a pipe or a device might never end.
  const read = (): Promise<Uint8Array> => (found?.isFile() ? readFile(place) : Promise.reject());
  return { path, isNamed, size: Number(found?.size ?? 0), read };
}

/** `unzip` leaves the names from a Windows ZIP in code page 866. A Mac keeps й as two characters. */
const shownName = (name: Buffer): string =>
  new TextDecoder(isUtf8(name) ? 'utf-8' : 'ibm866').decode(name).normalize();

function filesIn(folder: Buffer, shownAs: string): FoundFile[] {
  const entries = readdirSync(folder, { withFileTypes: true, encoding: 'buffer' });
  return entries
    .map((entry) => ({ entry, name: shownName(entry.name) }))
    .filter(({ name }) => !litter.test(name))
    .sort((a, b) => byName(a.name, b.name))
    .flatMap(({ entry, name }) => {
      const place = Buffer.concat([folder, Buffer.from(sep), entry.name]);
      const path = join(shownAs, name);
      return entry.isDirectory() ? filesIn(place, path) : [fileAt(place, path, false)];
    });
}

export function findFiles(paths: string[]): FoundFile[] {
  const seen = new Set<string>();
  return paths.flatMap((path) => {
    const found = statSync(path, { throwIfNoEntry: false });
    if (!found) throw new Error(`cannot read ${path}: there is no such file or folder`);
    const [place, name] = [Buffer.from(path), join(path).normalize()];
    const files = found.isDirectory()
      ? filesIn(place, paths.length > 1 ? name : '')
      : [fileAt(place, name, true)];
    const fresh = files.filter((file) => !seen.has(file.path));
    for (const file of fresh) seen.add(file.path);
    return fresh;
  });
}
