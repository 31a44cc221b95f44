import { defineConfig } from '@playwright/test';
import { launchOptions } from './e2e/support/browser.ts';

export default defineConfig({
  testDir: 'e2e',
  projects: [
    { name: 'page', testIgnore: 'e2e/layout/*' },
    { name: 'layout', testDir: 'e2e/layout' },
  ],
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  // A shared machine can freeze a browser in mid-run. A test that needed its retry is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  use: { viewport: { width: 1280, height: 720 }, locale: 'en-US', launchOptions: launchOptions() },
});
