import type { Page } from '@playwright/test';
import {
  editor,
  expect,
  FIRST_LAB,
  labFile,
  latest,
  leaveTime,
  openLive,
  result,
  score,
  signIn,
  signOut,
  signUp,
  startRun,
  test,
  writeCode,
} from '../support/browser';

const LAB = `/labs/${FIRST_LAB}`;
const saved = (page: Page) => page.getByText('Saved', { exact: true });

test("a draft typed offline outlives a reload and the clock, and the browser's next user can't read it", async ({
  page,
  context,
  arena,
}) => {
  await signUp(page, 'offline');
  await startRun(page);
  await writeCode(page, labFile('naive.py'));
  await expect(saved(page)).toBeVisible();

  await context.setOffline(true);
  await writeCode(page, '# my secret idea');
  await expect(page.getByText('Offline: kept in this browser')).toBeVisible();
  await expect(page.reload()).rejects.toThrow('ERR_INTERNET_DISCONNECTED');
  await page.close();
  await leaveTime(arena, 'offline', 0);
  await context.setOffline(false);

  // The next person finds the first one still signed in, and the draft not yet on the server.
  const next = await context.newPage();
  await signOut(next);
  await signUp(next, 'next-user');
  await openLive(next, LAB);
  await expect(editor(next)).toContainText('np.mean(train_y)');
  const stored = await next.evaluate(() => Object.values(localStorage) as string[]);
  const readings = stored.flatMap((value) => [
    value,
    Buffer.from(value, 'hex').toString(),
    Buffer.from(value, 'base64').toString(),
  ]);
  expect(readings.join() + (await next.content())).not.toContain('secret idea');

  await signOut(next);
  await signIn(next, 'offline');
  await openLive(next, LAB);
  await expect(result(next)).toBeVisible();
  await next.getByRole('button', { name: 'Back to the editor' }).click();
  await expect(editor(next)).toHaveText('# my secret idea');
  await expect(saved(next)).toBeVisible();
});

test('Score pressed offline outlives its tab, which asks before it closes', async ({ page, context }) => {
  await signUp(page, 'tab-closer');
  await startRun(page);
  await expect(editor(page)).toBeVisible();
  await context.setOffline(true);
  await score(page, labFile('reference.py'));
  await expect(page.getByText('Not received yet')).toBeVisible();
  const [warning] = await Promise.all([page.waitForEvent('dialog'), page.close({ runBeforeUnload: true })]);
  await Promise.all([page.waitForEvent('close'), warning.accept()]);
  await context.setOffline(false);

  const again = await context.newPage();
  await openLive(again, LAB);
  await expect(latest(again)).toContainText('Gold');
  await openLive(again, LAB);
  await expect(again.getByRole('tab', { name: 'Submissions' })).toHaveText('Submissions 1');
});

test('the draft is submitted when time runs out', async ({ page, arena }) => {
  await signUp(page, 'last-second');
  await startRun(page);
  await writeCode(page, labFile('reference.py'));
  await expect(saved(page)).toBeVisible();
  await leaveTime(arena, 'last-second', 3_000);
  await page.reload();
  await expect(result(page)).toContainText('your last draft');
  await expect(result(page)).toContainText('25 of 25 pointsGold');
});

test('a draft follows its owner to another computer, where a later edit beats a stranded one', async ({
  page,
  context,
  visitor,
}) => {
  await signUp(page, 'mover');
  await openLive(page, LAB);
  await page.getByRole('radio', { name: 'JavaScript' }).check();
  await writeCode(page, '// from the laptop');
  await expect(saved(page)).toBeVisible();
  await context.setOffline(true);
  await writeCode(page, '// stranded');

  const desktop = await visitor();
  await signIn(desktop, 'mover');
  await openLive(desktop, LAB);
  await expect(editor(desktop)).toHaveText('// from the laptop');
  await writeCode(desktop, '// from the desktop');
  await expect(saved(desktop)).toBeVisible();

  await context.setOffline(false);
  await expect(editor(page)).toHaveText('// from the desktop');
  await expect(saved(page)).toBeVisible();
});

test('a tab left open never saves its draft to whoever signs in next', async ({ page, context, visitor }) => {
  await signUp(page, 'first-owner');
  await openLive(page, LAB);
  await expect(editor(page)).toBeVisible();
  await context.setOffline(true);
  await writeCode(page, '# not yours');

  const other = await visitor();
  await signUp(other, 'second-owner');
  await context.addCookies(await other.context().cookies());
  await context.setOffline(false);
  await expect(page.getByRole('link', { name: 'Account: second-owner' })).toBeVisible();
  await expect(editor(page)).toContainText('np.mean(train_y)');
});

test('Score pressed offline is sent once on reconnecting, and a spectator who was away catches up', async ({
  page,
  context,
  visitor,
}) => {
  const spectator = await visitor();
  await spectator.goto('/leaderboard');
  await expect(spectator.getByText('Live', { exact: true })).toBeVisible();
  await spectator.context().setOffline(true);
  await expect(spectator.getByText('Offline: reconnecting')).toBeVisible();

  await signUp(page, 'patient');
  await startRun(page);
  await expect(editor(page)).toBeVisible();
  await context.setOffline(true);
  await score(page, labFile('naive.py'));
  await expect(latest(page)).toContainText('Not received yet');
  await context.setOffline(false);
  await expect(latest(page)).toContainText('Target met');
  await expect(page.getByText('29 submissions left')).toBeVisible();

  await spectator.context().setOffline(false);
  await expect(spectator.getByRole('row').filter({ hasText: 'patient' })).toContainText('25');
});

test('eight tabs agree on the run, the draft and the verdict', async ({ page, context }) => {
  await signUp(page, 'tabs');
  const others = [];
  for (let opened = 1; opened < 8; opened++) {
    others.push(await context.newPage());
    await openLive(others.at(-1)!, LAB);
  }
  await startRun(page);
  await score(page, labFile('naive.py'));
  await expect(latest(page)).toContainText('Target met');
  const verdict = (await latest(page).textContent())!;
  for (const tab of others) {
    await expect(latest(tab)).toHaveText(verdict);
    await expect(tab.getByText('29 submissions left')).toBeVisible();
    await expect(editor(tab)).toContainText('Least squares on every row');
    await expect(saved(tab)).toBeVisible();
  }
  await signOut(page);
  for (const tab of others) await expect(editor(tab)).toContainText('np.mean(train_y)');
});

test("the timer shows the server's time, however wrong the laptop's clock is or becomes", async ({ page, arena }) => {
  const HOUR_MS = 3_600_000;
  await page.clock.setSystemTime(Date.now() + HOUR_MS);
  await signUp(page, 'wrong-clock');
  await startRun(page);
  await expect(page.getByRole('timer')).toHaveText(/^9:[3-5]\d$/);

  await leaveTime(arena, 'wrong-clock', 180_000);
  await openLive(page, LAB);
  await page.clock.setSystemTime(Date.now() - HOUR_MS);
  await score(page, labFile('naive.py'));
  await expect(latest(page)).toContainText('Target met');
  await expect(page.getByRole('timer')).toHaveText(/^2:[2-5]\d$/);
  await expect(saved(page)).toBeVisible();
});

test('a run can be played on plain HTTP with websockets blocked', async ({ page, context }) => {
  await signUp(page, 'proxied');
  await context.addInitScript(() => {
    // Only secure pages have these, and a browser counts the loopback address as secure.
    for (const name of ['randomUUID', 'subtle']) Reflect.deleteProperty(Crypto.prototype, name);
    Reflect.deleteProperty(Navigator.prototype, 'clipboard');
  });
  await context.routeWebSocket(/socket\.io/, (socket) => socket.close());
  await page.goto(LAB);
  await writeCode(page, labFile('naive.py'));
  await page.getByRole('button', { name: 'Start' }).click();
  await page.getByRole('button', { name: 'Score' }).click();
  await expect(latest(page)).toContainText('Target met');
});

test('typing needs under 250 KB of JavaScript, and carries on when the full editor arrives', async ({
  page,
  context,
}) => {
  await signUp(page, 'slow-wifi');
  const { promise: arrived, release } = gate();
  const needed = new Set<string>();
  const html = await (await context.request.get(LAB)).text();
  await page.route('**/_next/**/*.js', async (route) => {
    const { pathname } = new URL(route.request().url());
    if (html.includes(pathname)) needed.add(pathname);
    else await arrived;
    await route.continue();
  });
  await page.goto(LAB, { waitUntil: 'commit' });
  const area = page.locator('textarea:not([inert])');
  await area.fill('# before');
  await area.press('Tab');
  await expect(saved(page)).toBeVisible();
  const bytes = await page.evaluate(
    (paths) =>
      paths.map(
        (path) =>
          (performance.getEntriesByName(location.origin + path)[0] as PerformanceResourceTiming).encodedBodySize,
      ),
    [...needed],
  );
  expect(Math.min(...bytes)).toBeGreaterThan(0);
  expect(bytes.reduce((sum, size) => sum + size)).toBeLessThan(250_000);

  release();
  await expect(editor(page)).toBeFocused();
  await page.keyboard.type('after');
  expect(await editor(page).textContent()).toBe('# before    after');
});

function gate() {
  let release = () => {};
  const promise = new Promise<void>((resolve) => (release = resolve));
  return { promise, release };
}
