import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startArena } from '../support/arena';
import { connectClient, FIRST_LAB } from '../support/client';
import { busy, off } from '../support/labs';
import { startProcess } from '../support/process';
import { killAll, postmasterOf, treeOf } from '../support/processes';

const verdictsOf = async (client: any, runId: string) =>
  (await client.send('run:get', { runId })).run?.submissions.map(({ verdict }: any) => verdict);

test('after kill -9 of the server, and then of its database, every submission has one verdict and no clock has moved', async () => {
  const first = await startProcess();
  const [{ token }] = await first.addUsers(['student']);
  const host = await connectClient(first.url, (await first.addUsers(['host'], 'instructor'))[0].token);
  const student = await connectClient(first.url, token);
  const { classId, joinCode } = await host.must('class:create', { name: 'Class' });
  await student.must('class:join', { code: joinCode });
  const { tournament } = await host.must('tournament:create', { classId, title: 'Race', labs: [FIRST_LAB] });
  await host.must('tournament:start', { tournament });
  await host.must('tournament:add-time', { tournament, minutes: 2 });
  const runs = [await student.start(), await student.start(FIRST_LAB, tournament)];
  await student.must('draft:save', { lab: FIRST_LAB, tournament, language: 'python', code: '# half done' });
  const submitToBoth = () => Promise.all(runs.map(({ id }) => student.submit(id, off(1, busy(1_000)))));
  await submitToBoth();
  await first.kill();

  const second = await startProcess(first.settings);
  onTestFinished(async () => {
    [host, student].forEach((client) => client.close());
    await second.stop();
    await first.stop();
  });
  for (const { id } of runs) await expect.poll(() => verdictsOf(student, id)).toEqual(['scored']);

  await submitToBoth();
  killAll(treeOf(postmasterOf(first.settings.HOLDOUT_DATA_DIR)));
  for (const { id, startedAt, allowanceMs } of runs) {
    await expect.poll(() => verdictsOf(student, id), { interval: 250 }).toEqual(['scored', 'scored']);
    const asked = Date.now();
    const { run } = await student.must('run:get', { runId: id });
    expect(run).toMatchObject({ startedAt, allowanceMs, submissionsLeft: 28 });
    const serverTime = startedAt + allowanceMs - run.remainingMs;
    expect([serverTime >= asked - 5, serverTime <= Date.now() + 5]).toEqual([true, true]);
  }
  expect((await student.must('run:current', { lab: FIRST_LAB, tournament })).drafts).toMatchObject([
    { code: '# half done' },
  ]);
});

test('a judge whose queue loses the database while it completes a job goes on judging', async () => {
  const t = await startArena({ judge: false });
  const worker = await startProcess({ DATABASE_URL: t.databaseUrl }, ['worker']);
  onTestFinished(() => worker.stop().then(t.stop));
  await t.sql.unsafe(`
    create sequence cuts;
    create function cut() returns trigger language plpgsql as $$ begin
      if nextval('cuts') = 1 then perform pg_terminate_backend(pg_backend_pid()); end if;
      return old;
    end $$;
    create trigger cut before delete on graphile_worker._private_jobs for each row execute function cut()`);
  const player = await t.player();
  await expect.poll(() => t.arena.nodes.judges().length).toBe(1);
  const { id: runId } = await player.start();
  await expect.poll(() => worker.printed()).toContain('Failed to complete');
  expect(await player.score(runId, off(1))).toMatchObject({ verdict: 'scored' });
  await expect.poll(async () => (await t.sql`select from graphile_worker.jobs`).length).toBe(0);
});

test('a full disk refuses submissions clearly, and the arena recovers when there is room', async ({ skip }) => {
  const disk = fs.mkdtempSync(path.join(os.tmpdir(), 'holdout-disk-'));
  onTestFinished(() => fs.rmSync(disk, { recursive: true }));
  if (spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=200m', 'tmpfs', disk]).status !== 0)
    skip('Only root can mount a small disk.');
  onTestFinished(() => void spawnSync('umount', ['-l', disk]));
  const arena = await startProcess({ HOLDOUT_DATA_DIR: path.join(disk, 'data') });
  const player = await connectClient(arena.url, (await arena.addUsers(['player']))[0].token);
  onTestFinished(() => (player.close(), arena.stop()));
  const { id: runId } = await player.start();
  await player.score(runId, off(1));

  const filler = path.join(disk, 'filler');
  expect(() => fs.writeFileSync(filler, Buffer.alloc(200 * 1024 * 1024))).toThrow('ENOSPC');
  await new Promise((resolve) => setTimeout(resolve, 300));
  expect(await player.submit(runId, off(2))).toMatchObject({
    ok: false,
    message: expect.stringContaining('disk is full'),
  });
  // What PostgreSQL does to itself when its log can't grow.
  killAll(treeOf(postmasterOf(arena.settings.HOLDOUT_DATA_DIR)));
  expect(await player.submit(runId, off(2))).toMatchObject({
    ok: false,
    message: expect.stringContaining('disk is full'),
  });

  fs.rmSync(filler);
  await expect
    .poll(async () => (await player.submit(runId, off(2), 'javascript', 'again')).ok, { interval: 250 })
    .toBe(true);
  await expect.poll(() => verdictsOf(player, runId)).toEqual(['scored', 'scored']);
});
