import { afterAll, beforeAll, expect, test } from 'vitest';
import { startArena, type TestArena } from '../support/arena';
import { busy, lineLab, off } from '../support/labs';
import { startProcess, type ArenaProcess } from '../support/process';
import { hostTournament } from '../support/tournament';

let a: TestArena;
let b: TestArena;
const workers: ArenaProcess[] = [];
const startWorker = async () =>
  workers[workers.push(await startProcess({ DATABASE_URL: a.databaseUrl }, ['worker'])) - 1];
const health = async () => (await fetch(`${a.url}/api/health`)).status;

beforeAll(async () => {
  a = await startArena({ judge: false });
  b = await startArena({ judge: false, databaseUrl: a.databaseUrl });
  await a.addLab('line', lineLab({ source: 'generated' }));
});
afterAll(async () => {
  await Promise.all(workers.map((worker) => worker.stop()));
  await Promise.all([a.stop(), b.stop()]);
});

test('web nodes that do not judge are healthy once a worker has joined', async () => {
  expect(await health()).toBe(503);
  await Promise.all([startWorker(), startWorker()]);
  await expect.poll(() => [a, b].map(({ arena }) => arena.nodes.judges().length)).toEqual([2, 2]);
  expect(await health()).toBe(200);
});

test('a submission on one node moves the board on the other, and reaches the same player there whole', async () => {
  const player = await a.player();
  const { id: runId } = await player.start('line');
  const [otherTab, spectator] = [await b.connect(player.token), await b.connect()];
  await spectator.must('board:watch', { lab: 'line' });
  const judged = await player.score(runId, off(1, 'console.log("王".repeat(15000))'));
  expect(judged.output).toHaveLength(15_001);
  expect(await otherTab.judged(judged.submissionId)).toEqual(judged);
  await spectator.pushed('board:update', ({ rows }) => rows[0]?.name === player.handle);
  expect((await otherTab.must('lab:try', { lab: 'line', language: 'javascript', code: off(2) })).result.score).toBe(4);
});

test('limits hold across nodes', async () => {
  const {
    students: [student],
    staff,
    runOf,
    score,
    tournament,
  } = await hostTournament(a, { submissionCap: 2 }, 1);
  await staff('tournament:start');
  const [{ id: runId }, elsewhere] = [await runOf(student), await b.connect(student.token)];
  await score(student, off(1));
  const answers = await Promise.all(
    Array.from({ length: 20 }, (_, index) => (index % 2 ? student : elsewhere).submit(runId, off(0))),
  );
  expect(answers.filter(({ ok }) => ok)).toHaveLength(1);

  const attempt = { lab: 'line', tournament, language: 'javascript', code: '' };
  for (let used = 2; used < 60; used++) await (used % 2 ? student : elsewhere).must('lab:try', attempt);
  for (const client of [student, elsewhere])
    expect(await client.send('lab:try', attempt)).toMatchObject({ code: 'limit' });
});

test('the console on one node knows who is online on the other', async () => {
  const {
    students: [student],
    consoleView,
  } = await hostTournament(a, {}, 1);
  student.close();
  await expect.poll(async () => (await consoleView()).roster[0].need).toBe('offline');
  await b.connect(student.token);
  await expect.poll(async () => (await consoleView()).roster[0].need).toBe('not started');
});

test('with the queue past its bound, Try is refused and a scored submission is not', async () => {
  const player = await a.player();
  const { id: runId } = await player.start('line');
  await a.sql`select count(graphile_worker.add_job('for nobody')) from generate_series(1, 501)`;
  await expect
    .poll(async () => (await player.send('lab:try', { lab: 'line', language: 'javascript', code: '' })).code, {
      interval: 200,
    })
    .toBe('busy');
  expect(await player.score(runId, off(1))).toMatchObject({ verdict: 'scored' });
  await a.sql`select from graphile_worker.complete_jobs(array(select id from graphile_worker.jobs where task_identifier = 'for nobody'))`;
});

test("a worker that is stopped finishes its job, and a killed one's job resumes elsewhere", async () => {
  await workers.pop()!.stop();
  const player = await a.player();
  const { id: runId } = await player.start('line');
  for (const end of ['stop', 'kill'] as const) {
    const { submissionId } = await player.submit(runId, off(1, busy(1_500)));
    await player.pushed('submission:running', (push) => push.submissionId === submissionId);
    await workers.at(-1)![end]();
    expect(await a.sql`select from judgings where submission_id = ${submissionId}`).toHaveLength(
      end === 'stop' ? 1 : 0,
    );
    await startWorker();
    expect(await player.judged(submissionId)).toMatchObject({ verdict: 'scored' });
  }
  await expect.poll(async () => (await a.sql`select from graphile_worker.jobs`).length).toBe(0);
});
