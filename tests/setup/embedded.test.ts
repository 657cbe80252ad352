import { execFileSync, spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import postgres from 'postgres';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { openEmbedded } from '@/db/embedded';
import { locatePostgres } from '@/server/setup/postgres';
import { freshDatabase } from '../support/postgres';
import { scratchDir, writeScript } from './scratch';

afterEach(() => vi.unstubAllEnvs());

async function open(dataDir: string) {
  const database = await openEmbedded(dataDir, () => {});
  onTestFinished(() => database.stop());
  return database;
}

async function query(url: string, text: string) {
  const sql = postgres(url, { max: 1 });
  return sql.unsafe(text).finally(() => sql.end());
}

const pidFile = (dataDir: string) => path.join(dataDir, 'postgres/data/postmaster.pid');

test('the database is private, durable and UTF-8, under a closed folder with an awkward name', async () => {
  const parent = scratchDir();
  const { url } = await open(path.join(parent, `Zoë's "$data" folder`));
  const [row] = await query(
    url,
    `select current_setting('fsync') as fsync, current_setting('synchronous_commit') as commits,
       current_setting('listen_addresses') as listens, lower('ÉЖ') as lowered`,
  );
  expect(row).toEqual({ fsync: 'on', commits: 'on', listens: '127.0.0.1', lowered: 'éж' });
  await expect(query(url.replace(/:\w+@/, ':wrong@'), 'select 1')).rejects.toThrow(/password authentication/);
  expect(fs.statSync(parent).mode & 0o777).toBe(0o700);
});

test('two openers share one server, and either can stop it', async () => {
  const dataDir = scratchDir();
  const both = await Promise.all([open(dataDir), open(dataDir)]);
  expect(both.map(({ started }) => started).sort()).toEqual([false, true]);
  expect(both[0].url).toBe(both[1].url);
  await both.find(({ started }) => !started)!.stop();
  expect(fs.existsSync(pidFile(dataDir))).toBe(false);
});

test('the server runs until the last opener leaves, whoever started it', async () => {
  const dataDir = scratchDir();
  const [starter, joiner] = [await open(dataDir), await open(dataDir)];
  await starter.leave();
  expect(await query(joiner.url, 'select 1 as n')).toEqual([{ n: 1 }]);
  await joiner.leave();
  expect(fs.existsSync(pidFile(dataDir))).toBe(false);
});

test('commits survive a killed server whose process number has gone to another program', async () => {
  const dataDir = scratchDir();
  await query((await open(dataDir)).url, 'create table kept as select 7 as n');
  const [pid, ...rest] = fs.readFileSync(pidFile(dataDir), 'utf8').split('\n');
  process.kill(Number(pid), 'SIGKILL');
  const { uid, gid } = fs.statSync(pidFile(dataDir));
  const stranger = spawn('sleep', ['60'], { uid, gid });
  onTestFinished(() => void stranger.kill());
  fs.writeFileSync(pidFile(dataDir), [stranger.pid, ...rest].join('\n'));

  const reopened = await open(dataDir);
  expect(reopened.started).toBe(true);
  expect(await query(reopened.url, 'select n from kept')).toEqual([{ n: 7 }]);
});

test("a copy of a running arena's folder gets a server of its own", async () => {
  const [original, copy] = [scratchDir(), scratchDir()];
  const first = await open(original);
  execFileSync('cp', ['-R', `${original}/.`, copy]);
  const second = await open(copy);
  await query(second.url, 'create table only_in_copy ()');
  await second.stop();
  expect(await query(first.url, `select to_regclass('only_in_copy') as found`)).toEqual([{ found: null }]);
});

test('data is never opened by another major version', async () => {
  const dataDir = scratchDir();
  fs.mkdirSync(path.join(dataDir, 'postgres/data'), { recursive: true });
  fs.writeFileSync(path.join(dataDir, 'postgres/data/PG_VERSION'), '16\n');
  writeScript(path.join(dataDir, 'bin/postgres'), 'echo "postgres (PostgreSQL) 17.2"');
  vi.stubEnv('HOLDOUT_POSTGRES_BIN', path.join(dataDir, 'bin'));
  await expect(open(dataDir)).rejects.toThrow(
    /holds PostgreSQL 17, but PostgreSQL 16, the version for this data folder/,
  );
});

test('programs under a closed folder are no obstacle, and the folder stays closed', async () => {
  const closed = scratchDir();
  fs.symlinkSync((await locatePostgres())!.binDir, path.join(closed, 'bin'));
  vi.stubEnv('HOLDOUT_POSTGRES_BIN', path.join(closed, 'bin'));
  expect(await query((await open(closed)).url, 'select 1 as n')).toEqual([{ n: 1 }]);
  expect(fs.statSync(closed).mode & 0o777).toBe(0o700);
});

test("somebody else's folder named postgres is left alone", async () => {
  const dataDir = scratchDir();
  const theirs = writeScript(path.join(dataDir, 'postgres/notes'), '');
  await expect(open(dataDir)).rejects.toThrow(/is not a Holdout database/);
  expect(fs.existsSync(theirs)).toBe(true);
});

test('each fresh test database is empty', async () => {
  await query(await freshDatabase(), 'create table mine ()');
  expect(await query(await freshDatabase(), `select to_regclass('mine') as found`)).toEqual([{ found: null }]);
});
