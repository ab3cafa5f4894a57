import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const extensions = { python: 'py', cpp: 'cpp', pascal: 'pas', java: 'java' };

/** The built command line on a source file with this name. */
export function judgeSource(problem, name, code, args = [], env = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'circlework-'));
  writeFileSync(join(cwd, name), code);
  const command = [resolve('dist/lib/cli.js'), 'judge', problem, name, ...args];
  const options = { cwd, encoding: 'utf8', env: { ...process.env, LC_ALL: 'C', ...env } };
  const result = spawnSync(process.execPath, command, options);
  rmSync(cwd, { recursive: true });
  return result;
}
