import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { lockDataDir } from '@/server/setup/lock';
import { scratchDir, writeScript } from './scratch';

test('a data folder serves one arena at a time, by whatever name it is reached', async () => {
  const [dataDir, alias] = [scratchDir(), path.join(scratchDir(), 'alias')];
  fs.symlinkSync(dataDir, alias);
  const release = await lockDataDir(dataDir);
  await expect(lockDataDir(alias)).rejects.toThrow(/^Another arena is using .*alias\. [^\n]*$/);
  release();
  (await lockDataDir(alias))();
});

test('the folder is free again after kill -9', async () => {
  const dataDir = scratchDir();
  const hold = `import('./server/setup/file-lock.mjs').then(({ tryLock }) => {
    console.log(typeof tryLock(process.argv[1]));
    process.stdin.resume();
  })`;
  const holder = spawn(process.execPath, ['-e', hold, path.join(dataDir, 'arena.lock')]);
  await once(holder.stdout, 'data');
  await expect(lockDataDir(dataDir)).rejects.toThrow(/Another arena/);
  holder.kill('SIGKILL');
  await once(holder, 'exit');
  (await lockDataDir(dataDir))();
});

test('a new data folder is private, and a file in its place is named as the cause', async () => {
  const dataDir = path.join(scratchDir(), 'new');
  (await lockDataDir(dataDir))();
  expect(fs.statSync(dataDir).mode & 0o777).toBe(0o700);
  await expect(lockDataDir(writeScript(path.join(dataDir, 'file'), ''))).rejects.toThrow(/file is not a folder/);
});
