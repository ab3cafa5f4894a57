import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { announce, findOnPath, root, run, StepError } from './shell.js';

/**
 * @param {string} file
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(file) {
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
}

/** @returns {Promise<void>} */
export async function setUpPackages() {
  // npm writes this record last, so an interrupted install has none.
  const installed = packagesIn(join(root, 'node_modules', '.package-lock.json'));
  const wanted = Object.entries(packagesIn(join(root, 'package-lock.json')));
  const isCurrent = wanted.every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
  if (isCurrent) return;
  announce('Installing the npm packages');
  // Without --ignore-scripts, `prepare` would start this build again.
  await run(findOnPath('npm') ?? 'npm', ['ci', '--include=dev', '--ignore-scripts']).catch(() => {
    throw new StepError('The npm packages could not be installed. npm gives the reason above.');
  });
}

/**
 * Runs a package's command with this Node.
 * @param {string} name
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [settings]
 * @returns {Promise<void>}
 */
export function runPackage(name, args, settings = {}) {
  const folder = join(root, 'node_modules', name);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const program = join(folder, Object.values(bin)[0]);
  const env = { ...process.env, ...settings };
  return run(process.execPath, [program, ...args], { env, stdio: 'inherit' }).catch(() => {
    throw new StepError(`${name} reported a failure.`);
  });
}
