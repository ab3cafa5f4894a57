import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { announce, isWindows, StepError } from './shell.js';

/** @returns {string} The folder that all clones share. */
export function cacheFolder() {
  const { CIRCLEWORK_CACHE, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const caches = XDG_CACHE_HOME || (isWindows && LOCALAPPDATA) || join(homedir(), '.cache');
  return resolve(CIRCLEWORK_CACHE || join(caches, 'circlework'));
}

/**
 * @param {string} lock
 * @returns {boolean}
 */
function isHeld(lock) {
  try {
    const pid = Number(readFileSync(lock, 'utf8'));
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

/**
 * Waits for another set-up that holds the lock, and takes over from one that was killed.
 * @param {string} lock
 * @returns {Promise<void>}
 */
async function acquire(lock) {
  if (isHeld(lock)) announce(`Waiting for another set-up. If there is none, delete ${lock}`);
  while (isHeld(lock)) await sleep(200 + 300 * Math.random());
  writeFileSync(lock, String(process.pid));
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
  const done = join(folder, '.complete');
  if (existsSync(done)) return folder;
  const lock = `${folder}.lock`;
  try {
    mkdirSync(cacheFolder(), { recursive: true });
    await acquire(lock);
    if (existsSync(done)) return folder;
    announce(`${doing} (once, in ${folder})`);
    rmSync(folder, { recursive: true, force: true });
    await install(folder);
    writeFileSync(done, '');
    return folder;
  } catch (error) {
    const cause = error instanceof Error ? error.message : error;
    throw new StepError(`${doing} did not finish: ${cause}\n${advice}`);
  } finally {
    if (existsSync(lock)) rmSync(lock);
  }
}
