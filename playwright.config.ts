import { defineConfig } from '@playwright/test';
import { basename } from 'node:path';
import { LAUNCH_OPTIONS, VIEWPORT } from './e2e/support/browser.ts';
import { DIST } from './e2e/support/build.ts';

export default defineConfig({
  testDir: 'e2e',
  outputDir: `test-results/${basename(DIST)}`,
  globalSetup: './e2e/support/setup.ts',
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  // A test that passes on its second attempt is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: 'list',
  timeout: 120_000,
  use: {
    viewport: VIEWPORT,
    launchOptions: LAUNCH_OPTIONS,
  },
});
