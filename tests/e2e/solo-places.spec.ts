import {
  editor,
  expect,
  expectAccessible,
  FIRST_LAB,
  finishRun,
  labFile,
  latest,
  openLive,
  result,
  score,
  signUp,
  startRun,
  test,
} from '../support/browser';
import { connectClient } from '../support/client';

test('in a race the lab page opens by itself, obeys a pause, and seals the final score until publishing', async ({
  page,
  arena,
}) => {
  const host = await connectClient(arena.url, (await arena.addUsers(['places-host'], 'instructor'))[0]!.token);
  const { classId, joinCode } = await host.must('class:create', { name: 'Sensors' });
  const { tournament } = await host.must('tournament:create', {
    classId,
    title: 'Week 1',
    labs: [FIRST_LAB],
    hints: false,
  });
  await signUp(page, 'racer');
  await page.request.post('/api/commands/class:join', { data: { code: joinCode } });

  await openLive(page, `/labs/${FIRST_LAB}?tournament=${tournament}`);
  await expect(page.getByText('The task is sealed')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Start' })).toBeDisabled();
  await expect(page.getByRole('link', { name: 'Week 1' })).toHaveAttribute('href', `/t/${tournament}`);
  await expectAccessible(page);

  await host.must('tournament:start', { tournament });
  await expect(editor(page)).toContainText('def predict');
  await page.getByRole('tab', { name: 'Lesson' }).click();
  await expect(page.getByRole('tabpanel', { name: 'Lesson' })).toHaveText(
    /^The walkthrough and the reference solution appear/,
  );
  await score(page, labFile('reference.py'));
  await expect(latest(page)).toContainText('Gold');

  await host.must('tournament:pause', { tournament, paused: true });
  await expect(page.getByText('Paused by the host')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Score' })).toBeDisabled();
  await host.must('tournament:add-time', { tournament, minutes: 5 });
  await host.must('tournament:pause', { tournament, paused: false });
  await expect(page.getByRole('timer')).toHaveText(/^14:\d\d$/);
  await page.getByRole('tab', { name: 'Board' }).click();
  await expect(page.getByRole('row').filter({ hasText: 'racer' })).toContainText('You');

  await finishRun(page);
  const final = result(page).getByRole('group', { name: 'Final' });
  await expect(final).toContainText('Sealed');
  await host.must('tournament:end', { tournament });
  await expect.poll(async () => (await host.send('tournament:publish', { tournament })).ok).toBe(true);
  await expect(final).toContainText('25 points');
  await page.getByRole('tab', { name: 'Lesson' }).click();
  await expect(page.getByRole('heading', { name: 'Walkthrough' })).toBeVisible();
  host.close();
});

test('a player below the leading rows keeps their own in view, with the gap, on a phone', async ({ page, arena }) => {
  const lab = 'bakery-oven-timer';
  for (const { token } of await arena.addUsers(Array.from({ length: 22 }, (_, index) => `baker-${index}`))) {
    const rival = await connectClient(arena.url, token);
    await rival.score((await rival.start(lab)).id, labFile('reference.js', lab));
    rival.close();
  }
  await signUp(page, 'straggler');
  await startRun(page, lab);
  await page.getByRole('button', { name: 'Score' }).click();
  await expect(latest(page)).toContainText('Submission 1');

  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(`/leaderboard?lab=${lab}`);
  await expect(page.getByText('Rank 23 of 23. 10 points behind the next place.')).toBeInViewport();
  await expect(page.getByRole('row').filter({ hasText: 'straggler' })).toBeInViewport();
  await expect(page.getByRole('row').filter({ hasText: 'baker-21' })).toBeInViewport();
});
