import { mkdtempSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';

let root: string | undefined;

function makeRoot(): string {
  const folder = mkdtempSync(join(tmpdir(), 'circlework-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  // A signal would skip 'exit'.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
  return folder;
}

/** A new empty folder, which is gone when the process ends. */
export function scratchFolder(): string {
  root ??= makeRoot();
  return mkdtempSync(join(root, 'run-'));
}
