import type { Page } from '@playwright/test';
import {
  editor,
  enter,
  expect,
  FIRST_LAB,
  finishRun,
  labFile,
  latest,
  openLive,
  score,
  signOut,
  signUp,
  test,
} from '../support/browser';
import { button, createClass, expectSound, joinAs, PHONE, pressToConsole, redeem } from '../support/classroom';
import { connectClient } from '../support/client';
import type { ArenaProcess } from '../support/process';

async function signInInstructor(page: Page, arena: ArenaProcess, handle: string) {
  await arena.addUsers([handle], 'instructor');
  await redeem(page, /\/welcome\/\S+/.exec(await arena.cli('user', 'reset', handle))![0]);
}

test('teams share a clock, a history and a row, and their members get equal points', async ({
  page: host,
  arena,
  visitor,
}) => {
  test.slow();
  const [ana, ben] = [await visitor(), await visitor(PHONE)];
  await signInInstructor(host, arena, 'team-host');
  const { code, classPath } = await createClass(host, 'Pairs');
  await joinAs(ana, code, 'team-ana', 'Ana Sample');
  await expect(ana).toHaveURL(classPath);

  await host.getByRole('link', { name: 'New tournament' }).click();
  await host.getByRole('checkbox', { name: 'Robust Sensor Calibration' }).check();
  await host.getByLabel('Title').fill('Team race');
  await host.getByRole('checkbox', { name: /^Teams/ }).check();
  const tournament = await pressToConsole(host, 'Create tournament');
  await expect(ana.getByRole('link', { name: 'Go to the lobby' })).toBeVisible();
  await host.getByRole('link', { name: 'Teams' }).click();

  await joinAs(ben, code, 'team-ben');
  for (const { token } of await arena.addUsers(['team-cy', 'team-di', 'team-ed', 'team-flo'])) {
    const client = await connectClient(arena.url, token);
    await client.must('class:join', { code });
    client.close();
  }

  await test.step('one team is formed by hand and the rest at random', async () => {
    await expect(host.getByRole('heading', { name: 'In no team: 6' })).toBeVisible();
    await host.getByRole('checkbox', { name: 'team-ana' }).check();
    await host.getByRole('checkbox', { name: 'team-ben' }).check();
    await button(host, 'Make a team of these 2').click();
    await host.getByLabel('Team name').fill('Outliers');
    await host.getByLabel('Team size').selectOption('2');
    await button(host, 'Group at random').click();
    await expect(host.getByRole('heading', { name: '3 teams' })).toBeVisible();
    await expectSound(host);
    host.once('dialog', (dialog) => dialog.dismiss());
    await host.getByRole('link', { name: 'Console of Team race' }).click();
    await button(host, 'Save teams').click();
    await expect(ben.getByText('With team-ana')).toBeVisible();
    await host.getByRole('link', { name: 'Back to the console' }).click();
  });

  await test.step("the start calls both in, from the lobby and from the class's page", async () => {
    await button(host, 'Start the race').click();
    for (const player of [ana, ben]) await expect(player).toHaveURL(`/labs/${FIRST_LAB}?tournament=${tournament}`);
    await score(ana, `# by ana\n${labFile('reference.py')}`);
    await expect(latest(ben)).toContainText('25');
    await expect(editor(ben)).not.toContainText('by ana');
  });

  await test.step('a question from the lab is answered privately, and an announcement reaches all', async () => {
    const news = (page: Page) => page.getByRole('complementary', { name: 'New messages' });
    await button(ben, 'Messages').click();
    await ben.getByLabel('Ask the staff').fill('May we use numpy?');
    await button(ben, 'Send question').click();
    await expect(ben.getByText('Waiting for an answer')).toBeVisible();
    await button(ben, 'Close').click();
    await host.getByRole('tab', { name: 'Messages' }).click();
    await host.getByLabel('Your answer to team-ben').fill('You may.');
    await button(host, 'Answer').click();
    await expect(news(ben)).toContainText('You may.');
    await expectSound(ben);
    await button(ben, 'Got it').click();
    await host.getByLabel('Tell every entrant').fill('Two minutes left.');
    await button(host, 'Announce').click();
    await expect(news(ana)).toHaveText('AnnouncementTwo minutes left.Got it');
    await expect(news(ben)).toHaveText('AnnouncementTwo minutes left.Got it');
    await expectSound(ana);
  });

  await test.step('one member finishes for both, and the results are published', async () => {
    await finishRun(ana);
    await ben.getByRole('link', { name: 'Back to the tournament' }).click();
    await expect(ben.getByText('Waiting for the results')).toBeVisible();
    await expect(ben.getByText('final MSE')).toHaveCount(0);
    await button(host, 'End now').click();
    await button(host, 'Stop every clock').click();
    await button(host, 'Publish now').click();
    await expect(ben.getByText('You earned 25 of 25 points')).toBeVisible();
    await expect(ben.getByRole('row', { name: 'Outliers' })).toHaveAttribute('aria-current', 'true');
    await expect(ben.getByRole('link', { name: 'See the debrief' })).toBeVisible();
    await button(ben, 'Got it').click();
    await expectSound(ben);

    const { results } = await (await host.request.get(`/api/tournaments/${tournament}/results`)).json();
    expect(results.filter(({ team }: any) => team === 'Outliers')).toMatchObject([
      { handle: 'team-ana', name: 'Ana Sample', rank: 1, points: 25 },
      { handle: 'team-ben', rank: 1, points: 25 },
    ]);
    await host.goto(`/t/${tournament}/teams`);
    await expect(host.getByText('the teams are locked')).toBeVisible();
  });
});

test('a window keeps its zone, opens by itself, lets a player switch labs, and is cloned', async ({
  page: host,
  arena,
  visitor,
}) => {
  await signInInstructor(host, arena, 'window-host');
  const { code, classPath } = await createClass(host, 'Homework');
  await host.getByRole('link', { name: 'New tournament' }).click();
  await host.getByRole('checkbox', { name: 'Robust Sensor Calibration' }).check();
  await host.getByRole('checkbox', { name: 'Parcel' }).check();
  await host.getByRole('radio', { name: 'Window' }).check();
  await host.getByLabel('Time zone').selectOption('Asia/Tokyo');
  await host.getByLabel('Opens').fill('2099-03-02T09:30');
  await host.getByLabel('Closes').fill('2099-03-09T18:00');
  await host.getByRole('checkbox', { name: 'Graded' }).check();
  await expect(host.getByText('can pass the task and its rows on')).toBeVisible();
  await button(host, 'Create tournament').click();
  await expect(host.getByText("so it can't be graded")).toBeVisible();
  await expectSound(host);
  await host.getByRole('checkbox', { name: 'Graded' }).uncheck();
  const tournament = await pressToConsole(host, 'Create tournament');

  const student = await visitor({ timezoneId: 'Europe/London' });
  await signUp(student, 'window-student');
  await signOut(student);
  await openLive(student, `/join/${code}`);
  await student.getByRole('radio', { name: 'I have an account' }).check();
  await Promise.all([student.waitForEvent('websocket'), enter(student, 'window-student')]);
  await expect(
    student.getByRole('status').getByText('Mon 2 Mar 2099, 09:30 (Asia/Tokyo), which is Mon 2 Mar 2099, 00:30 for you'),
  ).toBeVisible();
  await expectSound(student);

  await openLive(host, `/t/${tournament}/settings`);
  await expect(host.getByLabel('Opens')).toHaveValue('2099-03-02T09:30');
  await expect(host.getByLabel('Time zone')).toHaveValue('Asia/Tokyo');
  await host.getByLabel('Title').fill('Week 1');
  await expectSound(host);
  await pressToConsole(host, 'Save settings');
  await expect(student.getByRole('heading', { name: 'Week 1' })).toBeVisible();

  // The form counts in minutes, and a test can't wait that long.
  const { settings } = await (
    await host.request.post('/api/commands/tournament:settings', {
      data: { tournament },
      headers: { origin: arena.url },
    })
  ).json();
  const soon = { ...settings, tournament, opensAt: new Date(Date.now() + 5_000).toISOString() };
  await expect(
    await host.request.post('/api/commands/tournament:update', { data: soon, headers: { origin: arena.url } }),
  ).toBeOK();
  await expect(student.getByText('The window is open')).toBeVisible();
  await student.getByRole('link', { name: 'Open lab' }).first().click();
  await button(student, 'Start').click();
  await expect(button(student, 'Finish')).toBeVisible();
  await student
    .getByRole('navigation', { name: "The tournament's labs" })
    .getByRole('link', { name: 'Parcel' })
    .click();
  await expect(student.getByText('The task is sealed')).toBeVisible();
  await expectSound(student);

  await openLive(host, `/t/${tournament}/settings`);
  await expect(host.getByLabel('Title')).toBeDisabled();
  await button(host, 'Clone').click();
  await host.getByLabel('Title of the copy').fill('Week 2');
  const copy = await pressToConsole(host, 'Create the copy');
  await expect(host.getByRole('heading', { name: 'Week 2' })).toBeVisible();
  await openLive(host, `/t/${copy}/settings`);
  await button(host, 'Delete').click();
  await button(host, 'Delete tournament').click();
  await expect(host).toHaveURL(classPath);
  await expect(host.getByRole('heading', { level: 3 })).toHaveText(['Week 1']);
});
