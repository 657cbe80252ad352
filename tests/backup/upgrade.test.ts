import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { checkBackup } from '@/db/backup/format';
import { restoreBackup } from '@/db/backup/restore';
import { writeBackup } from '@/db/backup/write';
import { connect } from '@/db/client';
import { openDatabase } from '@/server/serve/database';
import { scratchDir } from '../setup/scratch';
import { holdout, refusedWith } from '../support/command';
import { freshDatabase } from '../support/postgres';

// This process is the next release, with one more migration. The built command line is the present one.
vi.mock('drizzle-orm/migrator', async (original) => {
  const { readMigrationFiles } = await original<any>();
  const sql = [
    'alter table users rename handle to nickname',
    'create table notes (id serial primary key, text text not null)',
    'insert into notes (text) select nickname from users',
  ];
  return {
    readMigrationFiles: (config: object) => [...readMigrationFiles(config), { sql, hash: '', folderMillis: 9e12 }],
  };
});

async function restoreHere(file: string) {
  const db = connect(await freshDatabase());
  onTestFinished(() => db.$client.end());
  await restoreBackup(db, file, await checkBackup(file), {
    beforeReplacing: async () => {},
    leaveOut: () => {},
    afterLoading: async () => {},
  });
  return db;
}

test('an upgrade first backs up the embedded database, in a file that both releases can restore', async () => {
  const dataDir = scratchDir();
  const present = { HOLDOUT_DATA_DIR: dataDir };
  await holdout(present, 'user', 'add', 'ada');
  expect(fs.existsSync(path.join(dataDir, 'backups'))).toBe(false);
  for (let starts = 0; starts < 2; starts++)
    await (await openDatabase({ dataDir, databaseUrl: undefined }, () => {})).close();
  const kept = fs.readdirSync(path.join(dataDir, 'backups')).map((name) => path.join(dataDir, 'backups', name));
  expect(kept).toEqual([expect.stringContaining('before-upgrade')]);
  expect(await holdout(present, 'user', 'add', 'bob')).toMatchObject(refusedWith('database is from a newer release'));

  const next = await restoreHere(kept[0]);
  expect(await next.$client`select text from notes`).toEqual([{ text: 'ada' }]);

  // A table that today's code has never heard of travels too, with its counter.
  await writeBackup(next, path.join(dataDir, 'next.gz'));
  const again = await restoreHere(path.join(dataDir, 'next.gz'));
  expect(await again.$client`insert into notes (text) values ('new') returning id`).toEqual([{ id: 2 }]);

  expect(await holdout(present, 'restore', kept[0], '--replace')).toMatchObject({ status: 0 });
  expect(await holdout(present, 'user', 'add', 'ada')).toMatchObject(refusedWith('is taken'));
}, 120_000);
