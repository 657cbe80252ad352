import { afterAll, beforeAll, expect, test } from 'vitest';
import { formatTime } from '@/server/tournaments/schedule';
import { startArena, type TestArena } from '../support/arena';
import { lineLab, off } from '../support/labs';
import { hostTournament } from '../support/tournament';

let t: TestArena;
beforeAll(async () => {
  t = await startArena();
  await t.addLab('line', lineLab({ source: 'generated' }));
  await t.addLab('other', lineLab());
});
afterAll(() => t.stop());

const MINUTE = 60_000;
/** To the nearest tenth of a minute would be too fine on a busy machine, so to the nearest half. */
const minutes = ({ remainingMs }: { remainingMs: number }) => Math.round((2 * remainingMs) / MINUTE) / 2;
const inMinutes = (count: number) => new Date(t.arena.now() + count * MINUTE).toISOString();

test('a race starts every clock at once, and a late starter sees the time that they really have', async () => {
  const {
    students: [early, late],
    staff,
    runOf,
    tournament,
  } = await hostTournament(t);
  expect(await early.send('run:start', { lab: 'line', tournament })).toMatchObject({ code: 'closed' });
  await staff('tournament:start');
  await early.pushed('tournament:changed');
  expect(minutes(await runOf(early))).toBe(10);
  t.skip(7 * MINUTE);
  expect([minutes(await runOf(early)), minutes(await runOf(late))]).toEqual([3, 3]);
});

test('in a window, starting 3 minutes before the close leaves 3:00, and a multiplier stretches the close too', async () => {
  const {
    students: [standard, extra],
    staff,
    runOf,
    tournament,
  } = await hostTournament(t, { mode: 'window', opensAt: inMinutes(5), closesAt: inMinutes(60) });
  await staff('member:multiplier', { userId: extra.id, multiplier: 1.5 });
  expect(await standard.send('run:start', { lab: 'line', tournament })).toMatchObject({ code: 'closed' });
  t.skip(57 * MINUTE);
  expect(minutes((await standard.must('run:current', { lab: 'line', tournament })).next)).toBe(3);
  expect([minutes(await runOf(standard)), minutes(await runOf(extra))]).toEqual([3, 8]);
});

test('a pause stops every clock and all scoring, and resuming gives the time back', async () => {
  const {
    students: [student],
    assistant,
    staff,
    runOf,
    tournament,
  } = await hostTournament(t);
  await staff('tournament:start');
  const run = await runOf(student);
  t.skip(4 * MINUTE);
  await assistant.must('tournament:pause', { tournament, paused: true });
  t.skip(30 * MINUTE);
  expect(await runOf(student)).toMatchObject({ phase: 'paused' });
  expect(await student.submit(run.id, off(1))).toMatchObject({ code: 'closed' });
  expect(
    await student.send('lab:try', { lab: 'line', tournament, language: 'javascript', code: off(1) }),
  ).toMatchObject({ code: 'closed' });
  await staff('tournament:pause', { paused: false });
  expect(minutes(await runOf(student))).toBe(6);
  expect(await student.score(run.id, off(1))).toMatchObject({ verdict: 'scored' });
});

test('time added after a run has ended counts from now and reopens it, for that entrant alone', async () => {
  const {
    students: [lucky, other],
    staff,
    runOf,
    entrantOf,
    settleAfter,
    score,
    consoleView,
  } = await hostTournament(t);
  await staff('tournament:start');
  await Promise.all([runOf(lucky), runOf(other)]);
  await staff('tournament:add-time', { minutes: 2 });
  expect(minutes(await runOf(other))).toBe(12);
  await settleAfter(15 * MINUTE);
  await staff('tournament:add-time', { minutes: 5, entrantId: await entrantOf(lucky) });
  expect([minutes(await runOf(lucky)), minutes(await runOf(other))]).toEqual([5, 0]);
  expect((await consoleView()).settled).toBe(false);
  expect(await score(lucky, off(1))).toMatchObject({ verdict: 'scored' });
});

test('ending a tournament collects drafts and stops the clocks for good', async () => {
  const {
    students: [student],
    host,
    staff,
    runOf,
    settleAfter,
    tournament,
  } = await hostTournament(t);
  await staff('tournament:start');
  await runOf(student);
  await student.must('draft:save', { lab: 'line', tournament, language: 'javascript', code: off(1) });
  expect((await staff('tournament:console')).console.stopped).toBe(false);
  await staff('tournament:end');
  expect((await staff('tournament:console')).console.stopped).toBe(true);
  await settleAfter(3_000);
  expect((await staff('tournament:results')).results[0]).toMatchObject({ userId: student.id, points: 10 });
  expect(await host.send('tournament:add-time', { tournament, minutes: 1 })).toMatchObject({ code: 'closed' });
});

test('in a race over several labs they share one clock and their points add up', async () => {
  const {
    students: [student],
    staff,
    runOf,
    score,
    settleAfter,
  } = await hostTournament(t, { labs: ['line', 'other'] });
  await staff('tournament:start');
  await score(student, off(1), 'line');
  t.skip(15 * MINUTE);
  expect(minutes(await runOf(student, 'other'))).toBe(5);
  await score(student, off(3), 'other');
  await settleAfter(6 * MINUTE);
  expect((await staff('tournament:results')).results[0]).toMatchObject({
    points: 20,
    labs: [
      { score: 0, gold: true },
      { score: 4, gold: false },
    ],
  });
});

test('teammates share one clock, the largest multiplier, one history and one row, but not drafts', async () => {
  const {
    students: [a, b, solo],
    host,
    staff,
    runOf,
    score,
    tournament,
    settleAfter,
  } = await hostTournament(t, { teams: true });
  await staff('member:multiplier', { userId: b.id, multiplier: 2 });
  expect(
    await host.send('tournament:teams', { tournament, teams: [{ name: 'A', userIds: [a.id, a.id] }] }),
  ).toMatchObject({ code: 'bad-input' });
  await staff('tournament:teams', { teams: [{ name: 'Residuals', userIds: [a.id, b.id] }] });
  await staff('tournament:start');
  expect(await host.send('tournament:teams', { tournament, teams: [] })).toMatchObject({ code: 'closed' });
  const runs = await Promise.all([runOf(a), runOf(b), runOf(solo)]);
  expect(runs.map(minutes)).toEqual([20, 20, 10]);
  expect(runs[0].id).toBe(runs[1].id);
  await b.judged((await score(a, off(1))).submissionId);
  await a.must('draft:save', { lab: 'line', tournament, language: 'javascript', code: off(1) });
  expect((await b.must('run:current', { lab: 'line', tournament })).drafts).toEqual([]);
  expect((await b.must('board:watch', { tournament })).board.rows).toMatchObject([{ name: 'Residuals', points: 10 }]);
  await settleAfter(21 * MINUTE);
  expect((await staff('tournament:results')).results.map(({ team, points }: any) => [team, points])).toEqual([
    ['Residuals', 10],
    ['Residuals', 10],
    [null, 0],
  ]);
});

test.each([
  ['Asia/Singapore', '2040-03-01T09:30', '2040-03-01T01:30:00.000Z'],
  ['Europe/Paris', '2040-03-24T09:30', '2040-03-24T08:30:00.000Z'],
  ['Europe/Paris', '2040-03-26T09:30', '2040-03-26T07:30:00.000Z'],
])('a schedule in %s saved three times keeps the instant of %s', async (timeZone, opensAt, instant) => {
  const { staff } = await hostTournament(t, { mode: 'window', timeZone, opensAt, closesAt: '2040-04-01T12:00' }, 0);
  for (let saves = 0; saves < 3; saves++)
    await staff('tournament:update', (await staff('tournament:settings')).settings);
  const { show } = await staff('tournament:watch');
  expect(new Date(show.opensAt).toISOString()).toBe(instant);
  expect(formatTime(show.opensAt, show.timeZone)).toBe(opensAt);
});

test.each([
  [{ opensAt: '2040-03-25T02:30' }, 'skipped or happens twice'],
  [{ opensAt: '01/02/2040 10:00' }, 'not a date and time'],
  [{ opensAt: '2041-01-01T10:00' }, 'close after it opens'],
  [{ timeZone: 'Mars/Olympus' }, 'not a time zone'],
  [{ graded: true }, "can't be graded"],
  [{ labs: ['nowhere'] }, 'no lab "nowhere"'],
])('settings with %o are refused with the cause', async (change, cause) => {
  const { host, classId } = await hostTournament(t, {}, 0);
  const settings = {
    classId,
    title: 'T',
    labs: ['line'],
    mode: 'window',
    timeZone: 'Europe/Paris',
    opensAt: '2040-01-01T10:00',
    closesAt: '2040-06-01T10:00',
  };
  expect(await host.send('tournament:create', { ...settings, ...change })).toMatchObject({
    ok: false,
    message: expect.stringContaining(cause),
  });
});
