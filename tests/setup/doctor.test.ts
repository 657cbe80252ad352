import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { freshDatabase } from '../support/postgres';
import { scratchDir, writeScript } from './scratch';

function doctor(env: Record<string, string>) {
  const { status, stdout } = spawnSync(process.execPath, ['dist/holdout.js', 'doctor', '--json'], {
    env: { ...process.env, ...env },
    encoding: 'utf8',
  });
  const checks: { check: string; ok: boolean; detail: string; fix?: string }[] = JSON.parse(stdout);
  return { status, stdout, checks, failed: checks.filter(({ ok }) => !ok) };
}

test('a working machine passes, names its confinement, and is left unchanged', () => {
  const dataDir = path.join(scratchDir(), 'data');
  const { status, checks, failed } = doctor({ HOLDOUT_DATA_DIR: dataDir });
  expect({ status, failed }).toEqual({ status: 0, failed: [] });
  expect(checks.find(({ check }) => check === 'Python sandbox')?.detail).toMatch(/seccomp/i);
  expect(fs.existsSync(dataDir)).toBe(false);
});

test('every fault is listed with a fix, and the database password is not shown', async () => {
  const scratch = scratchDir();
  const { status, stdout, failed } = doctor({
    HOLDOUT_DATA_DIR: writeScript(path.join(scratch, 'file'), ''),
    HOLDOUT_PYTHON: path.join(scratch, 'absent'),
    DATABASE_URL: (await freshDatabase()).replace(/:\w+@/, ':hunter2@'),
  });
  expect(status).toBe(1);
  expect(failed.map(({ check }) => check)).toEqual(['Data folder', 'PostgreSQL', 'Python', 'Python sandbox']);
  expect(failed.every(({ fix }) => fix)).toBe(true);
  expect(stdout).not.toContain('hunter2');
});

test('an external database is examined in place of the embedded one', async () => {
  const { checks } = doctor({ HOLDOUT_DATA_DIR: scratchDir(), DATABASE_URL: await freshDatabase() });
  expect(checks).toContainEqual({ check: 'PostgreSQL', ok: true, detail: expect.stringContaining('at DATABASE_URL') });
});
