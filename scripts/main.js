// The npm scripts. Until the packages are set up, only Node's own modules can be imported.
import { compile } from './compile.js';
import { writeNotices } from './notices.js';
import { hasClangFiles } from './setup/clang.js';
import { setUpPackages } from './setup/packages.js';
import { setUpChromium } from './setup/programs.js';
import { run, StepError } from './setup/shell.js';
import { checkSystem } from './setup/system.js';
import { setUpToolchain } from './setup/toolchain.js';
import { readChoice, test } from './test.js';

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
  async test(args) {
    const choice = readChoice(args);
    await test(await build(choice.runsPrograms || hasClangFiles()), choice);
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
  const command = commands[name];
  if (!command) throw new StepError(`The commands are ${Object.keys(commands).join(', ')}.`);
  checkSystem(name);
  await setUpPackages();
  await command(args);
} catch (error) {
  if (!(error instanceof StepError)) throw error;
  console.error(
    `\n${error.message}\nIt is safe to run the command again; finished steps are kept.`,
  );
  process.exitCode = 1;
}
