import { existsSync } from 'node:fs';
import { runPackage } from './packages.js';
import { announce, findOnPath, outputOf, run, StepError } from './shell.js';

/** @returns {string | undefined} */
function findChromium() {
  return ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']
    .map((name) => findOnPath(name))
    .find((program) => program && outputOf(program, ['--version'])); // not Ubuntu's snap stub
}

/** @returns {Promise<string | undefined>} */
async function installWithApt() {
  if (process.getuid?.() !== 0 || !findOnPath('apt-get')) return undefined;
  announce('Installing Chromium with apt-get');
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  try {
    await run('apt-get', ['update', '-qq'], { env });
    await run('apt-get', ['install', '-y', '-q', 'chromium'], { env });
  } catch {
    announce('apt-get could not install Chromium');
  }
  return findChromium();
}

/** @returns {Promise<string>} The browser for tests and benchmarks. */
export async function setUpChromium() {
  const setting = process.env.CIRCLEWORK_CHROMIUM;
  if (setting && !existsSync(setting)) {
    throw new StepError(`CIRCLEWORK_CHROMIUM is ${setting}, and there is no such file.`);
  }
  const found = setting || findChromium();
  if (found) return found;

  const own = (await import('@playwright/test')).chromium.executablePath();
  if (existsSync(own)) return own;
  const fromApt = await installWithApt();
  if (fromApt) return fromApt;
  announce("Downloading Playwright's Chromium");
  await runPackage('@playwright/test', ['install', '--no-shell', 'chromium']).catch(() => {
    throw new StepError('Install Chromium or Chrome, or set CIRCLEWORK_CHROMIUM to its program.');
  });
  return own;
}
