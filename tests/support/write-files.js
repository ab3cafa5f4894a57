import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** `files` are pairs of a path and its content. A ZIP's entries for folders are passed over. */
export function writeFiles(folder, files) {
  for (const [path, content] of files) {
    if (path.endsWith('/')) continue;
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}
