// `npm run pictures`: the README's pictures, taken while the demo runs.
import path from 'node:path';
import { expect, test, type Page } from '@playwright/test';
import { packageRoot } from '../../server/paths';
import { enter, FIRST_LAB, labFile, latest, openLive, score } from '../support/browser';
import { startDemo } from '../support/demo';
import { button } from '../support/tournament-browser';

const patiently = { timeout: 180_000 };

const ONE_SENSOR = `import numpy as np

def predict(train_X, train_y, test_X):
    return np.polyval(np.polyfit(np.array(train_X)[:, 0], train_y, 1), np.array(test_X)[:, 0])`;

async function take(page: Page, name: string) {
  await page.screenshot({ path: path.join(packageRoot, 'docs', 'pictures', `${name}.png`), animations: 'disabled' });
}

test('take the pictures', async ({ browser }) => {
  const open = (colorScheme: 'light' | 'dark', height: number) =>
    browser.newPage({ viewport: { width: 1440, height }, colorScheme, reducedMotion: 'reduce' });
  const [player, host, projector] = await Promise.all([open('light', 870), open('light', 900), open('dark', 810)]);
  const demo = await startDemo(1.5);
  try {
    await openLive(player, `${demo.url}/sign-in`);
    await player.getByRole('radio', { name: "I'm new" }).check();
    await enter(player, 'you');
    await openLive(player, `${demo.url}/labs/${FIRST_LAB}`);
    await button(player, 'Start').click();
    await expect(button(player, 'Finish')).toBeVisible();
    for (const [index, code] of [labFile('starter.py'), ONE_SENSOR, labFile('naive.py')].entries()) {
      await score(player, code);
      await expect(latest(player)).toContainText(new RegExp(`Live MSE.*Submission ${index + 1}`));
    }
    await button(player, 'Try').click();
    await expect(player.getByRole('status', { name: 'Coach' })).toBeAttached();
    await expect(player.getByText('The coach is running')).toHaveCount(0);

    await Promise.all([host.goto(demo.console), projector.goto(demo.projector)]);
    // Halfway, when the field is most spread out.
    await expect(projector.getByRole('timer')).toContainText(/0:4[1-4]/, patiently);
    await Promise.all([take(projector, 'projector'), take(host, 'console'), take(player, 'lab')]);
    await Promise.all([host.close(), player.close()]);
    await expect(projector.getByRole('region', { name: 'Podium' })).toBeVisible(patiently);
    await take(projector, 'podium');
  } finally {
    await demo.stop();
  }
});
