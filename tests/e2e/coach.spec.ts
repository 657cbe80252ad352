import fs from 'node:fs';
import {
  expect,
  expectAccessible,
  finishRun,
  labFile,
  latest,
  score,
  signUp,
  startRun,
  test,
  writeCode,
} from '../support/browser';

const LAB = 'apartment-energy';

test('the coach shows a leaking scaler with its evidence, and only against the code that has it', async ({ page }) => {
  await signUp(page, 'coached');
  await startRun(page, LAB);
  await page.getByRole('radio', { name: 'JavaScript' }).check();
  await writeCode(page, labFile('naive.js', LAB));
  await page.getByRole('button', { name: 'Try' }).click();
  const coach = page.getByRole('status', { name: 'Coach' });
  await expect(coach).toContainText('It has an intercept');
  await coach.getByRole('button', { name: 'learning from the test rows' }).click();
  const evidence = page.getByRole('dialog');
  await expect(evidence).toContainText(/(\d+) of \1 predictions changed/);
  await expect(evidence.getByRole('figure')).toBeVisible();
  await expect(evidence.getByRole('link')).toHaveAttribute('href', `/labs/${LAB}?tab=lesson`);
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await writeCode(page, labFile('reference.js', LAB));
  await expect(coach).toHaveText(/^Your code has changed/);
  await page.getByRole('button', { name: 'Try' }).click();
  await expect(coach).toHaveText('Other test rows don’t sway a predictionIt has an intercept');
});

test('a submission shows and downloads its record, and compares with one from an earlier run', async ({ page }) => {
  await signUp(page, 'recorded');
  await startRun(page, LAB);
  await page.getByRole('radio', { name: 'JavaScript' }).check();
  await score(page, labFile('naive.js', LAB));
  await expect(latest(page)).toContainText('of 10 points');
  await finishRun(page);
  await page
    .getByRole('button', { name: /again|new run/i })
    .first()
    .click();
  await expect(page.getByRole('button', { name: 'Finish' })).toBeVisible();
  await page.getByLabel('Note on this submission').fill('one scaler');
  await score(page, labFile('reference.js', LAB));
  await expect(latest(page)).toContainText('Target met');

  async function download(name: string) {
    const [file] = await Promise.all([page.waitForEvent('download'), page.getByRole('link', { name }).click()]);
    return fs.readFileSync(await file.path(), 'utf8');
  }
  await page.getByRole('tab', { name: 'Submissions' }).click();
  await page.getByRole('button', { name: 'Open submission 1' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('tab', { name: 'Record' }).click();
  const record = JSON.parse(await download('Record and code (JSON)'));
  expect(record).toMatchObject({ submission: { note: 'one scaler' }, code: labFile('reference.js', LAB) });
  await expect(dialog).toContainText(record.data.fingerprint);
  expect((await download('Training rows (CSV)')).trim().split('\n')).toHaveLength(1 + record.data.rows.train);
  await expectAccessible(page);

  await dialog.getByRole('tab', { name: 'Compare' }).click();
  await expect(dialog).toContainText(
    'Comparable. Both have the same rows, split and metric. The second scored better.',
  );
  await expect(dialog.locator('ins').filter({ hasText: 'const scale = fitScaler(train_X);' })).toBeVisible();
  await expect(dialog.locator('del').filter({ hasText: 'its own statistics' })).toBeVisible();
  await expectAccessible(page);
});
