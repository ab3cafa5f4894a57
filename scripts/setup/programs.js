// The programs that tests drive.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cached } from './cache.js';
import { condaEnvironment, findConda } from './conda.js';
import { runPackage } from './packages.js';
import { announce, findOnPath, outputOf, root, run, StepError } from './shell.js';

/**
 * @param {string[]} names
 * @returns {string | undefined}
 */
function findWorking(names) {
  return names
    .map((name) => findOnPath(name))
    .find((program) => program && outputOf(program, ['--version'])); // not Ubuntu's snap stub
}

/**
 * @param {string} variable
 * @returns {string | undefined}
 */
function fromSetting(variable) {
  const setting = process.env[variable];
  if (setting && !existsSync(setting)) {
    throw new StepError(`${variable} is ${setting}, and there is no such file.`);
  }
  return setting || undefined;
}

/**
 * @param {string} name The package's.
 * @param {string[]} companions
 * @returns {Promise<string | undefined>} Its program, if that has the same name.
 */
async function installWithApt(name, ...companions) {
  if (process.getuid?.() !== 0 || !findOnPath('apt-get')) return undefined;
  announce(`Installing ${name} with apt-get`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  try {
    await run('apt-get', ['update', '-qq'], { env });
    await run('apt-get', ['install', '-y', '-q', name, ...companions], { env });
  } catch {
    announce(`apt-get could not install ${name}`);
  }
  return findWorking([name]);
}

/** @returns {Promise<string>} The same engine without a browser's windows, which opens a page in half the time. */
export async function setUpHeadlessChromium() {
  const name = 'chromium-headless-shell';
  return (
    fromSetting('CIRCLEWORK_CHROMIUM') ??
    findWorking([name]) ??
    (await installWithApt(name)) ??
    setUpChromium()
  );
}

/** @returns {Promise<string>} The browser as people have it. */
export async function setUpChromium() {
  const found =
    fromSetting('CIRCLEWORK_CHROMIUM') ??
    findWorking(['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']);
  if (found) return found;

  const own = (await import('@playwright/test')).chromium.executablePath();
  if (existsSync(own)) return own;
  const fromApt = await installWithApt('chromium');
  if (fromApt) return fromApt;
  announce("Downloading Playwright's Chromium");
  await runPackage('@playwright/test', ['install', '--no-shell', 'chromium']).catch(() => {
    throw new StepError('Install Chromium or Chrome, or set CIRCLEWORK_CHROMIUM to its program.');
  });
  return own;
}

/** @returns {Promise<string>} */
async function downloadFirefox() {
  const words = {
    doing: 'Downloading Firefox ESR',
    advice: 'Install Firefox, or set CIRCLEWORK_FIREFOX to its program.',
  };
  const folder = await cached('firefox-esr', words, async (cacheDir) => {
    const { Browser, detectBrowserPlatform, install, resolveBuildId } = await import(
      '@puppeteer/browsers'
    );
    const platform = detectBrowserPlatform();
    if (!platform) throw new StepError('Mozilla has no build for this system.');
    const buildId = await resolveBuildId(Browser.FIREFOX, platform, 'esr');
    const { executablePath } = await install({ browser: Browser.FIREFOX, buildId, cacheDir });
    writeFileSync(join(cacheDir, 'program'), executablePath);
  });
  return readFileSync(join(folder, 'program'), 'utf8');
}

/** @returns {Promise<string>} The browser for the smoke test. */
export async function setUpFirefox() {
  return (
    fromSetting('CIRCLEWORK_FIREFOX') ??
    findWorking(['firefox-esr', 'firefox']) ??
    (await installWithApt('firefox-esr')) ??
    downloadFirefox()
  );
}

/** @returns {Promise<void>} Tests of Pascal, Java and Clang are skipped where those are missing. */
export async function setUpCompilers() {
  for (const name of ['g++', 'python3']) {
    if (!(findWorking([name]) ?? (await installWithApt(name)))) {
      throw new StepError(`The tests need ${name} on PATH.`);
    }
  }
  if (!findOnPath('fpc')) await installWithApt('fp-compiler');
  if (!findOnPath('javac')) await installWithApt('default-jdk-headless');
  // It stands in for a Mac's compiler.
  if (!existsSync('/usr/include/c++/v1'))
    await installWithApt('clang', 'libc++-dev', 'libc++abi-dev');
  // The ZIP's script watches a run with it.
  if (!findOnPath('ps')) await installWithApt('procps');
}

/**
 * Tests start Python thousands of times. Packages that are installed here would slow each start,
 * and could change a verdict.
 * @returns {Promise<string>} A folder with a python3 that sees none.
 */
export async function setUpBarePython() {
  const folder = join(root, 'build', 'python');
  await run('python3', ['-m', 'venv', '--clear', '--without-pip', folder]);
  return join(folder, 'bin');
}

/**
 * Wine runs the ZIP's run.bat. Those tests are skipped without it.
 * @returns {Promise<string>} A folder with Python and g++ for Windows, if there is one.
 */
export async function setUpWine() {
  if (!findOnPath('wine') && process.arch === 'x64') await installWithApt('wine', 'wine64');
  if (!findOnPath('wine') || !findConda()) return '';
  const packages = ['python=3.11', 'm2w64-gcc'];
  return (await condaEnvironment('windows-programs-1', packages, ['--platform', 'win-64'])).prefix;
}

/** @returns {Promise<void>} It reads the QR code back. That test is skipped without it. */
export async function setUpQrReader() {
  if (!findOnPath('zbarimg')) await installWithApt('zbar-tools');
}

/** @returns {Promise<void>} Its test is skipped where there is no WebKitGTK. */
export async function setUpWebKit() {
  if (findOnPath('WebKitWebDriver') && findOnPath('xvfb-run')) return;
  await installWithApt('webkit2gtk-driver', 'xvfb', 'xauth', 'dbus-x11');
}
