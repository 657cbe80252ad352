import type { Page } from '@playwright/test';
import { parseLab } from '@/server/labs/read';
import { addVersion } from '@/server/labs/store';
import { expect, expectAccessible, openLive } from '../support/browser';
import { lineLab, off, shiftedLineLab } from '../support/labs';
import { hostTournament } from '../support/tournament';
import { button, signInAs, test } from '../support/tournament-browser';

const tab = (page: Page, name: string) => page.getByRole('tab', { name }).click();
const rosterNames = (page: Page) => page.getByRole('table', { name: 'Roster' }).getByRole('button');

test('staff help a class from the console, and an assistant is offered only what they may do', async ({ page, t }) => {
  const lab = await t.addLab('help-line', lineLab());
  const { assistant, students, staff, score, runOf, tournament } = await hostTournament(t, { labs: [lab] });
  const [first, second, third] = students;
  await signInAs(t, page, assistant.handle);
  await openLive(page, `/t/${tournament}/console`);
  await expect(page.getByText('An instructor takes the next step.')).toBeVisible();
  await expectAccessible(page);
  await staff('tournament:start');
  await score(first, 'function predict() { return missing; }');
  await score(second, off(5));
  await score(third, off(1));
  await expect(rosterNames(page)).toHaveText([first.handle, second.handle, third.handle]);
  await expect(page.getByRole('tab')).toHaveText(['Roster', 'True board', 'Messages', 'Log']);
  await expect(button(page, 'End now')).toHaveCount(0);
  await expectAccessible(page);

  await page.getByRole('button', { name: /see an example/ }).click();
  await expect(page.getByRole('dialog')).toContainText('return missing');
  await page.keyboard.press('Escape');

  // A row under the pointer changes where it is, and moves once the pointer has left.
  await rosterNames(page).first().hover();
  await score(first, off(3));
  await expect(page.getByRole('row').nth(1)).toContainText('improving');
  await expect(rosterNames(page)).toHaveText([first.handle, second.handle, third.handle]);
  await page.mouse.move(0, 0);
  await expect(rosterNames(page)).toHaveText([second.handle, first.handle, third.handle]);

  await second.must('draft:save', { lab, tournament, language: 'javascript', code: '// half an idea' });
  await button(page, second.handle).click();
  await page.getByText('JavaScript draft').click();
  await expect(page.getByText('// half an idea')).toBeVisible();
  await expect(button(page, 'Disqualify')).toHaveCount(0);
  await button(page, 'Add time').click();
  await expect(page.getByText('The time is added.')).toBeVisible();
  expect((await runOf(second)).allowanceMs).toBe(15 * 60_000);
  await expectAccessible(page);
  await button(page, 'Open submission 1').click();
  await expect(page.getByRole('dialog', { name: 'Submission' })).toContainText('x + 5');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');

  await first.must('tournament:ask', { tournament, question: 'Is x in metres?' });
  await tab(page, 'Messages 1 waiting');
  await page.getByLabel(`Your answer to ${first.handle}`).fill('Yes.');
  await expectAccessible(page);
  await button(page, 'Answer').click();
  await expect(page.getByText('Answered privately')).toBeVisible();
  expect((await second.must('tournament:get', { tournament })).lobby.messages).toEqual([]);
  await tab(page, 'Log');
  await expect(page.getByRole('list', { name: 'Log' })).toContainText(`added 5 min for ${second.handle}`);
});

test('an instructor disqualifies, rejudges, overrides and gives a make-up run', async ({ page, t }) => {
  const lab = await t.addLab('faulty-line', lineLab());
  const { host, students, join, staff, score, tournament } = await hostTournament(t, { labs: [lab] }, 2);
  const [first, second] = students;
  await signInAs(t, page, host.handle);
  await openLive(page, `/t/${tournament}/console`);
  await button(page, 'Start the race').dblclick();
  await expect(button(page, 'Pause')).toBeVisible();
  await score(first, off(0));
  await score(second, off(4));

  await button(page, first.handle).click();
  await button(page, 'Disqualify').click();
  await expect.poll(async () => (await staff('tournament:watch')).show.rows.length).toBe(1);
  await button(page, 'Undo the disqualification').click();
  await expect(button(page, 'Disqualify')).toBeVisible();
  await page.keyboard.press('Escape');
  await button(page, 'End now').click();
  await button(page, 'Stop every clock').click();
  await expect(button(page, 'Begin the reveal')).toBeVisible();

  const [{ id }] = await t.sql`select id from labs where slug = ${lab}`;
  await t.arena.db.transaction((tx) => addVersion(tx, id, (parseLab(shiftedLineLab()) as any).lab, t.arena.now()));
  await tab(page, 'Corrections');
  await button(page, 'Prepare a rejudge on version 2').click();
  await button(page, 'Show whose final points change').click();
  await expect(page.getByRole('table', { name: 'Points that would change' }).getByRole('row')).toHaveCount(3);
  await expectAccessible(page);
  const winner = async () => (await host.send('tournament:results', { tournament })).results?.[0].handle;
  await button(page, 'Apply the rejudge').click();
  await expect.poll(winner).toBe(second.handle);
  await button(page, 'Undo the rejudge').click();
  await expect.poll(winner).toBe(first.handle);

  await button(page, 'Void the lab').click();
  await button(page, 'Void it').click();
  await button(page, 'Restore the lab').click();
  await expect(button(page, 'Void the lab')).toBeVisible();
  await page.getByRole('combobox', { name: 'Entrant' }).selectOption(second.handle);
  await page.getByRole('spinbutton', { name: 'Points' }).fill('11');
  await page.getByLabel('Reason').fill('Laptop died');
  await button(page, 'Save').click();
  await expect(page.getByText('is worth 10 points at most')).toBeVisible();
  await page.getByRole('spinbutton', { name: 'Points' }).fill('7.5');
  await button(page, 'Save').click();
  await expect(page.getByText('Saved, and logged')).toBeVisible();

  await tab(page, 'Results');
  await expect(page.getByText('Final scores are covered')).toBeVisible();
  await button(page, 'Publish now').click();
  await expect(page.getByRole('row', { name: second.handle })).toContainText(/7\.5.*Overridden: Laptop died/);
  await expectAccessible(page);

  const late = await join();
  await tab(page, 'Roster');
  await button(page, 'Make-up run').click();
  await page.getByLabel('Student').selectOption(late.id);
  await button(page, 'Give the run').click();
  await expect(page.getByRole('row', { name: late.handle })).toContainText('make-up');
  expect(await score(late, off(1))).toMatchObject({ points: 10 });
});
