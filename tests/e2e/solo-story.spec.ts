import {
  editor,
  enter,
  expect,
  finishRun,
  FIRST_LAB,
  labFile,
  latest,
  openLive,
  result,
  score,
  signUp,
  startRun,
  test,
  writeCode,
} from '../support/browser';

for (const [language, extension] of [
  ['Python', 'py'],
  ['JavaScript', 'js'],
]) {
  test(`a newcomer plays the first lab in ${language} while a spectator watches the board`, async ({
    page,
    visitor,
  }) => {
    const handle = `story-${extension}`;
    const spectator = await visitor();
    await spectator.goto(`/leaderboard?lab=${FIRST_LAB}`);
    await expect(spectator.getByText('Live', { exact: true })).toBeVisible();
    const row = spectator.getByRole('row').filter({ hasText: handle });
    const points = row.getByRole('cell').last();

    await page.goto('/');
    await page.getByRole('link', { name: 'Robust Sensor Calibration' }).click();
    await expect(editor(page)).toContainText('def predict');
    await expect(page.getByText('Not started')).toBeVisible();
    await expect(page.getByRole('timer')).toHaveText('10:00');
    await page.getByRole('button', { name: 'Start' }).click();
    await enter(page, handle);
    await expect(page.getByRole('timer')).toHaveText(/^9:\d\d$/);

    await page.getByRole('radio', { name: language }).check();
    await page.getByRole('button', { name: 'Score' }).click();
    await expect(latest(page)).toContainText(/(?<!\d\.)0 of 25 points/);
    await expect(points).toHaveText('0');

    await page.getByLabel('Note on this submission').fill('plain <b>least</b> squares');
    await score(page, labFile(`naive.${extension}`));
    await expect(latest(page)).toContainText('25 of 25 pointsTarget met');
    await expect(points).toHaveText('25');
    await expect(row).not.toContainText('Gold');

    await score(page, labFile(`reference.${extension}`));
    await expect(latest(page)).toContainText('25 of 25 pointsGold');
    await expect(row).toContainText('Gold');
    await expect(row).toContainText('provisional');

    await page.getByRole('tab', { name: 'Submissions' }).click();
    await page.getByRole('button', { name: 'Open submission 2' }).click();
    await expect(page.getByRole('dialog')).toContainText('plain <b>least</b> squares');
    await page.getByRole('button', { name: 'Copy to the editor' }).click();
    await expect(editor(page)).toContainText('Least squares on every row');

    await finishRun(page);
    await expect(result(page).getByRole('heading')).toHaveText('25 of 25 points');
    await expect(result(page)).toContainText('Gold');
    await expect(result(page).getByRole('group', { name: 'Live' })).toContainText('12 rows');
    await expect(row).not.toContainText('provisional');
    const finalScore = await row.getByRole('cell').nth(2).innerText();
    await expect(result(page).getByRole('group', { name: 'Final' })).toContainText(`${finalScore} MSE`);

    await page.getByRole('link', { name: 'Choose the next lab' }).click();
    await expect(page.getByRole('listitem').filter({ hasText: 'Robust Sensor' })).toContainText(
      `Best MSE ${finalScore}`,
    );
  });
}

test('the submission that a player picks counts instead of their best', async ({ page }) => {
  await signUp(page, 'picker');
  await startRun(page);
  await score(page, labFile('starter.py'));
  await expect(latest(page)).toContainText('Submission 1');
  await score(page, labFile('naive.py'));
  await expect(latest(page)).toContainText('Target met');
  await page.getByRole('tab', { name: 'Submissions' }).click();
  await page.getByRole('button', { name: /Make it count.*1/ }).click();
  await expect(page.getByText('Counts: your pick')).toBeVisible();
  await finishRun(page);
  await expect(result(page).getByRole('heading')).toHaveText('0 of 25 points');

  await page.getByRole('button', { name: 'Start again' }).click();
  await expect(page.getByText('No submissions in this run.')).toBeVisible();
  await page.getByLabel('Show another run').selectOption({ index: 1 });
  await expect(page.getByRole('button', { name: 'Open submission 2' })).toBeVisible();
});

test("Try needs no clock, points at the player's line, and plots what suits the task", async ({ page }) => {
  await signUp(page, 'trier');
  await openLive(page, `/labs/${FIRST_LAB}`);
  await writeCode(page, 'def predict(train_X, train_y, test_X):\n    print("rows", len(train_X))\n    return 1 / 0\n');
  await page.getByRole('button', { name: 'Try' }).click();
  const panel = page.getByRole('tabpanel', { name: 'Try' });
  await expect(panel).toContainText('ZeroDivisionError');
  await expect(panel).toContainText('rows 25');
  await expect(page.locator('.cm-error-line')).toHaveText('    return 1 / 0');
  await page.getByRole('button', { name: 'Go to line 3' }).click();
  await expect(editor(page)).toBeFocused();

  await writeCode(page, labFile('naive.py'));
  await expect(page.locator('.cm-error-line')).toHaveCount(0);
  await page.getByRole('button', { name: 'Try' }).click();
  await expect(panel).toContainText('Median error');
  await expect(panel.getByRole('img', { name: 'Residuals' }).locator('path')).toHaveCount(28);
  await expect(page.getByText('Not started')).toBeVisible();

  await openLive(page, '/labs/ripe-melons');
  await page.getByRole('button', { name: 'Try' }).click();
  await expect(panel.getByRole('table', { name: 'Confusion matrix' })).toBeVisible();
});

test('a whole run can be played from the keyboard, sign-up included', async ({ page }) => {
  const { keyboard } = page;
  async function press(name: string, key = 'Tab') {
    for (let stops = 0; stops < 40; stops++) {
      await keyboard.press(key);
      const focused = await page.evaluate(
        () => document.activeElement?.matches('a, button') && document.activeElement.textContent,
      );
      if (focused && focused.trim() === name) return keyboard.press('Enter');
    }
    throw new Error(`The keyboard never reached "${name}"`);
  }

  await page.goto('/');
  await press('Open the first lab');
  await expect(editor(page)).toBeVisible();
  await press('Start');
  await expect(page.getByLabel('Handle')).toBeFocused();
  await keyboard.type('typist');
  await keyboard.press('Tab');
  await keyboard.type('correct horse\n');
  await expect(editor(page)).toBeFocused();

  await keyboard.press('ControlOrMeta+a');
  await keyboard.press('Delete');
  await keyboard.press('Tab');
  expect(await editor(page).textContent()).toBe('    ');
  await keyboard.press('ControlOrMeta+a');
  await keyboard.insertText(labFile('reference.py'));
  await keyboard.press('ControlOrMeta+Enter');
  await expect(latest(page)).toContainText('Gold');

  await keyboard.press('Escape');
  await press('Finish', 'Shift+Tab');
  await press('Finish run');
  await expect(result(page).getByRole('heading', { name: '25 of 25 points' })).toBeFocused();
});
