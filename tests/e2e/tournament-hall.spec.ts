import type { Page } from '@playwright/test';
import { expect, expectAccessible, openLive } from '../support/browser';
import { lineLab, off } from '../support/labs';
import { hostTournament } from '../support/tournament';
import { button, signInAs, standings, test } from '../support/tournament-browser';

/** Nothing needs scrolling to, at either size of projector. */
async function expectToFit(projector: Page) {
  for (const size of [
    { width: 1024, height: 768 },
    { width: 1920, height: 1080 },
  ]) {
    await projector.setViewportSize(size);
    for (const part of await projector.locator('main section').all())
      await expect(part).toBeInViewport({ ratio: 0.99 });
  }
}

test('the hall sees the top ten only, from the lobby to the podium', async ({ page: projector, visitor, t }) => {
  const lab = await t.addLab('hall-line', lineLab());
  const { host, join, staff, score, tournament, joinCode, settleAfter } = await hostTournament(t, { labs: [lab] }, 0);
  await signInAs(t, projector, host.handle);
  await openLive(projector, `/t/${tournament}/projector`);
  const phone = await visitor({ viewport: { width: 390, height: 844 } });
  await openLive(phone, `/t/${tournament}/projector`);
  await expect(phone.getByText('Waiting for the first entrant')).toBeVisible();
  expect(await phone.content()).not.toContain(joinCode);
  await openLive(phone, `/t/${tournament}/watch`);

  // Live scores are d² and final ones (d - 1)², so a negative d has overfitted.
  const offsets = { ridge: -0.3, lasso: 0.9, kernel: 1.2, 'gradient-descent-enjoyer': 1.6, tensor: 2.5, bayes: 3 };
  const chasers = { forest: 4, sigmoid: 5, boost: 6, outlier: -6.5, dropout: 7, last: 9 };
  const players = [];
  for (const [handle, by] of Object.entries({ ...offsets, ...chasers }))
    players.push({ by, client: await join(handle) });
  await expect(projector.getByText('12 entrants in the lobby')).toBeVisible();
  await expect(projector.locator('[data-join-code]')).toHaveText(joinCode);
  await expect(projector.getByRole('banner')).toBeHidden();
  await expectAccessible(projector);
  await expectToFit(projector);

  await button(projector, 'Start the race').click();
  await expect(projector.getByText('First place is open')).toBeVisible();
  await expect(projector.locator('[data-join-code]')).toHaveText(joinCode);
  for (const miss of [3, 1]) for (const { client, by } of players.toReversed()) await score(client, off(by * miss));
  await expect(projector.getByText('4 of 12 have met the target')).toBeVisible();
  await expect(projector.getByRole('region', { name: 'Moments' })).toContainText('ridge takes the lead');
  for (const screen of [projector, phone]) {
    await expect(standings(screen)).toHaveCount(10);
    await expect(screen.getByText('dropout', { exact: true })).toHaveCount(0);
    await expectAccessible(screen);
  }
  await expectToFit(projector);
  expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);

  await staff('tournament:end');
  await settleAfter(0);
  await expect(projector.getByText('Time is up')).toBeVisible();
  const spotlight = projector.getByRole('region', { name: 'The reveal' });
  async function press(key: string, step: number) {
    await projector.keyboard.press(key);
    await expect(spotlight.getByRole('img', { name: `Step ${step} of 11` })).toBeVisible();
  }
  await press('Space', 0);
  await press('PageDown', 1);
  await press('ArrowRight', 2);
  await expect(spotlight).toContainText(/outlier.*42\.25.*Leaves the top ten/);
  await expect(spotlight).not.toContainText('56.25');
  await press('PageUp', 1);
  for (let step = 2; step <= 10; step++) await press('Space', step);
  await press('Space', 11);
  await expect(spotlight).toContainText(/ridge.*0\.09.*1\.69.*Now in place 4/);
  await expectAccessible(projector);
  await expectToFit(projector);

  await projector.keyboard.press('Space');
  for (const screen of [projector, phone]) {
    await expect(screen.getByRole('region', { name: 'Podium' })).toContainText(/lasso.*kernel.*gradient/);
    await expectAccessible(screen);
  }
  await expectToFit(projector);

  await projector.goto(`/t/${tournament}/debrief`);
  await projector.getByText('Each entrant').click();
  await expect(projector.getByRole('row').nth(1)).toContainText('outlier');
  await expectAccessible(projector);
  await projector.getByRole('link', { name: 'Read the walkthrough' }).click();
  await expect(projector.getByRole('tab', { name: 'Lesson', selected: true })).toBeVisible();
});
