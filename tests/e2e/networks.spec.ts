import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { editor, expect, labFile, latest, score, signOut, signUp, startRun, test, writeCode } from '../support/browser';
import { findNginx, startNginx } from '../support/nginx';
import { freshDatabase } from '../support/postgres';
import { startProcess, type ArenaProcess } from '../support/process';

test('a page runs no script of a stranger, loads nothing from elsewhere and sends no Referer', async ({
  browser,
  arena,
}) => {
  const heard: (string | undefined)[][] = [];
  const elsewhere = createServer(
    (request, response) => (heard.push([request.url, request.headers.referer]), response.end()),
  );
  await once(elsewhere.listen(0, '127.0.0.1'), 'listening');
  const other = `http://127.0.0.1:${(elsewhere.address() as AddressInfo).port}`;
  // Not the fixture's page, which fails a test at the first thing that the policy blocks.
  const page = await browser.newPage();
  const headers = (await page.goto(arena.adminLink))!.headers();
  expect(headers['strict-transport-security']).toBeUndefined();
  expect((await page.reload())!.headers()['content-security-policy']).not.toBe(headers['content-security-policy']);

  await page.waitForLoadState('networkidle');
  await page.evaluate((other) => {
    const blocked: string[] = ((window as any).blocked = []);
    addEventListener('securitypolicyviolation', (event) => blocked.push(event.effectiveDirective));
    const html = `<script>window.ran = true</script><img src="${other}/picture"><a href="${other}/link">Away</a>`;
    document.querySelector('main')!.append(document.createRange().createContextualFragment(html));
  }, other);
  await expect.poll(() => page.evaluate('blocked.sort()')).toEqual(['img-src', 'script-src-elem']);
  expect(await page.evaluate('window.ran')).toBeUndefined();
  await page.getByRole('link', { name: 'Away' }).click();
  await page.waitForURL(`${other}/link`);
  await page.close();
  elsewhere.close();
  expect(heard.filter(([url]) => url !== '/favicon.ico')).toEqual([['/link', undefined]]);
});

test.describe('behind nginx, with two web nodes and a worker', () => {
  let nodes: ArenaProcess[] = [];
  let proxy: Awaited<ReturnType<typeof startNginx>> | undefined;

  test.beforeAll(async () => {
    const nginx = await findNginx();
    test.skip(!nginx && !process.env.HOLDOUT_TEST_EVERYTHING, 'nginx is not installed, and could not be fetched.');
    expect(nginx, 'nginx').toBeTruthy();
    const settings = { DATABASE_URL: await freshDatabase() };
    const web = ['start', '--no-judge'];
    nodes = await Promise.all([web, web, ['worker']].map((args) => startProcess(settings, args)));
    proxy = await startNginx(nginx!, [nodes[0].url, nodes[1].url]);
  });
  test.afterAll(() => Promise.all([proxy, ...nodes].map((one) => one?.stop())));
  test.use({ ignoreHTTPSErrors: true, baseURL: ({}, use) => use(`https://localhost:${proxy?.port}`) });

  test('without websockets a page says that it is offline, keeps the draft and recovers', async ({ page }) => {
    await page.addInitScript(() => {
      window.WebSocket = new Proxy(WebSocket, {
        construct: (Real, [url]) => new Real(sessionStorage.blocked ? url.replace('socket.io', 'api/blocked') : url),
      });
    });
    await signUp(page, 'firewalled');
    await startRun(page);
    await page.evaluate('sessionStorage.blocked = 1');
    let polls = 0;
    page.on('request', (request) => void (polls += Number(request.url().includes('transport=polling'))));
    await page.reload();
    await writeCode(page, `${labFile('reference.py')}# kept`);
    await expect(page.getByText(/offline/i).first()).toBeVisible();
    await expect.poll(() => polls).toBeGreaterThan(5);

    await page.evaluate('delete sessionStorage.blocked');
    await expect(page.getByText('Saved', { exact: true })).toBeVisible();
    await expect(editor(page)).toContainText('# kept');
  });

  test('a student signs up and plays over HTTPS, and outlives either node', async ({ page, context }) => {
    const served = new Set<string>();
    page.on('response', (response) => served.add(response.headers()['x-node']));
    await signUp(page, 'proxied');
    expect((await page.goto('/'))!.headers()['strict-transport-security']).toMatch(/max-age/);
    const cookies = await context.cookies();
    expect(cookies.map(({ name }) => name)).toContain('__Secure-next-auth.session-token');
    expect(cookies.filter(({ secure }) => !secure)).toEqual([]);
    await startRun(page);
    expect([...served]).toEqual(expect.arrayContaining(nodes.slice(0, 2).map(({ url }) => new URL(url).host)));

    for (const index of [0, 1]) {
      await nodes[index].kill();
      await score(page, `def predict(train_X, train_y, test_X):\n    raise Exception("without node ${index}")`);
      await expect(latest(page)).toContainText(`ErrorSubmission ${index + 1}`);
      nodes.push(await startProcess(nodes[index].settings, ['start', '--no-judge']));
    }
    await signOut(page);
  });
});
