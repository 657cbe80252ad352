import { devices, type Page } from '@playwright/test';
import { expect, expectAccessible, openLive, PASSWORD } from './browser';

const { viewport, isMobile, hasTouch } = devices['iPhone SE (3rd gen)'];
export const PHONE = { viewport, isMobile, hasTouch };

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

/** The page passes axe, and nothing sticks out sideways. */
export async function expectSound(page: Page) {
  await expect(page).toHaveTitle(/Holdout/);
  await expectAccessible(page);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width, page.url()).toBeLessThanOrEqual(page.viewportSize()!.width);
}

/** Leaves the instructor on the new class's page. */
export async function createClass(page: Page, name: string) {
  await openLive(page, '/classes');
  await page.getByLabel('Class name').fill(name);
  await button(page, 'Create class').click();
  const code = (await page.locator('[data-join-code]').getAttribute('data-join-code'))!;
  return { code, classPath: new URL(page.url()).pathname };
}

/** Fills in the join form that is on screen. */
export async function fillJoinForm(page: Page, handle: string, name = '') {
  await page.getByLabel('Handle').fill(handle);
  await page.getByLabel('Full name').fill(name);
  await page.getByLabel('Password').fill(PASSWORD);
  await button(page, 'Create account and join').click();
  await expect(page.getByRole('link', { name: `Account: ${handle}` })).toBeVisible();
}

export async function joinAs(page: Page, code: string, handle: string, name = '') {
  await openLive(page, `/join/${code}`);
  await fillJoinForm(page, handle, name);
}

/** Opens a one-time link and sets a password with it. */
export async function redeem(page: Page, link: string, password = PASSWORD) {
  await openLive(page, link);
  await page.getByLabel('Password').fill(password);
  await button(page, 'Set password and sign in').click();
  await expect(page.getByRole('link', { name: 'Account:' })).toBeVisible();
}

/** Presses a button that leads to a console, and returns that tournament's id. */
export async function pressToConsole(page: Page, name: string) {
  await button(page, name).click();
  await expect(page).toHaveURL(/\/t\/.+\/console$/);
  return page.url().split('/').at(-2)!;
}
