import { defineConfig } from '@playwright/test';
import base from '../../playwright.config';

export default defineConfig(base, {
  testDir: '.',
  globalSetup: '../support/global-setup-browser.ts',
  timeout: 400_000,
});
