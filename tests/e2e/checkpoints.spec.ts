import type { Locator, Page } from '@playwright/test';
import postgres from 'postgres';
import type { Check, Sheet } from '../../server/checkpoints/types';
import { expect, expectAccessible, openLive, signUp, test } from '../support/browser';
import { EXAMPLE, rightResponses } from '../support/checkpoints';

const button = (within: Page | Locator, name: string) => within.getByRole('button', { name });
const card = (page: Page, name: string) => page.getByRole('region', { name });

async function expectFits(page: Page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
}

/** By keyboard alone: a step that is moved keeps the focus, so Enter can be pressed again and again. */
async function reorder(page: Page, group: Locator, order: number[]) {
  const shown = order.map((_, index) => index);
  for (const [place, step] of order.entries()) {
    const from = shown.indexOf(step);
    await button(group, 'Move up').nth(from).focus();
    for (let moves = from - place; moves > 0; moves--) await page.keyboard.press('Enter');
    shown.splice(place, 0, ...shown.splice(from, 1));
  }
}

async function answerRightly(page: Page, check: Check) {
  const within = card(page, check.title);
  for (const [index, response] of rightResponses(check).entries()) {
    const group = within.getByRole('group').nth(index);
    if (typeof response === 'string') await group.getByRole('textbox').fill(response);
    else if (check.questions[index]!.type === 'order') await reorder(page, group, response);
    else for (const option of response) await group.locator('input').nth(option).check();
  }
  await button(within, 'Check my answers').click();
  await expect(within.getByText('Right.', { exact: true })).toHaveCount(check.questions.length);
}

test('a student completes a checkpoint, and their instructor reads the results and adds another', async ({
  page,
  context,
  arena,
  visitor,
}) => {
  const sql = postgres(arena.settings.DATABASE_URL, { max: 1, idle_timeout: 1 });
  const staff = await visitor();
  await signUp(staff, 'reviewer');
  await sql`update users set role = 'instructor' where handle = 'reviewer'`;
  await signUp(page, 'reviewed');
  const command = async (who: Page, name: string, data: object) => {
    const headers = { 'content-type': 'application/json' };
    const request = [`/api/commands/${name}`, { method: 'POST', headers, body: JSON.stringify(data) }] as const;
    return who.evaluate(async ([path, init]) => (await fetch(path, init)).json(), request);
  };
  const { classId, joinCode } = await command(staff, 'class:create', { name: 'Reviews' });
  await command(page, 'class:join', { code: joinCode });

  await page.getByRole('link', { name: 'Regression Experiment Review' }).click();
  await expect(page.getByText('The staff of your classes can read your answers')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Start').click();
  await expect(page.getByText('120 apartments')).toBeVisible();
  const sheet: Sheet = (
    await sql`select sheet from checkpoint_attempts where id = ${page.url().split('/').at(-1)!}`
  )[0]!.sheet;

  await test.step('a wrong answer is explained, and an ambiguous one is queried', async () => {
    await button(page, 'Shapes').click();
    await page.getByRole('textbox', { name: 'What is the shape' }).fill('3 by 90');
    await openLive(page, page.url());
    await expect(page.getByRole('textbox', { name: 'What is the shape' })).toHaveValue('3 by 90');
    await page.getByRole('textbox', { name: 'How many values' }).fill('1,200');
    await page.keyboard.press('Enter');
    const explanation = card(page, 'Shapes').getByRole('alert');
    await expect(explanation).toContainText('wrong way round');
    await expect(explanation.getByRole('link', { name: 'Bakery Oven Timer' })).toHaveAttribute(
      'href',
      '/labs/bakery-oven-timer',
    );
    await expect(page.getByText('could mean 1200 or 1.2')).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('textbox', { name: 'What is the shape' }).fill('90');
    await expect(page.getByText('About your last answer')).toBeVisible();
  });

  await test.step('words typed offline outlive a reload, and reach the server', async () => {
    const rule = page.getByRole('textbox', { name: 'State the rule' });
    await context.setOffline(true);
    await rule.fill('Rows are examples');
    await expect(page.getByText('Offline: kept in this tab')).toBeVisible();
    const address = page.url();
    await page.goto('about:blank');
    await context.setOffline(false);
    await openLive(page, address);
    await expect(rule).toHaveValue('Rows are examples');
    await expect(page.getByText('Saved', { exact: true })).toBeVisible();
    await page.evaluate(() => sessionStorage.clear());
    await openLive(page, address);
    await expect(rule).toHaveValue('Rows are examples');
    await expect(page.getByText('wrong way round')).toBeVisible();
  });

  await page.setViewportSize({ width: 375, height: 700 });
  await button(page, 'A fair workflow').click();
  for (const [index, check] of sheet.rounds.flatMap(({ checks }) => checks).entries()) {
    if (index > 0) await button(page, 'Next check').click();
    if (index === 0 || check.id === 'loss-history') await expectAccessible(page);
    await answerRightly(page, check);
    await card(page, check.title).getByRole('textbox').last().fill(`My rule for <b>${check.id}</b>`);
    await button(page, 'Hand in and compare').click();
    await expect(card(page, check.title).getByRole('term')).toHaveText(['Your words', 'A model answer']);
    await expectFits(page);
  }
  await expect(page.getByText('You have completed this checkpoint.').filter({ visible: true })).toBeVisible();
  await expectAccessible(page);
  await page.setViewportSize({ width: 1366, height: 768 });
  await page.getByRole('link', { name: 'Back to the learning path' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Regression Experiment Review' })).toContainText(
    'Completed',
  );

  await test.step('the instructor adds a checkpoint, after correcting a fault', async () => {
    await openLive(staff, `/classes/${classId}/checkpoints`);
    const upload = (text: string) =>
      staff
        .getByLabel('Add a checkpoint')
        .setInputFiles({ name: 'mine.yaml', mimeType: 'text/yaml', buffer: Buffer.from(text) });
    await upload(EXAMPLE.replace('1 - spam', '1 - ham'));
    await expect(staff.getByText(/Line 20 .*"ham" is not among/)).toBeVisible();
    await upload(EXAMPLE);
    await expect(staff.getByRole('heading', { name: 'Accuracy' })).toBeVisible();
    await expectAccessible(staff);
    await page.reload();
    await expect(page.getByRole('link', { name: 'Accuracy', exact: true })).toBeVisible();
  });

  await test.step("the instructor reads the results, and opens the student's attempt", async () => {
    await staff.getByRole('link', { name: 'Results' }).first().click();
    const shapes = staff.getByRole('article', { name: 'Shapes' });
    await expect(shapes.getByRole('listitem').first()).toContainText(/0% right first time.*Swapped rows and columns/);
    await shapes.getByText('In their own words').click();
    await expect(shapes.getByText('My rule for <b>shapes</b>')).toBeVisible();
    await expectAccessible(staff);
    await shapes.getByRole('link', { name: 'reviewed' }).click();
    await expect(staff.getByText('(3, 90)')).toBeVisible();
    await expectAccessible(staff);
  });
});
