import { defineConfig } from '@playwright/test';
import { launchOptions } from '../support/chromium.js';

export default defineConfig({
  outputDir: '../../build/browser-tests',
  reporter: 'list',
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: { launchOptions, locale: 'en-GB' },
});
