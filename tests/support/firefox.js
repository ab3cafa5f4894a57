// Playwright drives only its own build of Firefox, so the one that people have goes by Puppeteer.
import { userInfo } from 'node:os';
import puppeteer from 'puppeteer-core';
import { setUpFirefox } from '../../scripts/setup/programs.js';

export async function launchFirefox(env = process.env) {
  return puppeteer.launch({
    browser: 'firefox',
    executablePath: await setUpFirefox(),
    // Firefox refuses to run as root if another user owns HOME, as in a container job on GitHub.
    env: { ...env, HOME: userInfo().homedir },
  });
}
