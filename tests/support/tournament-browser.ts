import { hash } from '@node-rs/argon2';
import type { Page } from '@playwright/test';
import { startArena, type TestArena } from './arena';
import { PASSWORD, signIn, test as base } from './browser';

/** With `t`, a second node on which a class plays over sockets, so that only staff and the audience need browsers. */
export const test = base.extend<{ t: TestArena }>({
  t: async ({ arena }, use) => {
    const t = await startArena({ databaseUrl: arena.settings.DATABASE_URL, judge: false });
    await use(t);
    await t.stop();
  },
});

/** A reset link would end the account's token, and with it the socket that the test speaks through. */
export async function signInAs(t: TestArena, page: Page, handle: string) {
  await t.sql`update users set password_hash = ${await hash(PASSWORD)} where handle = ${handle}`;
  await signIn(page, handle);
}

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const standings = (page: Page) => page.getByRole('region', { name: 'Standings' }).getByRole('listitem');
