// `npm test`. A part is a folder of tests/, and only what the chosen parts need is set up.
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { testCpp } from './compile.js';
import { runPackage } from './setup/packages.js';
import {
  setUpBarePython,
  setUpCompilers,
  setUpFirefox,
  setUpHeadlessChromium,
  setUpQrReader,
  setUpWebKit,
  setUpWine,
} from './setup/programs.js';
import { announce, root, StepError } from './setup/shell.js';

const parts = [
  ...['core', 'judge', 'store', 'formats', 'learn', 'practice', 'check', 'classroom'],
  ...['entries', 'scripts'],
];
/** These run pupils' programs or the lessons', with the machine's compilers and the page's. */
const runningPrograms = ['store', 'learn', 'check', 'classroom', 'entries'];

/** @typedef {{ parts: string[], isLongPass: boolean, runsPrograms: boolean }} Choice */

/**
 * @param {string[]} args
 * @returns {Choice}
 */
export function readChoice(args) {
  const named = args.filter((word) => word !== 'all');
  const unknown = named.find((word) => !parts.includes(word));
  if (unknown !== undefined) {
    throw new StepError(
      `There are no tests called "${unknown}". \`npm test --\` takes all, or any of ${parts.join(', ')}.`,
    );
  }
  const chosen = parts.filter((part) => named.length === 0 || named.includes(part));
  return {
    parts: chosen,
    isLongPass: args.includes('all'),
    runsPrograms: chosen.some((part) => runningPrograms.includes(part)),
  };
}

/**
 * @param {string[]} chosen
 * @param {string} ending
 * @returns {string[]} The folders that have a file with that ending.
 */
function foldersWith(chosen, ending) {
  return chosen
    .map((part) => `tests/${part}/`)
    .filter((folder) => readdirSync(join(root, folder)).some((name) => name.endsWith(ending)));
}

/**
 * @param {import('./setup/toolchain.js').Toolchain} tools
 * @param {Choice} choice
 * @returns {Promise<void>}
 */
export async function test(tools, { parts: chosen, isLongPass, runsPrograms }) {
  const inCpp = chosen.filter((part) => existsSync(join(root, 'tests', part, 'cpp')));
  const [inNode, inBrowser] = [foldersWith(chosen, '.test.js'), foldersWith(chosen, '.spec.js')];
  /** @type {NodeJS.ProcessEnv} */
  const settings = isLongPass ? { CIRCLEWORK_LONG_PASS: '1' } : {};
  if (inBrowser.length > 0) settings.CIRCLEWORK_CHROMIUM = await setUpHeadlessChromium();
  if (runsPrograms) {
    await setUpCompilers();
    settings.PATH = (await setUpBarePython()) + delimiter + process.env.PATH;
  }
  if (chosen.includes('classroom')) await setUpQrReader();
  if (isLongPass && chosen.includes('check'))
    settings.CIRCLEWORK_WINDOWS_PROGRAMS = await setUpWine();
  if (isLongPass && chosen.includes('entries')) {
    settings.CIRCLEWORK_FIREFOX = await setUpFirefox();
    await setUpWebKit();
  }

  if (inCpp.length > 0) {
    // Together, since a link and a run each use one core.
    await Promise.all([
      testCpp(tools, 'release', inCpp),
      isLongPass && testCpp(tools, 'sanitize', inCpp),
    ]);
  }
  if (inNode.length > 0) {
    announce('Testing in Node');
    await runPackage('vitest', ['run', ...inNode], settings);
  }
  if (inBrowser.length > 0) {
    announce('Testing the built site');
    await runPackage('@playwright/test', ['test', '-c', 'tests', ...inBrowser], settings);
  }
}
