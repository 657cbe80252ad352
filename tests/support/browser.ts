import fs from 'node:fs';
import path from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type BrowserContext, type BrowserContextOptions, type Page } from '@playwright/test';
import postgres from 'postgres';
import { packageRoot } from '../../server/paths';
import { freshDatabase } from './postgres';
import { startProcess, type ArenaProcess } from './process';

export { expect };

export const FIRST_LAB = 'robust-sensor-calibration';
export const PASSWORD = 'correct horse';

interface Fixtures {
  /** A page in a browser of its own: another person, or another computer. */
  visitor: (options?: BrowserContextOptions) => Promise<Page>;
}

/**
 * One real arena serves every spec that imports this, so tests choose handles of their own. An uncaught error or a
 * breach of the content security policy in any page fails the test.
 */
export const test = base.extend<Fixtures, { arena: ArenaProcess }>({
  arena: [
    async ({}, use) => {
      const arena = await startProcess({ DATABASE_URL: await freshDatabase() });
      await use(arena);
      await arena.stop();
    },
    { scope: 'worker', timeout: 180_000 },
  ],
  baseURL: ({ arena }, use) => use(arena.url),
  context: async ({ context }, use) => {
    const errors = errorsIn(context);
    await use(context);
    expect(errors).toEqual([]);
  },
  visitor: async ({ browser, arena }, use) => {
    const opened: { context: BrowserContext; errors: string[] }[] = [];
    await use(async (options) => {
      const context = await browser.newContext({ baseURL: arena.url, ...options });
      opened.push({ context, errors: errorsIn(context) });
      return context.newPage();
    });
    for (const { context } of opened) await context.close();
    expect(opened.flatMap(({ errors }) => errors)).toEqual([]);
  },
});

function errorsIn(context: BrowserContext) {
  const errors: string[] = [];
  void context.addInitScript(() =>
    addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI, sourceFile }) =>
      reportError(new Error(`The policy's ${violatedDirective} blocked ${blockedURI} in ${sourceFile}`)),
    ),
  );
  context.on('weberror', (event) => errors.push(String(event.error())));
  return errors;
}

/** Fills in the form that is on screen, and waits until the header shows the account. */
export async function enter(page: Page, handle: string, password = PASSWORD) {
  await page.getByLabel('Handle').fill(handle);
  await page.getByLabel('Password').fill(password);
  await page.getByLabel('Password').press('Enter');
  await expect(page.getByRole('link', { name: `Account: ${handle}` })).toBeVisible();
}

/** Opens a page and waits until it listens: its socket is opened by the same render that attaches its handlers. */
export async function openLive(page: Page, address: string) {
  await Promise.all([page.waitForEvent('websocket'), page.goto(address)]);
}

export async function signUp(page: Page, handle: string) {
  await openLive(page, '/sign-in');
  await page.getByRole('radio', { name: "I'm new" }).check();
  await enter(page, handle);
}

export async function signIn(page: Page, handle: string, password = PASSWORD) {
  await openLive(page, '/sign-in');
  await enter(page, handle, password);
}

export async function signOut(page: Page) {
  await openLive(page, '/account');
  await page.getByRole('button', { name: 'Sign out' }).click();
  await expect(page.getByRole('link', { name: 'Sign in' })).toBeVisible();
}

export async function startRun(page: Page, slug = FIRST_LAB) {
  await openLive(page, `/labs/${slug}`);
  await page.getByRole('button', { name: 'Start' }).click();
  await expect(page.getByRole('button', { name: 'Finish' })).toBeVisible();
}

export async function finishRun(page: Page) {
  await page.getByRole('button', { name: 'Finish' }).click();
  await page.getByRole('button', { name: 'Finish run' }).click();
  await expect(result(page)).toBeVisible();
}

export const editor = (page: Page) => page.getByRole('textbox', { name: 'Your code' }).and(page.locator('.cm-content'));
export const latest = (page: Page) => page.getByRole('status', { name: 'Latest submission' });
export const result = (page: Page) => page.getByRole('region', { name: 'Result' });

export async function writeCode(page: Page, code: string) {
  await editor(page).press('ControlOrMeta+a');
  await page.keyboard.insertText(code);
}

export async function score(page: Page, code: string) {
  await writeCode(page, code);
  await page.keyboard.press('ControlOrMeta+Enter');
}

export function labFile(name: string, slug = FIRST_LAB) {
  return fs.readFileSync(path.join(packageRoot, 'labs', slug, name), 'utf8');
}

/** Shortens a player's practice run, as if most of it had passed. An open page learns of it when it next asks. */
export async function leaveTime(arena: ArenaProcess, handle: string, remainingMs: number) {
  const sql = postgres(arena.settings.DATABASE_URL, { max: 1 });
  await sql`
    update runs set limit_ms = round(extract(epoch from now() - started_at) * 1000) + ${remainingMs}, check_at = now()
    where closed_at is null and user_id = (select id from users where handle = ${handle})`;
  await sql.end();
}

/** axe finds nothing at all in what is on screen, in light or in dark. */
export async function expectAccessible(page: Page) {
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    // Next.js streams the title, so it is missing for a moment after a refresh.
    await expect(page).toHaveTitle(/./);
    const { violations } = await new AxeBuilder({ page }).analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`));
    expect(found, `${page.url()} in ${colorScheme}`).toEqual([]);
  }
}

export async function chooseFile(page: Page, button: string, name: string, content: string | Buffer) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: button }).click(),
  ]);
  await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
}
