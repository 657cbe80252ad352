import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { freePort } from '@/db/embedded';
import { freshDatabase } from '../support/postgres';
import { startProcess } from '../support/process';
import { scratchDir } from './scratch';

async function start(settings: Record<string, string>, args?: string[]) {
  const arena = await startProcess(settings, args);
  onTestFinished(arena.stop);
  return arena;
}

function failedStart(settings: Record<string, string>) {
  const env = { ...process.env, PORT: '0', ...settings };
  return spawnSync(process.execPath, ['scripts/holdout.mjs', 'start'], { env, encoding: 'utf8', timeout: 110_000 });
}

const oneLine = (pattern: RegExp) => ({ status: 1, stderr: expect.stringMatching(`^holdout: ${pattern.source}.*\n$`) });

test('a taken port gets one line, before any database is made', async () => {
  const dataDir = scratchDir();
  const squatter = net.createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void squatter.close());
  await once(squatter, 'listening');
  const PORT = String((squatter.address() as net.AddressInfo).port);
  expect(failedStart({ PORT, HOLDOUT_DATA_DIR: dataDir })).toMatchObject(oneLine(/Port \d+ .* is in use/));
  expect(fs.existsSync(path.join(dataDir, 'postgres'))).toBe(false);
});

test('an arena keeps its folder to itself, comes back after kill -9, and takes its database down on Ctrl-C', async () => {
  const HOLDOUT_DATA_DIR = scratchDir();
  const pidFile = path.join(HOLDOUT_DATA_DIR, 'postgres/data/postmaster.pid');
  const first = await start({ HOLDOUT_DATA_DIR });
  await first.addUsers(['sample']);
  expect(failedStart({ HOLDOUT_DATA_DIR })).toMatchObject(oneLine(/Another arena is using /));
  expect((await fetch(`${first.url}/api/health`)).status).toBe(200);

  await first.kill();
  const second = await start(first.settings);
  await expect(second.addUsers(['sample'])).rejects.toThrow(/is taken/);
  expect(fs.existsSync(pidFile)).toBe(true);

  process.kill(second.pid, 'SIGINT');
  await expect.poll(() => fs.existsSync(pidFile)).toBe(false);
});

test("a worker set up as in docker-compose.yml answers the image's health check", async () => {
  const url = new URL(await freshDatabase());
  const PGPASSWORD = url.password;
  url.password = '';
  const PORT = String(await freePort());
  await start({ DATABASE_URL: url.href, PGPASSWORD, PORT }, ['worker']);
  const [, ...check] = JSON.parse(/^ +CMD (\[.*\])$/m.exec(fs.readFileSync('Dockerfile', 'utf8'))![1]!);
  expect(spawnSync(process.execPath, check, { env: { PORT } }).status).toBe(0);
});
