import { afterAll, beforeAll, expect, test } from 'vitest';
import { HOLDINGS, referencesToUsers } from '@/server/personal-data/holdings';
import { startArena, type Player, type TestArena } from '../support/arena';
import { holdout, refusedWith } from '../support/command';
import { lineLab, off } from '../support/labs';
import { hostTournament } from '../support/tournament';

let t: TestArena;
let admin: Player;
beforeAll(async () => {
  t = await startArena();
  await t.addLab('line', lineLab());
  admin = await t.player(undefined, 'admin');
});
afterAll(() => t.stop());

const download = async (who: Player, path = '/api/account/export') =>
  (await fetch(t.url + path, { headers: { authorization: `Bearer ${who.token}` } })).text();

async function tablesThatMention(text: string) {
  const found = [];
  for (const {
    name,
  } of await t.sql`select tablename as name from pg_tables where schemaname = 'public' and tablename <> 'nodes'`)
    if ((await t.sql`select from ${t.sql(name)} x where strpos(x::text, ${text}) > 0`).length > 0) found.push(name);
  return found;
}

test('every table that refers to an account is covered in server/personal-data/holdings.ts', async () => {
  const found = (await referencesToUsers(t.arena.db)).map(({ table, column }) => `${table}.${column}`);
  expect(Object.keys(HOLDINGS)).toEqual(expect.arrayContaining(found));
  const keys = await t.sql`
    select conrelid::regclass || '.' || attname as name, confdeltype as action
    from pg_constraint join pg_attribute on attrelid = conrelid and attnum = conkey[1] where confrelid = 'users'::regclass`;
  for (const { name, action } of keys)
    expect({ deleted: 'acn', detached: 'n', prevented: 'a' }[HOLDINGS[name].erased], name).toContain(action);
});

test("an export has the student's own work, and no secret, classmate or unpublished score", async () => {
  const race = await hostTournament(t);
  const [ada, bob] = race.students;
  await race.staff('tournament:start');
  const { submissionId } = await race.score(ada, off(9, 'console.log("ROW" + testX[0]); // by ada'));
  await race.score(bob, off(1, '// by bob'));
  await race.staff('comment:add', { submissionId, text: 'Closer' });
  await ada.must('tournament:ask', { tournament: race.tournament, question: 'Why?' });
  await race.staff('tournament:end');
  await race.settleAfter(10_000);

  const text = await download(ada);
  expect(JSON.parse(text)).toMatchObject({
    account: { handle: ada.handle },
    members: [{ name: `Roster name of ${ada.id}` }],
    comments_on_your_code: [{ text: 'Closer' }],
    messages: [{ question: 'Why?' }],
    submissions: [{ code: expect.stringContaining('by ada') }],
    results: [{ live: { score: 81 }, final: null }],
  });
  expect(text).not.toMatch(new RegExp(`by bob|${bob.id}|ROW7000|hash|: 64\\b`));

  await race.staff('tournament:publish');
  const copies = [
    await download(ada),
    await download(admin, `/api/accounts/${ada.id}/export`),
    (await holdout({ DATABASE_URL: t.databaseUrl }, 'user', 'export', ada.handle)).stdout,
  ];
  for (const copy of copies) expect(JSON.parse(copy).results).toMatchObject([{ final: { score: 64 } }]);
});

test("erasing leaves no trace of a student, their teammates' results as they were, and the boards without them", async () => {
  const race = await hostTournament(t, { teams: true }, 4);
  const { tournament, staff } = race;
  const [leaver, teammate, loner, bystander] = race.students;
  await staff('tournament:teams', { teams: [{ name: 'Pair', userIds: [leaver.id, teammate.id] }] });
  await staff('member:multiplier', { userId: loner.id, multiplier: 1.5 });
  await t.sql`update users set email = 'loner@example.edu' where id = ${loner.id}`;
  await fetch(`${t.url}/api/classes/${race.classId}/roster`, {
    method: 'POST',
    headers: { authorization: `Bearer ${race.host.token}` },
    body: 'Name,Email\nLone Student,loner@example.edu\n',
  });
  expect(await tablesThatMention('Lone Student')).toEqual(['roster_entries']);
  await staff('tournament:start');
  await race.score(leaver, off(1));
  await race.score(loner, off(0.5, '// by the loner'));
  await race.score(bystander, off(5));
  await staff('tournament:end');
  await race.settleAfter(10_000);
  await staff('tournament:publish');
  const practice = await loner.start('line');
  await loner.score(practice.id, off(1, '// by the loner'));
  await loner.must('run:finish', { runId: practice.id });
  const names = async (where: object) =>
    (await bystander.must('board:watch', where)).board.rows.map(({ rank, name }: any) => `${rank} ${name}`);
  const resultOf = async ({ handle }: Player) =>
    (await staff('tournament:results')).results.find((row: any) => row.handle === handle);
  const before = await resultOf(teammate);
  expect(before).toBeTruthy();
  await expect.poll(() => names({ lab: 'line' })).toEqual([`1 ${loner.handle}`]);

  const cli = (...words: string[]) => holdout({ DATABASE_URL: t.databaseUrl }, 'user', 'erase', loner.handle, ...words);
  expect(await cli()).toMatchObject(refusedWith('--confirm'));
  expect(await admin.send('admin:erase', { userId: leaver.id, confirm: 'yes' })).toMatchObject({ code: 'bad-input' });
  await admin.must('admin:erase', { userId: leaver.id, confirm: leaver.handle });
  expect(await cli('--confirm', loner.handle)).toMatchObject({ status: 0 });

  await expect.poll(() => names({ tournament }), { timeout: 20_000 }).toEqual(['1 Pair', `2 ${bystander.handle}`]);
  await expect.poll(() => names({ lab: 'line' }), { timeout: 20_000 }).toEqual([]);
  expect(await resultOf(teammate)).toEqual(before);
  for (const trace of [leaver.id, loner.id, 'by the loner', 'Lone Student', 'loner@'])
    expect(await tablesThatMention(trace), trace).toEqual([]);
  expect(await download(leaver)).toContain('revoked');
});

test('an admin, the only instructor of a class and the author of a lab are not erased', async () => {
  const { host } = await hostTournament(t, {}, 0);
  const author = await t.player(undefined, 'instructor');
  await t.addLab('theirs', lineLab(), { authorId: author.id });
  for (const { id, handle } of [admin, host, author])
    expect(await admin.send('admin:erase', { userId: id, confirm: handle })).toMatchObject({ code: 'conflict' });
});
