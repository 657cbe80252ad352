import type { Page } from '@playwright/test';
import {
  editor,
  enter,
  expect,
  FIRST_LAB,
  labFile,
  latest,
  openLive,
  PASSWORD,
  score,
  signUp,
  test as base,
} from '../support/browser';
import {
  button,
  createClass,
  expectSound,
  fillJoinForm,
  joinAs,
  PHONE,
  pressToConsole,
  redeem,
} from '../support/classroom';
import { freshDatabase } from '../support/postgres';
import { startProcess } from '../support/process';

// This story uses up the admin's link and closes sign-up, so it has an arena to itself.
const test = base.extend({
  arena: [
    async ({}, use) => {
      const arena = await startProcess({ DATABASE_URL: await freshDatabase() });
      await use(arena);
      await arena.stop();
    },
    { scope: 'worker', timeout: 180_000 },
  ],
});

async function flip(page: Page, name: string, on: boolean) {
  const control = page.getByRole('switch', { name });
  await control.setChecked(on);
  await expect(control).toHaveAttribute('aria-busy', 'false');
  await expect(control).toBeChecked({ checked: on });
}

test("from the admin's link to a student in a race, through a password reset and closed sign-up", async ({
  page: admin,
  arena,
  visitor,
}) => {
  test.slow();
  const [teacher, assistant, phone] = [await visitor(), await visitor(), await visitor(PHONE)];

  await test.step('the admin makes an instructor', async () => {
    await openLive(admin, arena.adminLink);
    await enter(admin, 'root');
    await signUp(teacher, 'teacher');
    await signUp(assistant, 'tutor');
    await openLive(admin, '/admin');
    await expectSound(admin);
    await admin.getByLabel('Search by handle').fill('TEACH');
    await expect(admin.getByLabel('Role of')).toHaveCount(1);
    await admin.getByLabel('Role of teacher').selectOption('instructor');
    await button(admin, 'Make instructor').click();
    await expect(admin.getByRole('dialog')).toBeHidden();
    await expect(admin.getByLabel('Role of teacher')).toHaveValue('instructor');
  });

  const { code, classPath } = await createClass(teacher, 'Machine Learning <b>101</b>');
  await expect(teacher.getByLabel('Join link', { exact: true })).toHaveValue(`${arena.url}/join/${code}`);
  await expect(teacher.getByText("Phones and other computers can't reach")).toBeVisible();

  await teacher.getByRole('link', { name: 'New tournament' }).click();
  await teacher.getByRole('checkbox', { name: 'Robust Sensor Calibration' }).check();
  await expectSound(teacher);
  const tournament = await pressToConsole(teacher, 'Create tournament');

  await test.step('a student joins on a phone, mistyping the code once, and warms up', async () => {
    await phone.goto('/');
    await phone.getByRole('link', { name: 'Have a join code?' }).click();
    await phone.getByLabel('Join code').fill('wrong');
    await button(phone, 'Continue').click();
    await expect(phone.getByText('No class has the code WRONG')).toBeVisible();
    await expectSound(phone);
    await phone.getByLabel('Join code').fill(`${code.slice(0, 3)} ${code.slice(3)}`.toLowerCase());
    await Promise.all([phone.waitForEvent('websocket'), button(phone, 'Continue').click()]);
    await expect(phone.getByRole('heading', { name: 'Join Machine Learning <b>101</b>' })).toBeVisible();
    await expectSound(phone);
    await fillJoinForm(phone, 'zoe', 'Zoë Sample');
    await expect(phone).toHaveURL(`/t/${tournament}`);
    await phone.locator('.cm-content').press('ControlOrMeta+a');
    await phone.keyboard.insertText('def predict(a, b, rows): return [2 * row[0] for row in rows]');
    await phone.keyboard.press('ControlOrMeta+Enter');
    await expect(phone.getByText('That is right')).toBeVisible();
    await flip(phone, 'Play anonymously', true);
    await expect(phone.getByText(/^Anonymous \w{4}$/)).toBeVisible();
    await expectSound(phone);
  });

  await test.step('the instructor adds an assistant and gives the student more time', async () => {
    const ownTime = phone.getByRole('timer', { name: 'Your time' });
    const minutes = parseInt(await ownTime.innerText());
    await openLive(teacher, `${classPath}/people`);
    await button(teacher, 'Add staff').click();
    await teacher.getByLabel('Their handle').fill('tutor');
    await button(teacher, 'Add').click();
    await expect(button(teacher, 'Manage tutor')).toBeVisible();
    await button(teacher, 'Manage zoe').click();
    await teacher.getByLabel('Time multiplier').fill('2');
    await expectSound(teacher);
    await button(teacher, 'Save').click();
    await expect(ownTime).toHaveText(`${2 * minutes}:00`);
    await expect(teacher.getByRole('dialog')).toBeHidden();
    await expectSound(teacher);
  });

  await test.step('the start takes the student into the lab', async () => {
    await openLive(teacher, `/t/${tournament}/console`);
    await button(teacher, 'Start the race').click();
    await expect(phone).toHaveURL(`/labs/${FIRST_LAB}?tournament=${tournament}`);
    await score(phone, labFile('reference.py'));
    await expect(latest(phone)).toContainText('25');
  });

  const laptop = await visitor();
  await test.step("an assistant's password link ends the old sign-in and keeps the run", async () => {
    await openLive(assistant, `${classPath}/people`);
    await assistant.getByLabel('Search people').fill('sample zoe');
    await expect(assistant.getByRole('list', { name: 'People' }).getByRole('listitem')).toHaveCount(1);
    await button(assistant, 'Manage zoe').click();
    await expect(assistant.getByLabel('Time multiplier')).toHaveCount(0);
    await button(assistant, 'Make a password link').click();
    const link = await assistant.getByLabel('Password link', { exact: true }).inputValue();
    await expectSound(assistant);
    await assistant.keyboard.press('Escape');
    await redeem(laptop, link, `new ${PASSWORD}`);
    await expect(phone.getByRole('heading', { name: 'Sign in' })).toBeVisible();

    await openLive(laptop, classPath);
    await expect(laptop.getByText('2 × the standard time')).toBeVisible();
    await expectSound(laptop);
    await laptop.getByRole('link', { name: 'Play now' }).click();
    await expect(laptop.getByText('25 points, provisional')).toBeVisible();
    await expectSound(laptop);
    await laptop.getByRole('link', { name: 'Continue' }).click();
    await expect(editor(laptop)).toContainText('def predict');
    await expect(button(laptop, 'Finish')).toBeVisible();
  });

  await test.step('removing a student is undone, and both are logged', async () => {
    await openLive(laptop, `/t/${tournament}`);
    await button(assistant, 'Manage zoe').click();
    await button(assistant, 'Remove from class').click();
    await expect(laptop.getByText('You are not in this class')).toBeVisible();
    await button(assistant, 'Add back zoe').click();
    await expect(laptop.getByText('25 points, provisional')).toBeVisible();
    await assistant.getByRole('link', { name: 'Staff log' }).click();
    await expect(assistant.getByRole('listitem').first()).toContainText('tutor added back zoe');
    await expectSound(assistant);
  });

  await test.step('with sign-up closed a join code still works, until joining is closed too', async () => {
    await flip(admin, 'Open sign-up', false);
    await phone.goto('/sign-in');
    await expect(phone.getByRole('radio', { name: "I'm new" })).toHaveCount(0);
    await expect(phone.getByRole('link', { name: 'Have a join code?' })).toBeVisible();
    await joinAs(phone, code, 'latecomer');
    await expect(phone).toHaveURL(`/labs/${FIRST_LAB}?tournament=${tournament}`);

    await openLive(teacher, classPath);
    await expectSound(teacher);
    await flip(teacher, 'Open to new students', false);
    await admin.goto(`/join/${code}`);
    await expect(admin.getByText('is closed to new members')).toBeVisible();
    await admin.goto(`/t/${tournament}`);
    await expect(admin).toHaveURL(`/t/${tournament}/watch`);
    await assistant.goto(`/t/${tournament}/watch`);
    await assistant.getByRole('link', { name: 'Go to your own page' }).click();
    await expect(assistant.getByRole('link', { name: 'Open the console' })).toBeVisible();
    await teacher.goto('/classes');
    await expectSound(teacher);
  });
});
