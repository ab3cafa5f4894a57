import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { withLock } from './lock.js';
import { announce, isWindows, StepError } from './shell.js';

/** @returns {string} The folder that all clones share. */
export function cacheFolder() {
  const { CIRCLEWORK_CACHE, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const caches = XDG_CACHE_HOME || (isWindows && LOCALAPPDATA) || join(homedir(), '.cache');
  return resolve(CIRCLEWORK_CACHE || join(caches, 'circlework'));
}

/**
 * @param {string} name
 * @returns {boolean}
 */
export function isCached(name) {
  return existsSync(join(cacheFolder(), name, '.complete'));
}

/**
 * A cache folder, filled by `install` unless that has been done. It counts as done only once
 * `install` has returned, so whatever an interrupted run left is thrown away.
 * @param {string} name Changes whenever the contents should.
 * @param {{ doing: string, advice: string }} words
 * @param {(folder: string) => Promise<void>} install
 * @returns {Promise<string>}
 */
export async function cached(name, { doing, advice }, install) {
  const folder = join(cacheFolder(), name);
  if (isCached(name)) return folder;
  try {
    await withLock(`${folder}.holder`, async () => {
      if (isCached(name)) return;
      announce(`${doing} (once, in ${folder})`);
      rmSync(folder, { recursive: true, force: true });
      await install(folder);
      writeFileSync(join(folder, '.complete'), '');
    });
    return folder;
  } catch (error) {
    const cause = error instanceof Error ? error.message : error;
    throw new StepError(`${doing} did not finish: ${cause}\n${advice}`);
  }
}
