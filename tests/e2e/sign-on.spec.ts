import type { Page } from '@playwright/test';
import { freePort } from '../../db/embedded';
import { expect, expectAccessible, openLive, PASSWORD, signIn, signOut, signUp, test } from '../support/browser';
import { connectClient, type Client } from '../support/client';
import { freshDatabase } from '../support/postgres';
import { startProcess, type ArenaProcess } from '../support/process';
import { signOn, startProvider } from '../support/provider';

let provider: Awaited<ReturnType<typeof startProvider>>;
let campus: ArenaProcess;
let admin: Client;

test.beforeAll(async () => {
  const PORT = String(await freePort());
  provider = await startProvider(`http://127.0.0.1:${PORT}`);
  campus = await startProcess({ PORT, DATABASE_URL: await freshDatabase(), ...provider.settings }, [
    'start',
    '--no-judge',
  ]);
  admin = await connectClient(campus.url, (await campus.addUsers(['root'], 'admin'))[0].token);
});
test.afterAll(async () => {
  admin.close();
  provider.stop();
  await campus.stop();
});
test.beforeEach(() => admin.must('admin:settings', { openSignUp: true }));
test.use({ baseURL: ({}, use) => use(campus?.url) });

const account = (page: Page) => page.getByRole('link', { name: /^Account: / });
const MADE_UP = /^Account: [a-z]+-[a-z]+-\d{3}$/;

async function arrive(page: Page, login: string, address = '/sign-in?next=/account') {
  await openLive(page, campus.url + address);
  await signOn(page, login);
  return page;
}

test('a first sign-on joins a class with sign-up closed, under a handle that tells nothing', async ({
  page,
  visitor,
}) => {
  provider.people.s1 = {
    name: 'Ada Byron',
    preferred_username: 'abyron',
    email: 'Ada@Example.edu',
    email_verified: true,
  };
  await admin.must('admin:settings', { openSignUp: false });
  const { joinCode, classId } = await admin.must('class:create', { name: 'Learning' });
  await openLive(page, `/join/${joinCode}`);
  await expectAccessible(page);
  await signOn(page, 's1');
  await expect(account(page)).toHaveAccessibleName(MADE_UP);
  await page.getByRole('button', { name: 'Join the class' }).click();
  await expect(page).toHaveURL(`/classes/${classId}`);

  await openLive(page, '/account');
  await expect(page.getByText('Your verified address is ada@example.edu.')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('New handle').fill('countess');
  await page.getByRole('button', { name: 'Change handle' }).click();
  await expect(account(page)).toHaveAccessibleName('Account: countess');
  await expect(page.getByLabel('New handle')).toBeHidden();

  await expect(account(await arrive(await visitor(), 's1'))).toHaveAccessibleName('Account: countess');
  // The provider still knows this browser, and must not let the next person in unasked.
  await signOut(page);
  await expect(account(await arrive(page, 'next-person'))).toHaveAccessibleName(MADE_UP);
});

test('a password account can link, and a matching handle or address takes over nothing', async ({ page, visitor }) => {
  provider.people.s2 = { email: 'grace@example.edu', email_verified: true };
  provider.people.grace = { preferred_username: 'grace', email: 'grace@example.edu', email_verified: true };
  provider.people.s3 = { email: 'grace@example.edu', email_verified: false };
  await signUp(page, 'grace');
  await arrive(page, 'mistaken', '/account');
  await page.waitForLoadState('networkidle');
  await page.getByRole('button', { name: 'Unlink' }).click();
  await expect(page.getByRole('button', { name: 'Link to' })).toBeVisible();
  await arrive(page, 's2', '/account');
  await expect(page.getByText('Linked to Sample University')).toBeVisible();
  await expect(account(await arrive(await visitor(), 's2'))).toHaveAccessibleName('Account: grace');
  await expect(account(await arrive(await visitor(), 'grace'))).toHaveAccessibleName(MADE_UP);
  await expect((await arrive(await visitor(), 's3')).getByText('It gave no verified address.')).toBeVisible();

  await signOut(page);
  await signUp(page, 'rival');
  await arrive(page, 's2', '/account');
  await expect(page.getByText('already belongs to another account')).toBeVisible();
  await expect(account(page)).toHaveAccessibleName('Account: rival');
});

test('a verified address claims its roster entry, before or after joining, and an unverified one does not', async ({
  page,
  visitor,
}) => {
  const { joinCode, classId } = await admin.must('class:create', { name: 'Rostered' });
  const names = ['early', 'late', 'unsure'];
  await fetch(`${campus.url}/api/classes/${classId}/roster`, {
    method: 'POST',
    headers: { authorization: `Bearer ${admin.token}` },
    body: `Name,Email\n${names.map((name) => `Student ${name},${name}@example.edu\n`).join('')}`,
  });
  for (const name of names)
    provider.people[name] = { email: `${name.toUpperCase()}@example.edu`, email_verified: name !== 'unsure' };
  const claimed = async () =>
    (await admin.must('roster:get', { classId })).entries
      .filter(({ account }: any) => account)
      .map(({ name }: any) => name);
  async function join(student: Page) {
    await openLive(student, `${campus.url}/join/${joinCode}`);
    await student.getByRole('button', { name: 'Join the class' }).click();
    await expect(student).toHaveURL(/classes/);
  }

  for (const name of ['early', 'unsure']) await join(await arrive(await visitor(), name));
  await signUp(page, 'latecomer');
  await join(page);
  expect(await claimed()).toEqual(['Student early']);
  await arrive(page, 'late', '/account');
  expect(await claimed()).toEqual(['Student early', 'Student late']);
});

test('a cancelled sign-on says so, and the next try still ends where it was going', async ({ page }) => {
  await arrive(page, '', '/sign-in?next=/leaderboard');
  await expect(page.getByText('cancelled or did not finish')).toBeVisible();
  await page.waitForLoadState('networkidle');
  await signOn(page, 's4');
  await expect(page).toHaveURL('/leaderboard');
});

test("a guesser is told to wait, and the owner's browser is not", async ({ page, visitor }) => {
  await signUp(page, 'alan');
  await signOut(page);
  const guesser = await visitor({ baseURL: campus.url });
  await openLive(guesser, '/sign-in');
  await guesser.getByLabel('Handle').fill('alan');
  await guesser.getByLabel('Password').fill(`not ${PASSWORD}`);
  await expect(async () => {
    await guesser.getByRole('button', { name: 'Sign in', exact: true }).click();
    await expect(guesser.getByText(/Too many wrong passwords.*Try again in \d+ s/)).toBeVisible({ timeout: 500 });
  }).toPass({ intervals: [0] });
  await signIn(page, 'alan');
});

test('a student downloads their data, and an admin erases it', async ({ page, visitor }) => {
  await signUp(page, 'leaver');
  await page.goto('/account');
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Download my data').click()]);
  expect(Buffer.concat(await (await download.createReadStream()).toArray()).toString()).toContain('"handle": "leaver"');

  const office = await visitor({ baseURL: campus.url });
  await signUp(office, 'office');
  const [{ id }] = (await admin.must('admin:accounts', { search: 'office' })).accounts;
  await admin.must('admin:set-role', { userId: id, role: 'admin' });
  await openLive(office, '/admin');
  await office.getByRole('button', { name: 'Data of leaver' }).click();
  await office.getByLabel('Type the handle to confirm').fill('leaver');
  await expectAccessible(office);
  await office.getByRole('button', { name: 'Erase for good' }).click();
  await expect(office.getByRole('dialog')).toBeHidden();
  await expect(page.getByRole('heading', { name: 'Sign in' })).toBeVisible();
});
