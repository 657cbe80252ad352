import { afterAll, beforeAll, expect, test } from 'vitest';
import { hashing, hashPassword, MOST_WAITING } from '@/server/accounts/passwords';
import { startArena, type TestArena } from '../support/arena';
import { connectClient, type Client } from '../support/client';
import { lineLab, off } from '../support/labs';
import { signInBrowser } from '../support/sign-in';

let t: TestArena;
let other: TestArena;
let visitor: Client;
let now = Date.now();
beforeAll(async () => {
  t = await startArena();
  other = await startArena({ databaseUrl: t.databaseUrl, judge: false });
  t.arena.now = other.arena.now = () => now;
  visitor = await t.connect();
});
afterAll(() => Promise.all([t.stop(), other.stop()]));

const password = 'correct horse';
const signUp = (handle: string) => visitor.must('account:sign-up', { handle, password });

/** How many of these guesses, sent at once to both nodes, were checked at all. */
async function guess(handle: string, count: number, browser = signInBrowser()) {
  const guesses = Array.from({ length: count }, (_, i) => browser(i % 2 ? t : other, { handle, password: `no ${i}` }));
  return (await Promise.allSettled(guesses)).filter(({ status }) => status === 'fulfilled').length;
}

test('five wrong passwords are free over all nodes, then the wait doubles up to a minute', async () => {
  await signUp('ada');
  expect(await guess('ada', 20)).toBe(5);
  for (const seconds of [1, 2, 4, 8, 16, 32, 60, 60]) {
    await expect(signInBrowser()(t, { handle: 'ADA', password })).rejects.toThrow(`Try again in ${seconds} s.`);
    now += seconds * 1_000;
    expect(await guess('ada', 3)).toBe(1);
  }
  now += 60_000;
  expect(await signInBrowser()(t, { handle: 'ada', password })).toBeTruthy();
});

test("a classmate's guesses keep out neither the owner's browser, nor a password link, nor anyone else", async () => {
  const [owners, classmates] = [signInBrowser(), signInBrowser()];
  await owners(t, await signUp('grace'));
  await classmates(t, await signUp('mallory'));
  expect(await guess('grace', 10, classmates)).toBe(5);
  await expect(classmates(t, { handle: 'grace', password })).rejects.toThrow(/Too many/);

  expect(await owners(other, { handle: 'grace', password })).toBeTruthy();
  expect(await signInBrowser()(t, { handle: 'mallory', password })).toBeTruthy();
  expect(await guess('grace', 3, classmates)).toBe(0);

  const admin = await t.player(undefined, 'admin');
  const [grace] = (await admin.must('admin:accounts', { search: 'grace' })).accounts;
  const token = (await admin.must('admin:reset', { userId: grace.id })).path.split('/').at(-1);
  expect(await signInBrowser()(t, await visitor.must('account:redeem', { token, password }))).toBeTruthy();
});

test('a shared computer knows each of its users, and guesses made on it are slowed on it alone', async () => {
  const [shared, laptop] = [signInBrowser(), signInBrowser()];
  await shared(t, await signUp('first'));
  await shared(t, await signUp('second'));
  await laptop(t, { handle: 'first', password });
  await guess('first', 6);
  expect(await guess('first', 10, shared)).toBe(5);
  expect(await laptop(t, { handle: 'first', password })).toBeTruthy();
});

test('guessing the current password from an open session is slowed too', async () => {
  const cookie = await signInBrowser()(t, await signUp('alan'));
  const session = await connectClient(t.url, undefined, { extraHeaders: { cookie } });
  const codes = [];
  for (let i = 0; i < 7; i++) codes.push((await session.send('account:password', { current: 'wrong', password })).code);
  session.close();
  expect(codes).toEqual([...Array(5).fill('forbidden'), 'limit', 'limit']);
});

test('500 right passwords at the same instant all sign in', async () => {
  await signUp('hall');
  await t.sql`insert into users (handle, handle_key, password_hash, role, created_at)
              select 'seat' || n, 'seat' || n, password_hash, role, created_at
              from users, generate_series(0, 49) n where handle = 'hall'`;
  const all = Array.from({ length: 500 }, (_, i) => signInBrowser()(t, { handle: `seat${i % 50}`, password }));
  expect((await Promise.all(all)).filter(Boolean)).toHaveLength(500);
}, 120_000);

test('a flood of sign-ups is turned away, while scoring and known browsers carry on', async () => {
  const known = signInBrowser();
  await known(t, await signUp('known'));
  const player = await t.player();
  const run = await player.start(await t.addLab('line', lineLab()));

  hashing.pause();
  for (let i = 0; i < MOST_WAITING; i++) void hashPassword(password, false);
  expect(await visitor.send('account:sign-up', { handle: 'late', password })).toMatchObject({ code: 'busy' });
  hashing.start();
  const [verdict, cookie] = await Promise.all([player.score(run.id, off(1)), known(t, { handle: 'known', password })]);
  expect([verdict.verdict, Boolean(cookie)]).toEqual(['scored', true]);
  expect(hashing.size).toBeGreaterThan(0);
  hashing.clear();
});
