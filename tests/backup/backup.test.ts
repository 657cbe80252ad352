import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import postgres from 'postgres';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { writeBackup } from '@/db/backup/write';
import { openDatabase } from '@/server/serve/database';
import { lockDataDir } from '@/server/setup/lock';
import { scratchDir } from '../setup/scratch';
import { startArena, type TestArena } from '../support/arena';
import { holdout, refusedWith } from '../support/command';
import { busy, lineLab, off } from '../support/labs';
import { freshDatabase } from '../support/postgres';
import { hostTournament } from '../support/tournament';

let t: TestArena;
beforeAll(async () => {
  t = await startArena();
  await t.addLab('line', lineLab());
  await t.addLab('other', lineLab());
});
afterAll(() => t.stop());

async function backUp() {
  const file = path.join(scratchDir(), 'arena.gz');
  await writeBackup(t.arena.db, file);
  return file;
}

const emptyTarget = async () => ({ DATABASE_URL: await freshDatabase(), HOLDOUT_DATA_DIR: scratchDir() });

/** Every row of every table, but for the heartbeats. */
async function everything({ DATABASE_URL = '', HOLDOUT_DATA_DIR = '' }) {
  const { db, close } = await openDatabase({ databaseUrl: DATABASE_URL, dataDir: HOLDOUT_DATA_DIR }, () => {});
  const sql = db.$client;
  const rows: Record<string, string[]> = {};
  for (const {
    name,
  } of await sql`select tablename as name from pg_tables where schemaname = 'public' and tablename <> 'nodes'`)
    rows[name] = (await sql`select md5(x::text) from ${sql(name)} x order by 1`).map(({ md5 }) => md5);
  await close();
  return rows;
}

test('a backup taken under load restores to the same boards and grades, and queued work gets its verdict', async () => {
  const race = await hostTournament(t, { freezeMinutes: 0 }, 8);
  await race.staff('tournament:start');
  const { tournament, students, host } = race;
  const runs = await Promise.all(students.map((student) => race.runOf(student)));
  for (const [i, student] of students.entries()) await student.score(runs[i].id, off(3 + i / 7));

  // The entrants' last words are still being judged during the copy, while others keep writing.
  let copying = true;
  let written = 0;
  const crowd = [0, 1, 2].map(async () => {
    while (copying) {
      const player = await t.player();
      await player.score((await player.start('other')).id, off(1));
      written++;
    }
  });
  await expect.poll(() => written, { timeout: 60_000 }).toBeGreaterThan(2);
  const file = path.join(scratchDir(), 'arena.gz');
  await Promise.all(students.map((student, i) => student.submit(runs[i].id, off(i, busy(500)))));
  await writeBackup(t.arena.db, file);
  copying = false;
  await Promise.all(crowd);

  const target = await emptyTarget();
  const restored = await holdout(target, 'restore', file, '--json');
  expect(JSON.parse(restored.stdout).queued).toBeGreaterThan(0);
  const copy = await startArena({ databaseUrl: target.DATABASE_URL });
  onTestFinished(copy.stop);

  const outcomes = [];
  for (const arena of [t, copy]) {
    const staff = await arena.connect(host.token);
    await staff.must('tournament:end', { tournament });
    arena.skip(10_000);
    const settled = async () => (await staff.must('tournament:console', { tournament })).console.settled;
    await expect.poll(settled, { timeout: 90_000 }).toBe(true);
    await staff.must('tournament:publish', { tournament });
    const { results } = await staff.must('tournament:results', { tournament });
    outcomes.push({ results, board: (await staff.must('board:watch', { tournament })).board.rows });
  }
  expect(outcomes[1]).toEqual(outcomes[0]);
  expect(new Set(outcomes[0].board.map(({ points }: any) => points)).size).toBeGreaterThan(2);
  const unjudged = () => copy.sql`select id from submissions except select submission_id from judgings`;
  await expect.poll(unjudged, { timeout: 60_000 }).toHaveLength(0);
}, 240_000);

test('every row comes back exactly, from an external database to an embedded one and out again', async () => {
  const player = await t.player('Zoë \\. 李');
  await player.must('draft:save', { lab: 'line', language: 'python', code: '\\.\n\\N\r\n\t\u2028😀\n\\.\n' });
  const [first, last] = [await emptyTarget(), await emptyTarget()];
  const embedded = { HOLDOUT_DATA_DIR: scratchDir() };
  const second = path.join(scratchDir(), 'second.gz');
  const file = await backUp();
  expect(await holdout(first, 'restore', file)).toMatchObject({ status: 0 });
  expect(await holdout(embedded, 'restore', file)).toMatchObject({ status: 0 });
  expect(await holdout(embedded, 'backup', second)).toMatchObject({ status: 0 });
  expect(await holdout(last, 'restore', second)).toMatchObject({ status: 0 });

  const [original, travelled] = [await everything({ DATABASE_URL: t.databaseUrl }), await everything(last)];
  expect(travelled).toEqual(await everything(first));
  for (const table of ['users', 'drafts', 'draws', 'lab_versions', 'submissions', 'judgings', 'arena_settings'])
    expect(travelled[table], table).toEqual(original[table]);
  expect(fs.statSync(second).mode & 0o777).toBe(0o600);
  expect(fs.readdirSync(path.dirname(second))).toEqual(['second.gz']);
}, 120_000);

test('nothing is overwritten unasked or under a running arena, and what is replaced is kept', async () => {
  await t.player();
  const file = await backUp();
  const running = { DATABASE_URL: t.databaseUrl, HOLDOUT_DATA_DIR: scratchDir() };
  expect(await holdout(running, 'backup', file)).toMatchObject(refusedWith('exists.*--replace'));
  expect(await holdout(running, 'backup', `${file}.d/x`)).toMatchObject(refusedWith("folder doesn't exist"));
  expect(await holdout({ HOLDOUT_DATA_DIR: scratchDir() }, 'backup', `${file}2`)).toMatchObject(
    refusedWith('no arena'),
  );
  expect(await holdout(running, 'restore', file, '--replace')).toMatchObject(refusedWith('An arena is running'));
  const unlock = await lockDataDir(running.HOLDOUT_DATA_DIR);
  expect(await holdout({ ...running, DATABASE_URL: '' }, 'restore', file)).toMatchObject(refusedWith('Another arena'));
  unlock();

  const target = await emptyTarget();
  await holdout(target, 'user', 'add', 'resident');
  const before = await everything(target);
  expect(await holdout(target, 'restore', file)).toMatchObject(refusedWith('add --replace'));
  const { stderr } = await holdout(target, 'restore', file, '--replace');
  expect(await everything(target)).not.toEqual(before);
  await holdout(target, 'restore', /is in (.*)/.exec(stderr)![1], '--replace');
  expect(await everything(target)).toEqual(before);
}, 120_000);

test("another program's table neither spoils a backup nor is dropped by a restore", async () => {
  const [shared, target] = [await emptyTarget(), await emptyTarget()];
  await holdout(shared, 'user', 'add', 'resident');
  const sql = postgres(shared.DATABASE_URL, { max: 1 });
  await sql`create table theirs (id serial); insert into theirs default values`.simple();
  await sql.end();
  const [before, file] = [await everything(shared), path.join(scratchDir(), 'shared.gz')];
  await holdout(shared, 'backup', file);
  expect(await holdout(target, 'restore', file)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('theirs'),
  });
  expect((await holdout(shared, 'restore', file, '--replace')).status).toBe(1);
  expect(await everything(shared)).toEqual(before);
});

test('a cut, damaged, inconsistent or newer file changes nothing', async () => {
  await t.player();
  const file = await backUp();
  const whole = fs.readFileSync(file);
  const edited = (from: string | RegExp, to: string) => gzipSync(gunzipSync(whole).toString().replace(from, to));
  const flipped = Buffer.from(whole);
  flipped[whole.length >> 1] ^= 1;
  const target = await emptyTarget();
  await holdout(target, 'user', 'add', 'resident');
  const before = await everything(target);
  const cases: [Buffer, string][] = [
    [Buffer.alloc(0), 'damaged'],
    [whole.subarray(0, -1), 'damaged'],
    [flipped, 'damaged'],
    [edited(/\\\.\n$/, ''), 'damaged'],
    [edited('backup 1', 'backup 2'), 'newer release'],
    [edited(/("migrations":\[[^\]]*)/, '$1,99999999999999'), 'newer release'],
    // These pass the first reading, and fail once the old tables are dropped.
    [edited(/\n[^\n]*\n\\\.\n$/, '\nnot a row\n\\.\n'), 'uuid'],
    [edited(/^(.*\n.*\n[^\t]*\t)[^\t]*/, '$100000000-0000-0000-0000-000000000000'), 'foreign key'],
  ];
  for (const [bytes, why] of cases) {
    fs.writeFileSync(file, bytes);
    const { status, stderr } = await holdout(target, 'restore', file, '--replace');
    expect({ status, stderr: stderr.replace(/^The data.*\n/, '') }).toMatchObject(refusedWith(why));
  }
  expect(await everything(target)).toEqual(before);
}, 120_000);
