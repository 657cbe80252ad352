import { afterAll, beforeAll, expect, test } from 'vitest';
import { parseLab } from '@/server/labs/read';
import { addVersion } from '@/server/labs/store';
import { startArena, type TestArena } from '../support/arena';
import { busy, lineLab, off, shiftedLineLab } from '../support/labs';
import { hostTournament } from '../support/tournament';

let t: TestArena;
beforeAll(async () => {
  t = await startArena();
  await t.addLab('line', lineLab());
  await t.addLab('other', lineLab());
});
afterAll(() => t.stop());

const MINUTE = 60_000;
const SOON = { timeout: 6_000 };

async function correct(slug: string) {
  const [{ id }] = await t.sql`select id from labs where slug = ${slug}`;
  await t.arena.db.transaction((tx) => addVersion(tx, id, (parseLab(shiftedLineLab()) as any).lab, t.arena.now()));
}

function draft(tournament: string, code: string) {
  return { lab: 'line', tournament, language: 'javascript', code, editedAgoMs: 0 };
}

test('time added behind a freeze shows no frozen result', async () => {
  const { students, staff, score } = await hostTournament(t, { freezeMinutes: 5 }, 1);
  await staff('tournament:start');
  await score(students[0], off(5));
  t.skip(6 * MINUTE);
  await score(students[0], off(1));
  await staff('tournament:add-time', { minutes: 5 });
  expect((await staff('tournament:watch')).show.rows).toMatchObject([{ score: 25, pending: 1 }]);
});

test('time added after the standard end does not show who was still playing', async () => {
  const { students, staff, score, settleAfter } = await hostTournament(t, {}, 1);
  await staff('member:multiplier', { userId: students[0].id, multiplier: 1.5 });
  await staff('tournament:start');
  await score(students[0], off(5));
  t.skip(11 * MINUTE);
  await score(students[0], off(1));
  await staff('tournament:add-time', { minutes: 5 });
  expect((await staff('tournament:watch')).show).toMatchObject({ pending: 0, rows: [{ score: 25 }] });
  await settleAfter(12 * MINUTE);
  await staff('tournament:publish');
  expect((await staff('tournament:watch')).show.chart).toMatchObject([{ steps: [{ score: 25 }] }]);
});

test('a disqualification in the middle of a reveal shows no result before its step', async () => {
  const { students, staff, score, settleAfter, entrantOf } = await hostTournament(t, {}, 2);
  await staff('tournament:start');
  await score(students[0], off(3));
  await score(students[1], off(5));
  await settleAfter(11 * MINUTE);
  await staff('tournament:reveal', { step: 1 });
  await staff('tournament:disqualify', { entrantId: await entrantOf(students[1]), disqualified: true });
  expect((await staff('board:watch')).board.rows).toMatchObject([{ score: 9 }]);
  await staff('tournament:reveal', { step: 2 });
  expect((await staff('board:watch')).board.rows).toMatchObject([{ score: 4 }]);
});

test('once final scores are out, a rejudge applies only when complete, and keeps the order of the reveal', async () => {
  const lab = await t.addLab('faulty', lineLab());
  const { students, host, staff, score, settleAfter, tournament } = await hostTournament(t, { labs: [lab] }, 2);
  await staff('tournament:start');
  await score(students[0], off(1, busy(700)));
  await score(students[1], off(4));
  await settleAfter(11 * MINUTE);
  await staff('tournament:reveal', { step: 1 });
  await correct(lab);
  await staff('rejudge:prepare', { lab });
  expect(await host.send('rejudge:apply', { tournament, lab })).toMatchObject({ code: 'busy' });
  await expect.poll(async () => (await staff('rejudge:preview', { lab })).preview.pending, SOON).toBe(0);
  await staff('rejudge:apply', { lab });
  expect((await staff('board:watch')).board.rows).toMatchObject([
    { name: students[1].handle, score: 1 },
    { name: students[0].handle, score: 9 },
  ]);
});

test('a multiplier that gives an ended run more time reopens it', async () => {
  const iso = (ms: number) => new Date(t.arena.now() + ms).toISOString();
  const window = { mode: 'window', opensAt: iso(-MINUTE), closesAt: iso(60 * MINUTE) };
  const { students, staff, runOf, settleAfter } = await hostTournament(t, window, 1);
  await runOf(students[0]);
  await settleAfter(11 * MINUTE);
  await staff('member:multiplier', { userId: students[0].id, multiplier: 2 });
  expect(await runOf(students[0])).toMatchObject({ phase: 'running', settled: false });
});

test('no time or multiplier reopens a make-up that has been shown its final score and the reference', async () => {
  const { students, host, staff, score, runOf, settleAfter, entrantOf, tournament } = await hostTournament(t, {}, 1);
  const [absent] = students;
  await staff('tournament:start');
  await settleAfter(11 * MINUTE);
  await staff('tournament:publish');
  await staff('tournament:make-up', { userId: absent.id });
  await score(absent, off(5));
  t.skip(11 * MINUTE);
  await expect.poll(async () => (await runOf(absent)).published, SOON).toBe(true);
  await staff('member:multiplier', { userId: absent.id, multiplier: 2 });
  const added = await host.send('tournament:add-time', { tournament, minutes: 5, entrantId: await entrantOf(absent) });
  expect([added, await absent.submit((await runOf(absent)).id, off(0.5))]).toMatchObject([
    { code: 'closed' },
    { code: 'closed' },
  ]);
});

test('a make-up of a race over several labs has one clock, as the race had', async () => {
  const { students, staff, runOf } = await hostTournament(t, { labs: ['line', 'other'] }, 1);
  await staff('tournament:start');
  await staff('tournament:make-up', { userId: students[0].id });
  await runOf(students[0], 'line');
  t.skip(15 * MINUTE);
  expect((await runOf(students[0], 'other')).remainingMs).toBeLessThanOrEqual(5 * MINUTE);
});

test('undoing a disqualification after publishing brings back the last draft, and the results settle', async () => {
  const { students, host, staff, runOf, entrantOf, tournament } = await hostTournament(t, {}, 2);
  await staff('tournament:start');
  await students[0].must('run:finish', { runId: (await runOf(students[0])).id });
  const { id } = await runOf(students[1]);
  await students[1].must('draft:save', draft(tournament, off(1)));
  t.skip(MINUTE);
  const checkAt = async () => (await t.sql`select extract(epoch from check_at) as s from runs where id = ${id}`)[0].s;
  await expect.poll(async () => (await checkAt()) * 1_000 > t.arena.now(), SOON).toBe(true);
  const entrantId = await entrantOf(students[1]);
  await staff('tournament:disqualify', { entrantId, disqualified: true });
  await staff('tournament:publish');
  t.skip(3_000);
  await expect.poll(checkAt, SOON).toBe(null);
  await staff('tournament:disqualify', { entrantId, disqualified: false });
  expect(await host.send('tournament:results', { tournament })).toMatchObject({
    results: [{ userId: students[1].id, points: 10 }, { points: 0 }],
  });
});

test('an entrant cannot learn a sealed final score by practising on the same uploaded rows', async () => {
  const { students, staff, settleAfter } = await hostTournament(t, {}, 1);
  await staff('tournament:start');
  expect(await students[0].send('run:start', { lab: 'line' })).toMatchObject({ code: 'closed' });
  await students[0].start('other');
  await settleAfter(11 * MINUTE);
  await staff('tournament:publish');
  await students[0].start('line');
});

test("one tournament never shows a class the solution of another's graded lab", async () => {
  const lab = await t.addLab('exam', lineLab());
  const { students, host, staff, settleAfter, classId, tournament } = await hostTournament(t, { labs: [lab] }, 1);
  await t.sql`update labs set visibility = 'private', author_id = ${host.id} where slug = ${lab}`;
  const graded = { classId, title: 'Exam', labs: [lab], graded: true };
  const exam = await host.must('tournament:create', graded);
  await staff('tournament:start');
  await settleAfter(11 * MINUTE);
  await staff('tournament:publish');
  const reference = async () => (await students[0].must('lab:get', { lab, tournament })).lab.reference;
  expect(await reference()).toEqual({});
  await host.must('tournament:delete', { tournament: exam.tournament });
  expect(await reference()).toHaveProperty('javascript');
  expect(await host.send('tournament:create', graded)).toMatchObject({ code: 'bad-input' });
});

test('an assistant who rehearsed and is made a student again plays as one', async () => {
  const { students, staff, tournament } = await hostTournament(t, {}, 1);
  const [student] = students;
  await staff('member:set-role', { handle: student.handle, role: 'assistant' });
  await student.must('tournament:rehearse', { tournament, rehearsing: true });
  await staff('member:set-role', { handle: student.handle, role: 'student' });
  expect((await student.must('tournament:get', { tournament })).lobby.entrant.kind).toBe('player');
});

test("a handle changed in one class changes on another class's board", async () => {
  const { students, staff, score } = await hostTournament(t, {}, 1);
  const elsewhere = await hostTournament(t, {}, 0);
  await students[0].must('class:join', { code: elsewhere.joinCode, name: 'Somebody' });
  await staff('tournament:start');
  await score(students[0], off(1));
  await staff('board:watch');
  await elsewhere.staff('member:rename', { userId: students[0].id, handle: 'renamed' });
  expect((await staff('board:watch')).board.rows).toMatchObject([{ name: 'renamed' }]);
});

test('a fault of ours during a rejudge is judged again, and costs no points', async () => {
  const lab = await t.addLab('unlucky', lineLab());
  const { students, staff, score, settleAfter } = await hostTournament(t, { labs: [lab] }, 1);
  await staff('tournament:start');
  const { submissionId } = await score(students[0], off(5));
  await correct(lab);
  await staff('rejudge:prepare', { lab });
  const failed = () => t.sql`
    update judgings set verdict = 'system-error', live = null, final = null
     where submission_id = ${submissionId} and draw_id in (select next_draw_id from tournament_labs)
       and not exists (select from graphile_worker.jobs) returning verdict`;
  await expect.poll(failed, SOON).toHaveLength(1);
  await staff('rejudge:apply', { lab });
  await settleAfter(11 * MINUTE);
  expect((await staff('tournament:results')).results).toMatchObject([{ points: 10 }]);
});

test('a student who is removed by mistake and added back keeps the draft that they had at the end', async () => {
  const { students, staff, runOf, tournament, settleAfter } = await hostTournament(t, {}, 1);
  await staff('tournament:start');
  const { id } = await runOf(students[0]);
  await students[0].must('draft:save', draft(tournament, off(1)));
  await staff('member:remove', { userId: students[0].id, removed: true });
  t.skip(11 * MINUTE);
  await expect.poll(() => t.sql`select 1 from runs where id = ${id} and check_at is null`, SOON).toHaveLength(1);
  await staff('member:remove', { userId: students[0].id, removed: false });
  await settleAfter(0);
  expect((await staff('tournament:results')).results).toMatchObject([{ points: 10 }]);
});
