// The npm scripts. Until the packages are set up, only Node's own modules can be imported.
import { compile, testCpp } from './compile.js';
import { writeNotices } from './notices.js';
import { hasClangFiles } from './setup/clang.js';
import { runPackage, setUpPackages } from './setup/packages.js';
import {
  setUpChromium,
  setUpCompilers,
  setUpFirefox,
  setUpHeadlessChromium,
  setUpQrReader,
  setUpWebKit,
  setUpWine,
} from './setup/programs.js';
import { announce, hasVersion, run, StepError } from './setup/shell.js';
import { setUpToolchain } from './setup/toolchain.js';

/** @typedef {import('./setup/toolchain.js').Toolchain} Toolchain */

/** @returns {Promise<Toolchain>} */
async function buildCore() {
  const tools = await setUpToolchain();
  await compile(tools, 'release', 'core', 'judge');
  writeNotices(tools);
  return tools;
}

/**
 * @param {boolean} [withCpp]
 * @returns {Promise<Toolchain>}
 */
async function build(withCpp = true) {
  const tools = await buildCore();
  await (await import('./bundle.js')).bundle(tools, withCpp);
  return tools;
}

/** @type {Record<string, (args: string[]) => Promise<unknown>>} */
const commands = {
  build: () => build(),
  // An install does not wait for the compiler, which the package leaves out.
  prepare: () => build(hasClangFiles()),
  release: async () => {
    await build();
    await (await import('./release.js')).writeRelease();
  },
  start: async (args) => (await import('./serve.js')).serve(await buildCore(), args),
  lint: async (args) => (await import('./lint.js')).lint(await buildCore(), args),
  format: async () => (await import('./lint.js')).format(),
  fuzz: async (args) => (await import('./fuzz.js')).fuzz(await setUpToolchain(), args),
  async test([which]) {
    if (which && which !== 'all') throw new StepError('`npm test` takes nothing, or `-- all`.');
    const tools = await build();
    /** @type {NodeJS.ProcessEnv} */
    const settings = { CIRCLEWORK_CHROMIUM: await setUpHeadlessChromium() };
    if (which === 'all') {
      settings.CIRCLEWORK_LONG_PASS = '1';
      settings.CIRCLEWORK_FIREFOX = await setUpFirefox();
      await setUpWebKit();
      settings.CIRCLEWORK_WINDOWS_PROGRAMS = await setUpWine();
    }
    await setUpCompilers();
    await setUpQrReader();
    // Together, since a link and a run each use one core.
    await Promise.all([testCpp(tools, 'release'), which === 'all' && testCpp(tools, 'sanitize')]);
    announce('Testing the library, the command line and the scripts');
    await runPackage('vitest', ['run'], settings);
    announce('Testing the built site');
    await runPackage('@playwright/test', ['test', '-c', 'tests/browser'], settings);
  },
  async bench(args) {
    await build();
    const env = { ...process.env, CIRCLEWORK_CHROMIUM: await setUpChromium() };
    await run(process.execPath, ['--expose-gc', 'tests/bench/main.js', ...args], {
      env,
      stdio: 'inherit',
    });
  },
};

const [name = '', ...args] = process.argv.slice(2);
try {
  if (!hasVersion(process.version, '20.19')) {
    throw new StepError(`Node 20.19 or later is needed; this is ${process.version}.`);
  }
  const command = commands[name];
  if (!command) throw new StepError(`The commands are ${Object.keys(commands).join(', ')}.`);
  await setUpPackages();
  await command(args);
} catch (error) {
  if (!(error instanceof StepError)) throw error;
  console.error(
    `\n${error.message}\nIt is safe to run the command again; finished steps are kept.`,
  );
  process.exitCode = 1;
}
