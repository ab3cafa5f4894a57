// The formatters keep to 100 columns, but cannot break a string, a template or a pattern.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder, root, StepError } from './setup/shell.js';

const maxColumns = 120;

/** Throws if a line of the source or the tests is wider. */
export function checkLineWidth() {
  const faults = ['cpp', 'web', 'scripts', 'tests']
    .flatMap((folder) => filesUnder(join(root, folder)).map((path) => `${folder}/${path}`))
    .filter((path) => /\.([jt]s|css|html|[ch]pp|py|pas|sh|bat|ps1)$/.test(path))
    .flatMap((path) =>
      readFileSync(join(root, path), 'utf8')
        .split(/\r?\n/)
        .flatMap((line, i) => (line.length > maxColumns ? [`${path}:${i + 1}`] : [])),
    );
  if (faults.length > 0)
    throw new StepError(`${faults.join('\n')}\nThese lines have over ${maxColumns} columns.`);
}
