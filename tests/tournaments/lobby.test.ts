import { afterAll, beforeAll, expect, test } from 'vitest';
import { startArena, type TestArena } from '../support/arena';
import { lineLab, off } from '../support/labs';
import { hostTournament } from '../support/tournament';

let t: TestArena;
beforeAll(async () => {
  t = await startArena();
  await t.addLab('line', lineLab());
});
afterAll(() => t.stop());

test('students who joined first are told of a new tournament', async () => {
  const { students, staff } = await hostTournament(t, {}, 1);
  const { tournament } = await staff('tournament:create', { title: 'Week 2', labs: ['line'] });
  await students[0].pushed('tournament:changed', (push) => push.tournament === tournament);
  const { lobby } = await students[0].must('tournament:get', { tournament });
  expect(lobby).toMatchObject({ className: 'Machine Learning', entrant: { team: false } });
});

test("a student's own points are sealed until published, and then are those that become their grade", async () => {
  const {
    students: [student],
    staff,
    score,
    entrantOf,
    settleAfter,
    tournament,
  } = await hostTournament(t, {}, 1);
  const points = async () => (await student.must('tournament:get', { tournament })).lobby.ownLabs[0].points;
  await staff('tournament:start');
  await score(student, off(0));
  await staff('tournament:override', { lab: 'line', entrantId: await entrantOf(student), points: 3, reason: 'Late' });
  await settleAfter(3_600_000);
  expect(await points()).toBeNull();
  await staff('tournament:publish');
  expect(await points()).toBe(3);
  await staff('tournament:void', { lab: 'line', voided: true });
  expect(await points()).toBe(0);
});

test("the class's log names the tournament that each action was in", async () => {
  const { host, classId, staff } = await hostTournament(t, {}, 0);
  await staff('tournament:start');
  const { log } = await host.must('class:log', { classId });
  expect(log[0]).toMatchObject({ action: 'started the race', tournament: 'Week 1' });
  expect(log.at(-1).tournament).toBeNull();
});
