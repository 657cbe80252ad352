// `npm run pictures`: the README's pictures, taken while the demo runs.
import path from 'node:path';
import { expect, test, type Page } from '@playwright/test';
import { packageRoot } from '../../server/paths';
import { FIRST_LAB, labFile, latest, openLive, PASSWORD, score } from '../support/browser';
import { startDemo } from '../support/demo';
import { button, standings } from '../support/tournament-browser';

const patiently = { timeout: 180_000 };

async function take(page: Page, name: string) {
  await page.screenshot({ path: path.join(packageRoot, 'docs', 'pictures', `${name}.png`), animations: 'disabled' });
}

test('take the pictures', async ({ browser }) => {
  const open = (colorScheme: 'light' | 'dark') =>
    browser.newPage({ viewport: { width: 1440, height: 810 }, colorScheme, reducedMotion: 'reduce' });
  const [player, host, projector] = await Promise.all([open('light'), open('light'), open('dark')]);
  const demo = await startDemo(1.5);
  try {
    await openLive(player, demo.join);
    await player.getByLabel('Handle').fill('you');
    await player.getByLabel('Full name').fill('You');
    await player.getByLabel('Password').fill(PASSWORD);
    await button(player, 'Create account and join').click();
    await player.waitForURL(/\/t\//);

    await openLive(player, `${demo.url}/labs/${FIRST_LAB}`);
    await player.getByRole('button', { name: 'Start' }).click();
    await expect(player.getByRole('button', { name: 'Finish' })).toBeVisible();
    for (const file of ['starter.py', 'naive.py', 'reference.py']) {
      const before = (await latest(player).allInnerTexts()).join();
      await score(player, labFile(file));
      await expect.poll(async () => (await latest(player).allInnerTexts()).join()).not.toBe(before);
      await player.waitForTimeout(2_500);
    }
    await take(player, 'lab');
    await player.close();

    await Promise.all([host.goto(demo.console), projector.goto(demo.projector)]);
    await expect(standings(projector).first()).toContainText('bot-overfit', patiently);
    await projector.waitForTimeout(12_000);
    await Promise.all([take(projector, 'projector'), take(host, 'console')]);
    await host.close();
    await expect(projector.getByRole('region', { name: 'Podium' })).toBeVisible(patiently);
    await take(projector, 'podium');
  } finally {
    await demo.stop();
  }
});
