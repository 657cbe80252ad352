import { afterAll, beforeAll, expect, test } from 'vitest';
import { parseLab } from '@/server/labs/read';
import { addVersion } from '@/server/labs/store';
import { loadState } from '@/server/tournaments/state';
import { publicTable } from '@/server/tournaments/tables';
import { rowsOf } from '@/server/rules/table';
import { startArena, type TestArena } from '../support/arena';
import { lineLab, off, shiftedLineLab } from '../support/labs';
import { hostTournament } from '../support/tournament';

let t: TestArena;
beforeAll(async () => {
  t = await startArena();
  await t.addLab('line', lineLab());
  await t.addLab('other', lineLab());
});
afterAll(() => t.stop());

const MINUTE = 60_000;

async function correct(slug: string) {
  const parsed = parseLab(shiftedLineLab());
  const [{ id }] = await t.sql`select id from labs where slug = ${slug}`;
  await t.arena.db.transaction((tx) => addVersion(tx, id, (parsed as any).lab, t.arena.now()));
}

test('a rejudge is previewed, applied in one step and undone; receipts stand, and the board equals one from scratch', async () => {
  const lab = await t.addLab('faulty', lineLab());
  const {
    students: [a, b, picker],
    host,
    staff,
    score,
    runOf,
    tournament,
    settleAfter,
  } = await hostTournament(t, { labs: [lab] });
  await staff('tournament:start');
  await score(a, off(0));
  await score(b, off(0.5));
  await score(b, off(4));
  const picked = await score(picker, off(0.25));
  await score(picker, off(4));
  await picker.must('run:pick', picked);
  const receipts = async () =>
    (await runOf(b)).submissions.map(({ receivedAt, usedShare }: any) => [receivedAt, usedShare]);
  const board = async () => (await staff('board:watch')).board.rows;
  const [original, received] = [await board(), await receipts()];

  expect(await host.send('rejudge:prepare', { tournament, lab })).toMatchObject({ code: 'conflict' });
  await correct(lab);
  await staff('rejudge:prepare', { lab });
  expect((await staff('tournament:console')).console.versions).toMatchObject([
    { version: 1, latest: 2, prepared: 2, editable: false },
  ]);
  await score(a, off(1));
  const beforeApplying = await board();
  await expect
    .poll(async () => (await staff('rejudge:preview', { lab })).preview)
    .toMatchObject({ from: 1, to: 2, submissions: 6, pending: 0, unchanged: 1 });
  expect(
    (await staff('rejudge:preview', { lab })).preview.changes.map(({ name, after }: any) => [name, after.score]),
  ).toEqual([
    [a.handle, 16],
    [picker.handle, 22.56],
  ]);
  expect([beforeApplying, await board()]).toEqual([original, original]);

  await staff('rejudge:apply', { lab });
  expect((await board())[0]).toMatchObject({ name: b.handle, score: 0 });
  expect(await board()).toEqual(rowsOf(publicTable((await loadState(t.arena, tournament))!, t.arena.now())));
  expect(await receipts()).toEqual(received);
  expect(await score(a, off(5))).toMatchObject({ score: 1 });

  await staff('rejudge:undo', { lab });
  expect(await board()).toEqual(original);
  await settleAfter(11 * MINUTE);
  expect((await runOf(a)).submissions.map(({ score }: any) => score)).toEqual([0, 1, 25]);
  expect(await host.send('rejudge:undo', { tournament, lab })).toMatchObject({ code: 'conflict' });
});

test('a voided lab leaves the board and the results, and can be put back', async () => {
  const {
    students: [student, late],
    staff,
    score,
    tournament,
  } = await hostTournament(t, { labs: ['line', 'other'] });
  await staff('tournament:start');
  await score(student, off(1), 'line');
  await score(student, off(1), 'other');
  const points = async () => (await staff('board:watch')).board.rows[0].points;
  await staff('tournament:void', { lab: 'other', voided: true });
  expect(await points()).toBe(10);
  expect(await late.send('run:start', { lab: 'other', tournament })).toMatchObject({ code: 'closed' });
  await staff('tournament:void', { lab: 'other', voided: false });
  expect(await points()).toBe(20);
});

test('an override needs a reason, is logged, and can be removed', async () => {
  const {
    students: [student],
    host,
    staff,
    score,
    tournament,
    entrantOf,
    settleAfter,
  } = await hostTournament(t, {}, 1);
  await staff('tournament:start');
  await score(student, off(10));
  await settleAfter(11 * MINUTE);
  const change = { tournament, lab: 'line', entrantId: await entrantOf(student), points: 7.5, reason: 'Power cut' };
  expect(await host.send('tournament:override', { ...change, reason: ' ' })).toMatchObject({ code: 'bad-input' });
  expect(await host.send('tournament:override', { ...change, points: 11 })).toMatchObject({ code: 'bad-input' });
  await staff('tournament:override', change);
  expect((await staff('tournament:results')).results[0]).toMatchObject({
    points: 7.5,
    labs: [{ override: 'Power cut' }],
  });
  expect((await staff('class:log')).log[0].action).toContain('Power cut');
  await staff('tournament:override', { ...change, points: null });
  expect((await staff('tournament:results')).results[0].points).toBe(0);
});
