import { join } from 'node:path';
import { cached } from './cache.js';
import { findOnPath, isWindows, run, StepError } from './shell.js';

/** @returns {string | undefined} */
export function findConda() {
  // Their shell hooks define a function and put the program's place in a variable.
  const programs = ['micromamba', 'mamba', 'conda'].map((name) => findOnPath(name));
  return programs.find(Boolean) ?? (process.env.MAMBA_EXE || process.env.CONDA_EXE || undefined);
}

/**
 * @param {string} name
 * @param {string[]} packages
 * @param {string[]} [options] For `conda create`.
 * @returns {Promise<{ prefix: string, path: string[] }>}
 */
export async function condaEnvironment(name, packages, options = []) {
  const words = {
    doing: `Installing ${packages.join(', ')} from conda-forge`,
    advice: 'It needs the network, about 4 GB of disk in all, and a build for this machine.',
  };
  const folder = await cached(name, words, async (target) => {
    const conda = findConda();
    if (!conda) throw new StepError('micromamba, mamba or conda is needed for this.');
    const channel = ['--override-channels', '--channel', 'conda-forge'];
    await run(conda, ['create', '--yes', '--prefix', target, ...channel, ...options, ...packages]);
  });
  const prefix = isWindows ? join(folder, 'Library') : folder;
  const path = [join(prefix, 'bin'), ...(isWindows ? [folder, join(folder, 'Scripts')] : [])];
  return { prefix, path };
}
