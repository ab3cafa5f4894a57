// The direction of the includes in cpp/. dependency-cruiser does the same for web/.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder, root, StepError } from './setup/shell.js';

/** A file includes only from its own folder and from those after it. */
const folders = ['problems', 'bindings', 'judge', 'ring', 'text', 'math', 'base'];

/**
 * @param {string} path From cpp/, with forward slashes.
 * @param {string} text
 * @returns {string[]} What is wrong with the file's includes.
 */
export function wrongIncludes(path, text) {
  const [folder = '', problem] = path.split('/');
  return [...text.matchAll(/^#include "((\w+)\/(\w+).*)"/gm)].flatMap(
    ([, target = '', top = '', other]) => {
      const faults = {
        'which is above it': folders.indexOf(top) < folders.indexOf(folder),
        'which is another problem': top === 'problems' && other !== problem,
        "which is not in the core's wasm": target.includes('judge/') && !path.includes('judge/'),
        'though only bindings may know Embind': top === 'bindings' && !path.includes('bindings'),
      };
      const [fault] = Object.entries(faults).find(([, holds]) => holds) ?? [];
      return fault ? [`cpp/${path} includes ${target}, ${fault}`] : [];
    },
  );
}

/** Throws if any include goes up or across. */
export function checkIncludes() {
  const faults = filesUnder(join(root, 'cpp')).flatMap((path) =>
    wrongIncludes(path, readFileSync(join(root, 'cpp', path), 'utf8')),
  );
  if (faults.length > 0) throw new StepError(faults.join('\n'));
}
