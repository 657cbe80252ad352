import fs from 'node:fs';
import type { Page } from '@playwright/test';
import Papa from 'papaparse';
import { expect, expectAccessible, labFile, latest, openLive, PASSWORD, test, writeCode } from '../support/browser';
import { button, standings } from '../support/tournament-browser';

const rosterRow = (page: Page, handle: string) => page.getByRole('row', { name: handle });
const pressScore = (page: Page) => button(page, 'Score').click();

async function secondsLeft(page: Page) {
  const [minutes, seconds] = (await page.getByRole('timer').innerText()).split(':').map(Number);
  return minutes * 60 + seconds;
}

test('a race goes from creation through a pause, the freeze and the reveal to the CSV', async ({
  page: host,
  context,
  visitor,
  arena,
}) => {
  const [ana, ben, cleo] = await Promise.all([visitor(), visitor(), visitor()]);
  const players = Object.entries({ ana, ben, cleo }).map(([name, page]) => ({ handle: `${name}-racer`, name, page }));
  const spectator = await visitor({ viewport: { width: 390, height: 844 } });

  const projector = await test.step('the host makes a class and a race, and opens the projector', async () => {
    await arena.addUsers(['race-host'], 'instructor');
    await openLive(host, JSON.parse(await arena.cli('user', 'reset', '--json', 'race-host')).path);
    await host.getByLabel('Password').fill(PASSWORD);
    await host.getByLabel('Password').press('Enter');
    await expect(host.getByRole('link', { name: 'Account: race-host' })).toBeVisible();
    await openLive(host, '/classes');
    await host.getByLabel('Class name').fill('Machine Learning');
    await button(host, 'Create class').click();
    await host.getByRole('link', { name: 'New tournament' }).click();
    await host.getByRole('checkbox', { name: 'Robust Sensor Calibration' }).check();
    await host.getByLabel('Title').fill('Friday race');
    await host.getByLabel('Minutes', { exact: true }).fill('0.6');
    await host.getByLabel('Freeze').fill('0.25');
    await button(host, 'Create tournament').click();
    const opened = context.waitForEvent('page');
    await host.getByRole('link', { name: 'Open the projector' }).click();
    return opened;
  });

  await test.step('three players join with the code on the wall, and one is given 1.5 times the time', async () => {
    const code = await projector.locator('[data-join-code]').innerText();
    await Promise.all(
      players.map(async ({ handle, name, page }) => {
        await openLive(page, `/join/${code}`);
        await page.getByLabel('Handle').fill(handle);
        await page.getByLabel('Full name').fill(`${name} Fullname`);
        await page.getByLabel('Password').fill(PASSWORD);
        await button(page, 'Create account and join').click();
        await expect(page.getByText('Waiting for the host to start')).toBeVisible();
      }),
    );
    await expect(projector.getByText('3 entrants in the lobby')).toBeVisible();
    await spectator.goto(await host.getByLabel('Anyone with this link can watch').inputValue());
    await expect(spectator.getByText('cleo-racer')).toBeVisible();

    await ana.getByRole('textbox', { name: 'Warm-up code' }).and(ana.locator('.cm-content')).press('ControlOrMeta+a');
    await ana.keyboard.insertText('def predict(train_X, train_y, test_X):\n    return [2 * x for [x] in test_X]');
    await button(ana, 'Run warm-up').click();
    await expect(rosterRow(host, 'ana-racer')).toContainText('ready');

    const consolePage = host.url();
    await host.getByRole('link', { name: '← Class' }).click();
    await host.getByRole('link', { name: 'People' }).click();
    await button(host, 'Manage ana-racer').click();
    await host.getByLabel('Time multiplier').fill('1.5');
    await button(host, 'Save').click();
    await expect(host.getByText('1.5 × time')).toBeVisible();
    await openLive(host, consolePage);
  });

  await test.step('the race starts, and a pause holds every clock', async () => {
    await button(host, 'Start the race').click();
    for (const { page } of players) await expect(button(page, 'Finish')).toBeVisible();
    await button(host, 'Pause').click();
    for (const { page } of players) await expect(page.getByText('Paused by the host')).toBeVisible();
    for (const screen of [projector, spectator]) await expect(screen.getByText('Paused')).toBeVisible();
    const held = await secondsLeft(projector);

    await host.getByRole('tab', { name: 'Messages' }).click();
    await host.getByLabel('Tell every entrant').fill('Look at the residuals.');
    await button(host, 'Announce').click();
    await host.getByRole('tab', { name: 'Roster' }).click();
    await expect(ben.getByText('Look at the residuals.')).toBeVisible();
    await writeCode(ana, labFile('reference.py'));
    await writeCode(ben, labFile('naive.py'));
    await writeCode(cleo, labFile('naive.py'));
    await expectAccessible(projector);
    expect(await Promise.all([projector, ben, ana].map(secondsLeft))).toEqual([held, held, held + 18]);
    await button(host, 'Resume').click();
  });

  await test.step('one player scores before the freeze, and one comes back from being offline after it', async () => {
    await pressScore(cleo);
    for (const screen of [projector, spectator]) await expect(standings(screen)).toHaveText([/cleo-racer/]);
    await expect(ben.getByText('Running', { exact: true })).toBeVisible();
    await ben.context().setOffline(true);
    await pressScore(ben);
    await expect(latest(ben)).toContainText('Not received yet');
    await expect(rosterRow(host, 'ben-racer')).toContainText('offline');

    await expect(projector.getByText('Board frozen')).toBeVisible();
    await ben.context().setOffline(false);
    await expect(latest(ben)).toContainText('MSE');
    await expect(projector.getByText('1 submission unseen')).toBeVisible();
    await host.getByRole('tab', { name: 'True board' }).click();
    await expect(rosterRow(host, 'ben-racer')).toBeVisible();
  });

  await test.step('extra time outlasts the standard clock, and the hall learns nothing of it', async () => {
    await expect(projector.getByText('Time is up')).toBeVisible();
    await expect(host.getByText('1 entrant still playing')).toBeVisible();
    await pressScore(ana);
    await expect(latest(ana)).toContainText(/Target met|Gold/);
    await projector.keyboard.press('ArrowRight');
    await expect(projector.getByText('Not ready yet.')).toBeVisible();
    await expect(projector.getByText('1 submission unseen')).toBeVisible();
    for (const screen of [projector, spectator]) await expect(standings(screen)).toHaveText([/cleo-racer/]);
    await button(ana, 'Finish').click();
    await button(ana, 'Finish run').click();
  });

  await test.step('the reveal steps from the console and the projector, forwards and back, to the podium', async () => {
    await button(host, 'Begin the reveal').click();
    await expect(standings(projector)).toHaveText([/cleo-racer.*live/]);
    await projector.keyboard.press('ArrowRight');
    await expect(standings(spectator)).toHaveCount(3);
    await expect(standings(spectator).filter({ hasText: 'ana-racer' })).toContainText('final');
    await expect(host.getByText('Step 1 of 2')).toBeVisible();
    await button(host, 'Back a step').click();
    await expect(standings(spectator)).toHaveText([/cleo-racer.*live/]);
    await button(host, 'Reveal the next').click();
    await expect(standings(projector)).toHaveCount(3);
    await projector.keyboard.press('PageDown');
    await expect(standings(projector)).toHaveText([/ana-racer.*final/, /cleo-racer.*final/, /ben-racer.*final/]);
    await projector.keyboard.press('Space');
    for (const screen of [projector, spectator]) {
      await expect(screen.getByRole('region', { name: 'Podium' })).toContainText(/ana-racer.*cleo-racer.*ben-racer/);
      expect(await screen.content()).not.toContain('Fullname');
    }
  });

  await test.step('the host downloads the results, and a player reads the debrief', async () => {
    await host.getByRole('tab', { name: 'Results' }).click();
    const downloading = host.waitForEvent('download');
    await host.getByRole('link', { name: 'Download CSV' }).click();
    const csv = fs.readFileSync(await (await downloading).path(), 'utf8');
    const { data } = Papa.parse<Record<string, string>>(csv, { header: true, skipEmptyLines: true });
    expect(data).toMatchObject([
      { Rank: '1', Handle: 'ana-racer', Name: 'ana Fullname', Status: 'played', Points: '25' },
      { Rank: '2', Handle: 'cleo-racer' },
      { Rank: '3', Handle: 'ben-racer', Points: data[1].Points },
    ]);

    await ben.getByRole('link', { name: '← Friday race' }).click();
    await ben.getByRole('link', { name: 'See the debrief' }).click();
    await expect(ben.getByText('You, live and final')).toBeVisible();
    expect(await ben.content()).not.toContain('ana-racer');
    await expectAccessible(ben);
  });
});
