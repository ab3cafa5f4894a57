import { defineConfig } from '@playwright/test';
import { launchOptions } from './support/chromium.js';
import { isLongPass } from './support/long-pass.js';

const inOnePage = ['python-runs.spec.js', 'programs.spec.js'];

export default defineConfig({
  outputDir: '../build/browser-tests',
  testMatch: '*.spec.js',
  grepInvert: isLongPass ? [] : /@long/,
  // These run one after another, so they start first and do not leave a core idle at the end.
  projects: [{ testMatch: inOnePage }, { testIgnore: inOnePage }],
  reporter: 'list',
  fullyParallel: true,
  // Tests often wait, so two cores have room for three.
  workers: 3,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 30_000 },
  // A service worker would save the whole site for every test. Those about it allow it.
  use: { launchOptions, locale: 'en-GB', serviceWorkers: 'block' },
});
