import { unzipSync, zipSync } from 'fflate';
import postgres from 'postgres';
import {
  chooseFile,
  expect,
  expectAccessible,
  finishRun,
  latest,
  result,
  score,
  signUp,
  startRun,
  test,
} from '../support/browser';
import { csv, flats } from '../support/tables';

/** As a German spreadsheet saves it: a title, semicolons and decimal commas. `deposit` gives the rent away. */
function survey(rows: string[][]) {
  const table = rows.map((row, i) => [i ? `${i}` : '', ...row, i ? `${3 * Number(row[3])}` : 'deposit']);
  return `Rent survey\n\n${csv(table, ';').replaceAll('.', ',')}`;
}

test('an instructor uploads a table, publishes it and corrects it, and a student plays it', async ({
  page,
  visitor,
  arena,
}) => {
  await signUp(page, 'author-story');
  const sql = postgres(arena.settings.DATABASE_URL, { max: 1 });
  await sql`update users set role = 'instructor' where handle = 'author-story'`;
  await sql.end();
  const rows = flats();
  rows[6]![1] = 'ground';

  await page.goto('/author');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'New lab' }).click();
  await chooseFile(page, 'Choose a file', 'flat_rents.csv', survey(rows));
  const summary = page.getByRole('region', { name: 'Summary' });
  await expect(summary.getByRole('alert')).toContainText('In row 9, column "floor", "ground" is not a number');
  await expect(page.getByRole('button', { name: 'Create lab' })).toBeDisabled();
  await expect(page.getByLabel('Separator')).toHaveValue('semicolon');
  await expect(page.getByLabel('Header row')).toHaveValue('3');
  await page.getByLabel('Also missing').fill('ground');
  await page.getByLabel('Also missing').press('Enter');
  await page.getByLabel('Label to predict').selectOption('rent');
  await expect(summary).toContainText('"deposit" may give the label "rent" away');
  await expectAccessible(page);
  await summary.getByRole('button', { name: 'Leave it out' }).click();
  await expect(summary).not.toContainText('deposit');
  await expect(summary).toContainText('Train168Live24Final48');
  await page.getByRole('button', { name: 'Create lab' }).click();

  const check = page.getByRole('region', { name: 'Check' });
  const save = () => page.getByRole('button', { name: 'Save and check' }).click();
  await expect(check).toContainText('Version 1 passes its check');
  await page.getByLabel('Target').fill('');
  await page.getByLabel('Target').pressSequentially('0.05');
  await save();
  await expect(check).toContainText('must reach the target (0.05)');
  await expect(page.getByRole('button', { name: 'Publish…' })).toBeDisabled();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Use the proposed target' }).click();
  await page.getByRole('tab', { name: 'Lesson' }).click();
  await page.getByRole('textbox', { name: 'Lesson' }).fill('## Brief\n\nFit $y = w^\\top x$ to {{trainRows}} flats.');
  await Promise.all([page.waitForEvent('websocket'), page.reload()]);
  await page.getByRole('tab', { name: 'Lesson' }).click();
  await expect(page.getByRole('region', { name: 'Preview' }).locator('.katex')).toBeVisible();
  await save();
  await expect(check).toContainText('Version 2 passes its check');
  await page.getByRole('tab', { name: 'Solutions' }).click();
  await expect(page.getByRole('textbox', { name: 'reference.py' })).toContainText('Ridge regression');
  await page.getByRole('button', { name: 'Publish…' }).click();
  await page.getByRole('radio', { name: 'The open arena' }).check();
  await page.getByRole('button', { name: 'Publish', exact: true }).click();
  await expect(page.getByText('In the open arena')).toBeVisible();

  const student = await visitor();
  await signUp(student, 'author-student');
  await startRun(student, 'flat-rents');
  await expect(student.getByText('to 168 flats')).toBeVisible();
  await score(
    student,
    'import numpy as np\ndef predict(X, y, T):\n    return np.array(T) @ np.linalg.lstsq(np.array(X), y, rcond=None)[0]\n',
  );
  await expect(latest(student)).toContainText('25 of 25 points');
  await finishRun(student);
  await expect(result(student).getByRole('heading')).toHaveText('25 of 25 points');

  await page.getByRole('tab', { name: 'Data' }).click();
  await chooseFile(page, 'Choose a file', 'corrected.csv', survey(flats()));
  await expect(summary).toContainText('1 row corrected, 0 removed, and 0 new');
  await page.getByRole('button', { name: 'Replace the data' }).click();
  await expect(check).toContainText('Version 3 passes its check');

  await page.getByRole('tab', { name: 'Versions' }).click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Export' }).click(),
  ]);
  const zip = Buffer.concat(await (await download.createReadStream()).toArray());
  const fromGit = zipSync({ ...unzipSync(zip), 'flat-rents/lesson.md': Buffer.from('From git.') });
  await chooseFile(page, 'New version from a zip', 'lab.zip', Buffer.from(fromGit));
  await expect(check).toContainText('Version 4 passes its check');
  await page.getByRole('link', { name: '← My labs' }).click();
  await expect(page.getByRole('list', { name: 'Your labs' })).toContainText('Version 4');
  await chooseFile(page, 'Import a zip', 'lab.zip', zip);
  await expect(check).toContainText('Version 1 passes its check');
  await expect(page.getByText('Private', { exact: true })).toBeVisible();
});
