import { defineConfig } from '@playwright/test';

// Each spec starts an arena of its own, so there is no webServer and no baseURL.
export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '**/*.spec.ts',
  globalSetup: './tests/support/global-setup-browser.ts',
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 1366, height: 768 },
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    // The global set-up sets this, and each worker reads this file again afterwards.
    launchOptions: { executablePath: process.env.HOLDOUT_CHROMIUM, args: ['--disable-quic'] },
  },
});
