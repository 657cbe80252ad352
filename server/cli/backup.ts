import fs from 'node:fs';
import { checkBackup } from '../../db/backup/format';
import { restoreBackup } from '../../db/backup/restore';
import { keepSafetyCopy, writeBackup } from '../../db/backup/write';
import { embeddedMajor } from '../../db/embedded';
import { divideMigrations } from '../../db/migrate';
import { enqueueUnjudged } from '../runs/jobs';
import { openDatabase } from '../serve/database';
import { readSettings } from '../settings';
import { lockDataDir } from '../setup/lock';

interface Options {
  replace?: boolean;
  json?: boolean;
}

export async function backup(file: string, options: Options): Promise<void> {
  const settings = readSettings();
  const existing = fs.statSync(file, { throwIfNoEntry: false });
  if (existing && !existing.isFile()) throw new Error(`${file} is not a plain file. Name a file to write.`);
  if (existing && !options.replace) throw new Error(`${file} exists. Choose another name, or add --replace.`);
  if (!settings.databaseUrl && !embeddedMajor(settings.dataDir))
    throw new Error(
      `There is no arena in ${settings.dataDir}. Set HOLDOUT_DATA_DIR or DATABASE_URL as the arena has it.`,
    );

  const { db, close } = await openDatabase(settings, console.error, { asItIs: true });
  const { takenAt } = await writeBackup(db, file).finally(close);
  const bytes = fs.statSync(file).size;
  console.log(options.json ? JSON.stringify({ file, takenAt, bytes }) : `Backed up the arena to ${file}.`);
}

export async function restore(file: string, options: Options): Promise<void> {
  const settings = readSettings();
  // Before a database is so much as created.
  const contents = await checkBackup(file);
  divideMigrations(contents.migrations, file);

  const unlock = settings.databaseUrl ? undefined : await lockDataDir(settings.dataDir);
  const { db, close } = await openDatabase(settings, console.error, { asItIs: true });
  let queued = 0;
  try {
    await restoreBackup(db, file, contents, {
      async beforeReplacing(accounts) {
        if (!options.replace)
          throw new Error(`This database is in use (accounts: ${accounts}). To replace all of it, add --replace.`);
        await keepSafetyCopy(db, settings.dataDir, 'restore', console.error);
      },
      leaveOut: (table) => console.error(`Left out the table ${table}, which is not Holdout's.`),
      afterLoading: async (tx) => void (queued = await enqueueUnjudged(tx)),
    });
  } finally {
    await close();
    unlock?.();
  }
  const { takenAt } = contents;
  console.log(options.json ? JSON.stringify({ file, takenAt, queued }) : `Restored the arena as it was at ${takenAt}.`);
}
