import type { Page } from '@playwright/test';
import { chooseFile, expect, latest, openLive, score, test } from '../support/browser';
import { button, createClass, expectSound, fillJoinForm, PHONE, pressToConsole, redeem } from '../support/classroom';
import { rosterFile } from '../support/rosters';
import { csv, flats } from '../support/tables';

/** Least squares, with the names of its variables as a parameter. */
function solution(design: string, weights: string) {
  return `import numpy as np
def predict(train_X, train_y, test_X):
    ${design} = np.c_[np.ones(len(train_X)), train_X]
    ${weights} = np.linalg.lstsq(${design}, train_y, rcond=None)[0]
    return np.c_[np.ones(len(test_X)), test_X] @ ${weights}
`;
}

const tab = (page: Page, name: string) => page.getByRole('navigation', { name: 'Class' }).getByRole('link', { name });

async function join(page: Page, code: string, handle: string, name: string, rosterId: string) {
  await openLive(page, `/join/${code}`);
  await page.getByLabel('Student ID').fill(rosterId);
  await fillJoinForm(page, handle, name);
}

test("from an instructor's table, through a rejudge, to their Canvas file", async ({ page: host, visitor, arena }) => {
  test.slow();
  const [zoe, sean] = [await visitor(), await visitor(PHONE)];
  const canvas = rosterFile('canvas.csv');
  const check = host.getByRole('region', { name: 'Check' });
  await arena.addUsers(['grades-host'], 'instructor');
  await redeem(host, JSON.parse(await arena.cli('user', 'reset', '--json', 'grades-host')).path);

  const { code, classPath } = await createClass(host, 'Machine Learning');
  await test.step('the roster is previewed and imported', async () => {
    await tab(host, 'Roster').click();
    await chooseFile(host, 'Import a roster', 'canvas.csv', canvas);
    await expect(host.getByRole('region', { name: 'Added' })).toContainText('3 added');
    await expectSound(host);
    await button(host, 'Import').click();
    await expect(host.getByText('0 of 3 entries claimed')).toBeVisible();
  });

  await test.step('a table with mistyped rents becomes a lab of a tournament', async () => {
    const mistyped = flats().map((row, i) => (i % 40 === 7 ? row.with(3, `${Number(row[3]) + 300}`) : row));
    await openLive(host, '/author/new');
    await chooseFile(host, 'Choose a file', 'city_rents.csv', csv(mistyped));
    await host.getByLabel('Label to predict').selectOption('rent');
    await expect(host.getByRole('region', { name: 'Summary' })).toContainText('Train168');
    await button(host, 'Create lab').click();
    await expect(check).toContainText('Version 1 passes its check');
    await button(host, 'Publish…').click();
    await host.getByRole('radio', { name: 'Machine Learning' }).check();
    await button(host, 'Publish').click();
    await expect(host.getByRole('dialog')).toBeHidden();
    await host.getByRole('link', { name: 'Use in a tournament' }).click();
    await expect(host.getByRole('checkbox', { name: /City rents/i })).toBeChecked();
    await host.getByLabel('Title').fill('Week 1');
    await host.getByRole('checkbox', { name: 'Graded' }).uncheck();
  });
  const tournament = await pressToConsole(host, 'Create tournament');

  await test.step('one student claims her entry on joining, and another after a typo', async () => {
    await join(zoe, code, 'grades-zoe', 'Zoe Pena', '0012345');
    await join(sean, code, 'grades-sean', 'Sean ONeil', '0012347');
    await sean.getByLabel('Student ID').fill('0012347');
    await button(sean, 'Claim my entry').click();
    await expect(sean.getByText('No unclaimed entry')).toBeVisible();
    await expectSound(sean);
    await sean.getByLabel('Student ID').fill('soneil');
    await button(sean, 'Claim my entry').click();
    await expect(sean.getByText('You are linked to the roster')).toBeVisible();
    await expect(button(zoe, 'Claim my entry')).toBeHidden();
  });

  await test.step('they play', async () => {
    await sean.setViewportSize(host.viewportSize()!);
    await button(host, 'Start the race').click();
    for (const [student, source] of [
      [zoe, solution('X', 'w')],
      [sean, `# My own work\n${solution('design', 'beta').replace('@ beta', '@ beta + 70')}`],
    ] as const) {
      await expect(button(student, 'Finish')).toBeVisible();
      await score(student, source);
      await expect(latest(student)).toContainText('of 25 points');
      await button(student, 'Finish').click();
      await button(student, 'Finish run').click();
    }
    await expect(host.getByRole('heading', { name: 'Every run is judged' })).toBeVisible();
    await sean.setViewportSize(PHONE.viewport);
  });

  async function pointsOf(name: string) {
    await openLive(host, `${classPath}/grades`);
    return Number.parseFloat(await host.getByRole('row', { name }).getByRole('link').innerText());
  }
  const before = await pointsOf('Seán');

  await test.step('the data is corrected, the tournament rejudged and published', async () => {
    await openLive(host, `/t/${tournament}/console`);
    await host.getByRole('tab', { name: 'Corrections' }).click();
    await host.getByRole('link', { name: 'Correct the lab' }).click();
    await host.getByRole('tab', { name: 'Data' }).click();
    await chooseFile(host, 'Choose a file', 'corrected.csv', csv(flats()));
    await button(host, 'Replace the data').click();
    await expect(check).toContainText('Version 2 passes its check');
    await openLive(host, `/t/${tournament}/console`);
    await host.getByRole('tab', { name: 'Corrections' }).click();
    await button(host, 'Prepare a rejudge on version 2').click();
    await button(host, 'Apply the rejudge').click();
    await expect(button(host, 'Undo the rejudge')).toBeVisible();
    await button(host, 'Publish now').click();
    await expect(host.getByRole('heading', { name: 'Published' })).toBeVisible();
  });

  await test.step('the similarity report shows the renamed copy', async () => {
    await host.getByRole('link', { name: 'Similarity' }).click();
    await expect(host.getByRole('list', { name: 'Pairs' })).toContainText('grades-zoe and grades-sean');
    await expect(host.getByRole('region', { name: 'grades-sean' }).locator('mark').first()).toContainText(
      'lstsq(design',
    );
    await expect(host.getByText('penalises nobody')).toBeVisible();
    await expectSound(host);
  });

  const after = await pointsOf('Seán');
  expect(after).not.toBe(before);

  await test.step('a number leads to its submission, and a comment there reaches its author', async () => {
    await openLive(sean, `${classPath}/grades`);
    await expect(sean.getByRole('row', { name: 'Week 1' })).toContainText(`${after}`);
    await host.getByRole('row', { name: 'Seán' }).getByRole('link').click();
    await host.getByLabel('Your comment').fill('Why add <b>70</b>?');
    await button(host, 'Send the comment').click();
    await expect(host.getByRole('article')).toBeVisible();
    await expectSound(host);
    await expectSound(sean);
    await sean.getByRole('link', { name: 'New comment' }).click();
    await expect(sean.getByRole('article')).toContainText('Why add <b>70</b>?');
    await expect(sean.getByRole('link', { name: 'New comment' })).toBeHidden();
    await expectSound(sean);
  });

  await test.step("a comment can be written in the console's viewer too", async () => {
    await openLive(host, `/t/${tournament}/console`);
    await host.getByRole('tab', { name: 'Results' }).click();
    await host.getByRole('row', { name: 'grades-sean' }).getByRole('button').click();
    await host.getByLabel('Your comment').fill('Come and see me.');
    await button(host, 'Send the comment').click();
    await expect(sean.getByRole('article').last()).toContainText('Come and see me.');
    await expect(host.getByRole('article')).toHaveCount(2);
    await expectSound(host);
  });

  await test.step('staff undo a link and make it again', async () => {
    await openLive(host, `${classPath}/roster`);
    await button(host, 'Undo link of grades-zoe').click();
    await button(host, 'Undo the link').click();
    await expect(host.getByText('1 of 3 entries claimed')).toBeVisible();
    await expectSound(host);
    await button(host, 'Link grades-zoe').click();
    await host.getByLabel('Roster entry').selectOption({ label: 'Zoë Peña · 0012345 · zpena' });
    await button(host, 'Link').click();
    await expect(host.getByText('2 of 3 entries claimed')).toBeVisible();
  });

  await test.step('a student is excused, and the Canvas file comes back with one column filled', async () => {
    await tab(host, 'Grades').click();
    await button(host, 'Excuse Jörg Müller').click();
    await button(host, 'Excuse from Week 1').click();
    await button(host, 'Close').click();
    await expect(host.getByRole('row', { name: 'Jörg' })).toContainText('Excused');
    await expectSound(host);
    await button(host, 'Fill an LMS file').click();
    await chooseFile(host, 'Choose the file', 'canvas.csv', canvas);
    await expect(host.getByText('3 of 3 rows filled, out of 50')).toBeVisible();
    await expectSound(host);
    const [download] = await Promise.all([
      host.waitForEvent('download'),
      button(host, 'Download the filled file').click(),
    ]);
    expect(download.suggestedFilename()).toBe('Week 1 for Canvas.csv');
    expect(String(Buffer.concat(await (await download.createReadStream()).toArray()))).toBe(
      String(canvas)
        .replace('9.50,,', '9.50,50,')
        .replace('EX,,', `EX,${2 * after},`)
        .replace('0.00,12.00', '0.00,EX'),
    );
    await host.setViewportSize(PHONE.viewport);
    await expectSound(host);
    await button(host, 'Done').click();
    await expectSound(host);
  });
});
