import { spawn, spawnSync } from 'node:child_process';
import { accessSync, constants, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, delimiter, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
export const isWindows = process.platform === 'win32';

/** A failure that a message explains better than a stack trace. */
export class StepError extends Error {}

/**
 * A step's line, with the time since the command began.
 * @param {string} message
 */
export function announce(message) {
  console.error(`» ${new Date(performance.now()).toISOString().slice(14, 19)} ${message}`);
}

/**
 * For a step that has an alternative: its failure is only announced.
 * @template Result
 * @param {Promise<Result>} step
 * @returns {Promise<Result | undefined>}
 */
export function orNothing(step) {
  return step.catch((error) => {
    if (!(error instanceof StepError)) throw error;
    announce(error.message);
    return undefined;
  });
}

/**
 * @param {string} name
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {string | undefined}
 */
export function findOnPath(name, env = process.env) {
  const extensions = isWindows ? ['.exe', '.bat', '.cmd'] : [''];
  return (env.PATH ?? env.Path ?? '')
    .split(delimiter)
    .flatMap((folder) => extensions.map((extension) => join(folder, name + extension)))
    .find((file) => {
      try {
        accessSync(file, constants.X_OK);
        return statSync(file).isFile();
      } catch {
        return false;
      }
    });
}

/**
 * @param {string} folder
 * @returns {string[]} From the folder, in order and with forward slashes.
 */
export function filesUnder(folder) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, '/'))
    .sort();
}

/**
 * @param {string[]} folders
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {NodeJS.ProcessEnv}
 */
export function withPath(folders, env = process.env) {
  const { PATH, Path, ...others } = env;
  return { ...others, PATH: [...folders, PATH ?? Path].join(delimiter) };
}

/**
 * Node starts a batch file only through a shell, which needs its own quotes.
 * @param {string} command
 * @param {string[]} args
 * @returns {[string, string[], { shell: boolean }]}
 */
function launch(command, args) {
  if (!/\.(bat|cmd)$/i.test(command)) return [command, args, { shell: false }];
  return [[command, ...args].map((word) => `"${word}"`).join(' '), [], { shell: true }];
}

/**
 * Runs a program, and throws if it fails. Its output is shown only then, unless `stdio` is given.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<void>}
 */
export function run(command, args, options = {}) {
  const [file, words, how] = launch(command, args);
  return new Promise((resolve, reject) => {
    /** @type {Buffer[]} */
    const output = [];
    /** @param {string} why */
    function fail(why) {
      process.stderr.write(Buffer.concat(output));
      reject(new StepError(`${basename(command)} ${why}.`));
    }
    const child = spawn(file, words, { cwd: root, stdio: ['ignore'], ...how, ...options })
      .on('error', (error) => fail(`could not be started (${error.message})`))
      .on('close', (code, signal) => (code === 0 ? resolve() : fail(`failed (${signal ?? code})`)));
    for (const stream of [child.stdout, child.stderr])
      stream?.on('data', (part) => output.push(part));
  });
}

/**
 * What a program prints, or '' if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {string}
 */
export function outputOf(command, args, env = process.env) {
  const [file, words, how] = launch(command, args);
  const result = spawnSync(file, words, { cwd: root, encoding: 'utf8', env, ...how });
  return result.status === 0 ? result.stdout : '';
}

/**
 * @param {string} text
 * @returns {string | undefined} Its first dotted number.
 */
export function versionIn(text) {
  return /\d+\.\d+(\.\d+)?/.exec(text)?.[0];
}

/**
 * Whether the version in `text` is `least` or later.
 * @param {string} text
 * @param {string} least
 * @returns {boolean}
 */
export function hasVersion(text, least) {
  const version = versionIn(text);
  return version !== undefined && version.localeCompare(least, 'en', { numeric: true }) >= 0;
}
