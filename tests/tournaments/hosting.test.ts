import Papa from 'papaparse';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startArena, type TestArena } from '../support/arena';
import { lineLab, off } from '../support/labs';
import { hostTournament } from '../support/tournament';

let t: TestArena;
beforeAll(async () => {
  t = await startArena();
  await t.addLab('line', lineLab({ source: 'generated' }));
  await t.addLab('small', lineLab({ finalRows: 0 }));
});
afterAll(() => t.stop());

const MINUTE = 60_000;

test('the roster is sorted by who needs help, with the commonest errors and anyone’s code', async () => {
  const { students, assistant, staff, score, tournament, consoleView, entrantOf } = await hostTournament(t, {}, 6);
  const [met, improving, failing, alsoFailing, idle, offline] = students;
  await staff('tournament:start');
  await score(met, off(1));
  await score(improving, off(5));
  await score(failing, off(0, 'missing();'));
  await score(alsoFailing, off(0, 'const other = missing();'));
  await idle.must('draft:save', { lab: 'line', tournament, language: 'javascript', code: '// thinking' });
  offline.close();
  await expect
    .poll(async () => (await consoleView()).roster.map(({ need }: any) => need))
    .toEqual(['offline', 'not started', 'only errors', 'only errors', 'improving', 'target met']);
  const { errors } = await consoleView();
  expect(errors).toMatchObject([{ entrants: 2, message: expect.stringMatching(/^ReferenceError.*missing/) }]);
  expect((await assistant.must('submission:get', errors[0])).submission.code).toContain('missing();');
  expect(
    (await assistant.must('tournament:entrant', { tournament, entrantId: await entrantOf(idle) })).labs[0].drafts[0]
      .code,
  ).toBe('// thinking');
});

test('the warm-up runs real code, and shows on the console', async () => {
  const {
    students: [student],
    tournament,
    consoleView,
  } = await hostTournament(t, {}, 1);
  const warmUp = (factor: number) =>
    student.must('tournament:warm-up', {
      tournament,
      language: 'python',
      code: `def predict(a, b, test_X): return [${factor} * x for [x] in test_X]`,
    });
  expect(await warmUp(3)).toMatchObject({ passed: false, error: expect.stringContaining('12 and 15') });
  expect(await warmUp(2)).toMatchObject({ passed: true });
  expect((await consoleView()).roster[0].members[0].warmedUp).toBe(true);
});

test('questions are private until answered to all, and never say who asked', async () => {
  const {
    students: [asker, other],
    staff,
    tournament,
    consoleView,
  } = await hostTournament(t);
  const seenBy = async (student: typeof asker) => (await student.must('tournament:get', { tournament })).lobby.messages;
  await asker.must('tournament:ask', { tournament, question: 'Is x in metres?' });
  const [{ id: messageId, asker: handle }] = (await consoleView()).messages;
  expect(handle).toBe(asker.handle);
  await staff('tournament:answer', { messageId, answer: 'Yes', toAll: false });
  expect([await seenBy(asker), await seenBy(other)]).toMatchObject([[{ answer: 'Yes' }], []]);
  await staff('tournament:answer', { messageId, answer: 'Yes', toAll: true });
  t.skip(1_000);
  await staff('tournament:announce', { text: 'Five minutes' });
  expect(await seenBy(other)).toMatchObject([
    { question: null, answer: 'Five minutes' },
    { question: 'Is x in metres?' },
  ]);
  expect(JSON.stringify(await seenBy(other))).not.toContain(asker.handle);
});

test('disqualifying takes an entrant off the board, undoing brings them back, and both are logged', async () => {
  const {
    students: [student],
    host,
    staff,
    score,
    runOf,
    tournament,
    entrantOf,
  } = await hostTournament(t);
  await staff('tournament:start');
  await score(student, off(1));
  const entrantId = await entrantOf(student);
  await staff('tournament:disqualify', { entrantId, disqualified: true });
  expect((await staff('board:watch')).board.rows).toEqual([]);
  expect(await student.submit((await runOf(student)).id, off(0))).toMatchObject({ code: 'forbidden' });
  t.skip(1_000);
  await staff('tournament:disqualify', { entrantId, disqualified: false });
  expect((await staff('board:watch')).board.rows).toHaveLength(1);
  expect((await staff('class:log', { tournament })).log.slice(0, 2)).toMatchObject([
    { actor: host.handle, action: 'reinstated', subjects: [student.handle] },
    { action: 'disqualified' },
  ]);
});

test('a rehearsal is played as a student would, before the start, and appears nowhere', async () => {
  const { host, staff, score, tournament, consoleView, settleAfter } = await hostTournament(t, {}, 1);
  expect(await host.send('run:start', { lab: 'line', tournament })).toMatchObject({ code: 'forbidden' });
  await staff('tournament:rehearse', { rehearsing: true });
  expect((await staff('lab:get', { lab: 'line' })).lab.train).toBeNull();
  expect(await score(host, off(1))).toMatchObject({ points: 10 });
  await staff('tournament:start');
  expect([(await staff('board:watch')).board.rows, (await consoleView()).roster]).toMatchObject([
    [],
    [{ submissions: 0 }],
  ]);
  await settleAfter(11 * MINUTE);
  expect((await staff('tournament:results')).results).toMatchObject([{ status: 'absent' }]);
});

test('a make-up has its own clock after publishing, sees no solution until it ends, and counts for grades alone', async () => {
  const {
    students: [present, absent],
    host,
    staff,
    score,
    runOf,
    tournament,
    settleAfter,
  } = await hostTournament(t, {}, 2);
  await staff('tournament:start');
  await score(present, off(3));
  await settleAfter(11 * MINUTE);
  await staff('tournament:publish');
  expect(await host.send('tournament:make-up', { tournament, userId: present.id })).toMatchObject({ code: 'conflict' });
  await staff('tournament:make-up', { userId: absent.id });
  const solutionsShown = async () =>
    (await absent.must('lab:get', { lab: 'line', tournament })).lab.lesson.walkthrough !== '';
  const result = async () =>
    (await staff('tournament:results')).results.find(({ userId }: any) => userId === absent.id);
  await score(absent, off(1));
  expect([await solutionsShown(), (await runOf(absent)).final, await result()]).toMatchObject([
    false,
    null,
    { status: 'make-up pending', points: null },
  ]);
  await absent.must('run:finish', { runId: (await runOf(absent)).id });
  expect([await solutionsShown(), await result()]).toMatchObject([true, { status: 'make-up', points: 10 }]);
  expect((await staff('board:watch')).board.rows.map(({ name }: any) => name)).toEqual([present.handle]);
});

test('the export is refused until settled, then holds the winner from behind the freeze, every name as text, and the no-show', async () => {
  const { host, staff, score, join, tournament, settleAfter } = await hostTournament(t, { freezeMinutes: 5 }, 0);
  const [fang, formula] = [await join('王芳'), await join('=1+1'), await join('no-show')];
  const download = () =>
    fetch(`${t.url}/api/tournaments/${tournament}/results.csv`, { headers: { authorization: `Bearer ${host.token}` } });
  await staff('tournament:start');
  await score(formula, off(4));
  t.skip(6 * MINUTE);
  const winning = await score(fang, off(1));
  expect((await download()).status).toBe(409);
  await settleAfter(5 * MINUTE);
  const response = await download();
  expect(response.headers.get('content-disposition')).toBe('attachment; filename="Week 1 results.csv"');
  expect(Papa.parse(await response.text(), { header: true, skipEmptyLines: true }).data).toMatchObject([
    { Rank: '1', Handle: '王芳', Points: '10', 'Line points': '10', 'Line submission': winning.submissionId },
    { Rank: '2', Handle: "'=1+1", Points: '9.3', 'Line final score': '9', 'Line live score': '16' },
    { Rank: '', Handle: 'no-show', Status: 'absent', Points: '' },
  ]);
});

test('without a final set an entrant has five submissions, failed ones included', async () => {
  const {
    students: [student],
    staff,
    score,
    runOf,
  } = await hostTournament(t, { labs: ['small'] }, 1);
  await staff('tournament:start');
  for (let count = 0; count < 5; count++) await score(student, 'broken(');
  expect(await student.submit((await runOf(student)).id, off(1))).toMatchObject({
    code: 'limit',
    message: expect.stringContaining('5'),
  });
});

test('a clone has the same settings, the other class’s students and nothing played', async () => {
  const { host, staff } = await hostTournament(t, { hints: false, submissionCap: 7, minutes: 12, freezeMinutes: 2 });
  await staff('tournament:start');
  const { classId } = await host.must('class:create', { name: 'Next year' });
  const { tournament } = await staff('tournament:clone', { classId });
  expect((await staff('tournament:settings', { tournament })).settings).toEqual(
    (await staff('tournament:settings')).settings,
  );
  expect((await staff('tournament:watch', { tournament })).show).toMatchObject({ phase: 'lobby', entrants: 0 });
});

test('a tournament can be deleted only while no student has submitted', async () => {
  const {
    students: [student],
    host,
    staff,
    score,
    tournament,
  } = await hostTournament(t, {}, 1);
  const copy = await staff('tournament:clone');
  await staff('tournament:start');
  await score(student, off(1));
  expect(await host.send('tournament:delete', { tournament })).toMatchObject({ code: 'conflict' });
  await host.must('tournament:delete', copy);
  expect(await host.send('tournament:watch', copy)).toMatchObject({ code: 'not-found' });
});
