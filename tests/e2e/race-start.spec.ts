import { editor, expect, openLive, PASSWORD, signOut, signUp } from '../support/browser';
import { lineLab } from '../support/labs';
import { hostTournament } from '../support/tournament';
import { button, test } from '../support/tournament-browser';

test('a returning student joins in one press, and the start downloads no script', async ({ page, context, t }) => {
  const lab = await t.addLab('start-line', lineLab());
  const { staff, tournament, joinCode } = await hostTournament(t, { labs: [lab] }, 0);
  await signUp(page, 'returning');
  await signOut(page);
  await openLive(page, `/join/${joinCode}`);
  await page.getByRole('radio', { name: 'I have an account' }).check();
  await page.getByLabel('Handle').fill('returning');
  await page.getByLabel('Password').fill(PASSWORD);
  await button(page, 'Sign in and join').click();
  await expect(page).toHaveURL(new RegExp(`/t/${tournament}$`));
  await page.waitForLoadState('networkidle');

  const devtools = await context.newCDPSession(page);
  await devtools.send('Network.enable');
  const downloaded: string[] = [];
  const cached = new Set<string>();
  devtools.on('Network.requestServedFromCache', ({ requestId }) => cached.add(requestId));
  devtools.on('Network.responseReceived', ({ requestId, type, response }) => {
    if (type === 'Script' && !response.fromDiskCache && !cached.has(requestId)) downloaded.push(response.url);
  });
  await staff('tournament:start');
  await expect(editor(page)).toBeVisible();
  expect(downloaded).toEqual([]);
});
