import fs from 'node:fs';
import { expect, test } from '@playwright/test';
import { startDemo } from '../support/demo';
import { button, standings } from '../support/tournament-browser';

const patiently = { timeout: 120_000 };

test('left alone, the demo runs to its podium, where the bot that overfits has lost the lead, and leaves nothing behind', async ({
  page,
}) => {
  const demo = await startDemo(0.5, { DATABASE_URL: 'postgres://nobody@127.0.0.1:1/never-opened' });
  const dataDir = /Creating the database in (\S+)/.exec(demo.printed())![1];
  try {
    await page.goto(demo.projector);
    await expect.poll(demo.printed, patiently).toContain('Time is up.');
    await expect(standings(page).first()).toContainText('bot-overfit', patiently);
    const podium = page.getByRole('region', { name: 'Podium' }).getByRole('listitem');
    await expect(podium).toContainText([/bot-/, /bot-/, /bot-/], patiently);
    await expect(podium.first()).not.toContainText('bot-overfit');
    expect(demo.printed()).not.toContain('has stopped');
    expect(fs.existsSync(dataDir)).toBe(true);
    expect(fs.readdirSync(demo.settings.HOLDOUT_DATA_DIR)).toEqual([]);
  } finally {
    await demo.stop();
  }
  expect(fs.existsSync(dataDir)).toBe(false);
});

test('the link signs the host in once, and a reveal that they begin is left to them', async ({ page, browser }) => {
  const demo = await startDemo(2);
  try {
    await page.goto(demo.console);
    await expect(page.getByRole('link', { name: 'Account: demo-host' })).toBeVisible();
    const second = await browser.newContext();
    expect((await second.request.get(demo.console, { maxRedirects: 0 })).headers()).not.toHaveProperty('set-cookie');
    await second.close();

    const tournament = /\/t\/([^/]+)/.exec(demo.projector)![1];
    const send = async (name: string, input = {}) =>
      (await page.request.post(`${demo.url}/api/commands/${name}`, { data: { tournament, ...input } })).json();
    await send('tournament:start');
    await expect.poll(async () => (await send('tournament:watch')).show.rows.length, patiently).toBeGreaterThan(1);
    await send('tournament:end');
    await expect.poll(async () => (await send('tournament:reveal', { step: 1 })).ok).toBe(true);
    await expect.poll(demo.printed).toContain('The reveal is yours.');
    await page.waitForTimeout(4_000);
    expect((await send('tournament:watch')).show.reveal.step).toBe(1);
    await expect(button(page, 'Reveal the next')).toBeVisible();
  } finally {
    await demo.stop();
  }
});
