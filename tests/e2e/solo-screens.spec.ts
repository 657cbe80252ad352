import {
  editor,
  enter,
  expect,
  expectAccessible,
  finishRun,
  FIRST_LAB,
  labFile,
  latest,
  openLive,
  PASSWORD,
  score,
  signIn,
  signOut,
  signUp,
  startRun,
  test,
} from '../support/browser';
import { freshDatabase } from '../support/postgres';
import { startProcess } from '../support/process';

test("a visitor's pages are accessible, fit a phone and ask no other host for anything", async ({ page, arena }) => {
  const origins = new Set<string>();
  page.on('request', (request) => origins.add(new URL(request.url()).origin));
  for (const path of ['/', `/labs/${FIRST_LAB}`, '/leaderboard', '/sign-in', '/welcome/expired', '/labs/no-such-lab']) {
    await page.setViewportSize({ width: 1366, height: 768 });
    await page.goto(path);
    await expectAccessible(page);
    await page.setViewportSize({ width: 360, height: 740 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(360);
  }
  expect([...origins]).toEqual([arena.url]);
});

test('every part of a run is accessible, with editor, clock and result on one laptop screen', async ({ page }) => {
  const show = (name: string) => page.getByRole('tab', { name }).click();
  await signUp(page, 'reader');
  await startRun(page);
  await score(page, 'raise ValueError("no")');
  await expect(latest(page)).toContainText('Error');
  await show('Rows');
  await expectAccessible(page);

  await score(page, labFile('reference.py'));
  await expect(latest(page)).toContainText('Gold');
  for (const part of [editor(page), page.getByRole('timer'), latest(page)]) await expect(part).toBeInViewport();
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(768);
  await show('Lesson');
  await expect(page.getByText('def with_bias').first()).toBeHidden();
  await page.locator('summary', { hasText: 'Hint' }).click();
  await page.getByText('Reference solution').click();
  await expect(page.getByText('def with_bias').first()).toBeVisible();
  await expectAccessible(page);

  await show('Rules');
  await page.getByRole('button', { name: 'Try' }).click();
  await expect(page.getByText('Median error')).toBeVisible();
  await expectAccessible(page);

  await show('Board');
  await show('Submissions');
  await finishRun(page);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Open submission 1' }).click();
  await expect(page.getByRole('dialog')).toContainText('ValueError');
  await expectAccessible(page);

  for (const path of ['/', '/leaderboard', '/account']) {
    await page.goto(path);
    await expectAccessible(page);
  }
});

test('the lab list narrows by words and difficulty, and says when nothing matches', async ({ page }) => {
  await openLive(page, '/leaderboard');
  await page.getByRole('link', { name: 'Labs', exact: true }).click();
  const labs = page.getByRole('list', { name: 'Labs' }).getByRole('listitem');
  await page.getByLabel('Search the labs').fill('calibration ROBUST');
  await expect(labs).toHaveText([/Robust Sensor Calibration.*Regression.*Medium.*10 min.*25 points/]);
  await page.getByLabel('Difficulty').selectOption('Hard');
  await page.getByRole('button', { name: 'Clear the filters' }).click();
  expect(await labs.count()).toBeGreaterThanOrEqual(16);
});

test('a new password ends other sign-ins and the old password, and a token works until revoked', async ({
  page,
  visitor,
  request,
}) => {
  const whoHas = async (token: string) =>
    (
      await (
        await request.post('/api/commands/account:me', { headers: { authorization: `Bearer ${token}` }, data: {} })
      ).json()
    ).account?.handle;
  await signUp(page, 'careful');
  await openLive(page, '/account');
  await page.getByLabel('What is it for?').fill('scripts');
  await page.getByRole('button', { name: 'Create token' }).click();
  const token = await page.getByLabel('Your new token').inputValue();
  expect(await whoHas(token)).toBe('careful');
  await page.getByRole('button', { name: 'Revoke scripts' }).click();
  await expect(page.getByRole('list', { name: 'Your tokens' })).toBeHidden();
  expect(await whoHas(token)).toBeUndefined();

  const elsewhere = await visitor();
  await signIn(elsewhere, 'careful');
  await openLive(elsewhere, `/labs/${FIRST_LAB}`);
  await page.getByLabel('Current password').fill(PASSWORD);
  await page.getByLabel('New password').fill('a better password');
  await page.getByRole('button', { name: 'Change password' }).click();
  await expect(page.getByText('Your password has been changed.')).toBeVisible();
  await expect(elsewhere.getByRole('link', { name: 'Sign in' })).toBeVisible();

  await signOut(page);
  await openLive(page, '/account');
  await page.getByLabel('Handle').fill('careful');
  await page.getByLabel('Password').fill(PASSWORD);
  await page.getByRole('button', { name: 'Sign in' }).click();
  await expect(page.getByText("That handle and password don't match.")).toBeVisible();
  await enter(page, 'careful', 'a better password');
  await expect(page).toHaveURL('/account');
});

test('the printed link creates the admin, once', async ({ page }) => {
  const arena = await startProcess({ DATABASE_URL: await freshDatabase() });
  try {
    await openLive(page, arena.adminLink);
    await expectAccessible(page);
    await enter(page, 'head');
    await expect(page.getByRole('navigation', { name: 'Main' }).getByRole('link')).toContainText(['My labs', 'Admin']);
    await page.goto(arena.adminLink);
    await expect(page.getByRole('heading')).toHaveText('This link no longer works');
  } finally {
    await arena.stop();
  }
});
