// A lock is a folder that holds one file, named after the process that has it. Renaming a folder
// is atomic and cannot replace one that has a file in it, so there is never a second holder.
import { mkdirSync, readdirSync, renameSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { announce } from './shell.js';

/**
 * @param {() => unknown} action
 * @returns {boolean}
 */
function succeeds(action) {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}

/**
 * Frees the lock if its holder is this process, or one that was killed.
 * @param {string} lock
 */
function free(lock) {
  succeeds(() => {
    for (const holder of readdirSync(lock)) {
      const pid = Number(holder);
      if (pid === process.pid || !succeeds(() => process.kill(pid, 0))) rmSync(join(lock, holder));
    }
    rmdirSync(lock);
  });
}

/**
 * @param {string} lock
 * @param {() => Promise<void>} action
 * @returns {Promise<void>}
 */
export async function withLock(lock, action) {
  const claim = `${lock}-${process.pid}`;
  mkdirSync(claim, { recursive: true });
  writeFileSync(join(claim, String(process.pid)), '');
  for (let tries = 0; !succeeds(() => renameSync(claim, lock)); tries++) {
    if (tries === 1) announce(`Waiting for another set-up. If there is none, delete ${lock}`);
    free(lock);
    await sleep(200);
  }
  await action().finally(() => free(lock));
}
