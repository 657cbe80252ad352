import { once } from 'node:events';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { adminLink } from '@/server/accounts/sign-up';
import { startArena, type TestArena } from '../support/arena';
import { connectClient, type Client } from '../support/client';
import { lineLab, off } from '../support/labs';
import { signInBrowser } from '../support/sign-in';
import { hostTournament } from '../support/tournament';

let t: TestArena;
let visitor: Client;
beforeAll(async () => {
  t = await startArena();
  await t.addLab('line', lineLab());
  visitor = await t.connect();
});
afterAll(() => t.stop());

const password = 'correct horse';
const tokenOf = (path: string) => path.split('/').at(-1);

const signIn = (credentials: object) => signInBrowser()(t, credentials);

const withCookie = (cookie: string, headers = {}) =>
  connectClient(t.url, undefined, { extraHeaders: { cookie, ...headers }, reconnection: false });

test('the admin link works once, survives a taken handle, and is not offered again', async () => {
  await t.player('taken');
  const [token, other] = [
    tokenOf((await adminLink(t.arena.db, t.arena.now()))!),
    tokenOf((await adminLink(t.arena.db, t.arena.now()))!),
  ];
  expect(await visitor.send('account:redeem', { token, handle: 'Taken', password })).toMatchObject({
    code: 'conflict',
  });
  const { ticket } = await visitor.must('account:redeem', { token, handle: 'root', password });
  const admin = await withCookie(await signIn({ ticket }));
  expect((await admin.must('account:me')).account).toMatchObject({ handle: 'root', role: 'admin' });
  expect([await signIn({ ticket }), await adminLink(t.arena.db, t.arena.now())]).toEqual([null, null]);
  for (const used of [token, other])
    expect(await visitor.send('account:redeem', { token: used, handle: 'again', password })).toMatchObject({
      code: 'not-found',
    });
  admin.close();
});

test('a handle signs in whatever its case, and no lookalike of it can be made', async () => {
  await visitor.must('account:sign-up', { handle: 'Zoë', password });
  expect(await signIn({ handle: ' ZOË ', password })).toContain('session-token');
  expect(await signIn({ handle: 'Zoë', password: 'wrong' })).toBeNull();
  for (const handle of ['zoë', 'Ｚoë', 'Zoe\u0308', 'Zo\u200bë'])
    expect((await visitor.send('account:sign-up', { handle, password })).ok, handle).toBe(false);
  expect((await visitor.send('account:sign-up', { handle: 'new', password: 'short' })).message).toBe(
    'password needs at least 8 characters.',
  );
});

test("a cookie is refused on another site's behalf, and a revoked token is cut off", async () => {
  const cookie = await signIn(await visitor.must('account:sign-up', { handle: 'careful', password }));
  await expect(withCookie(cookie, { origin: 'http://elsewhere.example' })).rejects.toThrow('only on this site');
  expect(
    (await fetch(`${t.url}/api/commands/token:list`, { method: 'POST', headers: { cookie, origin: 'null' } })).status,
  ).toBe(403);
  const browser = await withCookie(cookie, { origin: t.url });
  const script = await connectClient(t.url, (await browser.must('token:create', { label: 'laptop' })).token, {
    reconnection: false,
  });
  await browser.must('token:revoke', { tokenId: (await browser.must('token:list')).tokens[0].id });
  await once(script.socket as any, 'disconnect');
  await expect(connectClient(t.url, script.token)).rejects.toThrow('revoked');
  expect(browser.socket.connected).toBe(true);
  browser.close();
});

test('a password reset works once, ends old sign-ins and keeps the run', async () => {
  const { assistant, staff, classId, joinCode, tournament } = await hostTournament(t, {}, 0);
  const code = ` ${joinCode.slice(0, 3)}-${joinCode.slice(3)}`.toLowerCase();
  const joined = await visitor.must('class:join', { code, account: { handle: 'forgetful', password } });
  expect(joined).toMatchObject({ classId, tournament });
  const oldCookie = await signIn({ ticket: joined.ticket });
  const old = await withCookie(oldCookie);
  await staff('tournament:start');
  const run = await old.start('line', tournament);
  await old.score(run.id, off(1));

  const token = tokenOf(
    (await assistant.must('member:reset', { classId, userId: (await old.must('account:me')).account.id })).path,
  );
  const [{ ticket }] = await Promise.all([
    visitor.must('account:redeem', { token, password: 'battery staple' }),
    once(old.socket as any, 'disconnect'),
  ]);
  expect(await visitor.send('account:redeem', { token, password })).toMatchObject({ code: 'not-found' });
  const [stale, fresh] = [await withCookie(oldCookie), await withCookie(await signIn({ ticket }))];
  expect([(await stale.must('account:me')).account, await signIn({ handle: 'forgetful', password })]).toEqual([
    null,
    null,
  ]);
  expect(await fresh.start('line', tournament)).toMatchObject({ id: run.id, submissions: [{ points: 10 }] });
  [stale, fresh].forEach((client) => client.close());
});

test('staff get no power over an account that is more than their student', async () => {
  const { host, assistant, classId, joinCode } = await hostTournament(t, {}, 0);
  const [admin, stranger] = [await t.player(undefined, 'admin'), await t.player()];
  await admin.must('class:join', { code: joinCode });
  await host.must('member:set-role', { classId, handle: stranger.handle, role: 'assistant' });
  expect(await host.send('member:set-role', { classId, handle: stranger.handle, role: 'student' })).toMatchObject({
    code: 'conflict',
  });
  for (const [actor, subject] of [
    [host, admin],
    [host, stranger],
    [assistant, host],
  ]) {
    expect(await actor.send('member:reset', { classId, userId: subject.id })).toMatchObject({ code: 'forbidden' });
    expect(await actor.send('member:rename', { classId, userId: subject.id, handle: 'renamed' })).toMatchObject({
      code: 'forbidden',
    });
  }
});

test('a removed student loses access but no work, and closed joining and sign-up are refused', async () => {
  const {
    students: [student, other],
    host,
    staff,
    score,
    tournament,
    joinCode,
    classId,
  } = await hostTournament(t, {}, 2);
  await staff('tournament:start');
  const { runId } = await score(student, off(1));
  await staff('member:remove', { userId: student.id, removed: true });
  expect([
    (await student.submit(runId, off(0))).code,
    (await student.send('class:join', { code: joinCode })).code,
  ]).toEqual(['not-found', 'forbidden']);
  expect((await staff('board:watch')).board.rows).toEqual([]);
  await staff('member:remove', { userId: student.id, removed: false });
  expect(await host.send('member:rename', { classId, userId: student.id, handle: other.handle })).toMatchObject({
    code: 'conflict',
  });
  await staff('member:rename', { userId: student.id, handle: 'polite' });
  expect((await staff('board:watch', { tournament })).board.rows).toMatchObject([{ name: 'polite', points: 10 }]);

  const admin = await t.player(undefined, 'admin');
  await admin.must('admin:settings', { openSignUp: false });
  expect(await visitor.send('account:sign-up', { handle: 'walk-in', password })).toMatchObject({ code: 'closed' });
  await visitor.must('class:join', { code: joinCode, account: { handle: 'invited', password } });
  await staff('class:update', { joining: false });
  expect(await visitor.send('class:join', { code: joinCode, account: { handle: 'late', password } })).toMatchObject({
    code: 'closed',
  });
  await admin.must('admin:settings', { openSignUp: true });
});

test('300 people join from one address and nobody is throttled or left out', async () => {
  const { joinCode, consoleView } = await hostTournament(t, {}, 0);
  const join = (index: number) =>
    fetch(`${t.url}/api/commands/class:join`, {
      method: 'POST',
      body: JSON.stringify({ code: joinCode, account: { handle: `seat ${index}`, password } }),
    });
  const responses = await Promise.all(Array.from({ length: 300 }, (_, index) => join(index)));
  expect(responses.filter(({ ok }) => !ok)).toEqual([]);
  expect((await consoleView()).roster).toHaveLength(300);
});
