import { keepSafetyCopy } from '../../db/backup/write';
import { connect, type Database } from '../../db/client';
import { openEmbedded } from '../../db/embedded';
import { migrate } from '../../db/migrate';
import { readSettings, type Settings } from '../settings';
import type { Progress } from '../setup/programs';
import { watchDisk } from './disk';

export interface OpenDatabase {
  db: Database;
  url: string;
  /** Also stops the embedded server if no other process is using it. */
  close(): Promise<void>;
  /** What only the embedded server needs of us. */
  embedded: { revive(): Promise<void>; diskFull(): boolean } | null;
}

/** Connects to `DATABASE_URL`, or to the data folder's own PostgreSQL, and migrates it unless it is wanted `asItIs`. */
export async function openDatabase(
  settings: Pick<Settings, 'databaseUrl' | 'dataDir'>,
  progress: Progress,
  { asItIs = false } = {},
): Promise<OpenDatabase> {
  const server = settings.databaseUrl ? { url: settings.databaseUrl } : await openEmbedded(settings.dataDir, progress);
  const db = connect(server.url);
  const close = async (): Promise<void> => {
    await db.$client.end({ timeout: 2 });
    if ('leave' in server) await server.leave();
  };
  try {
    await db.$client`select 1`.catch((cause: Error & { code?: string }) => {
      throw new Error(`Can't reach the database: ${cause.message || cause.code}. Check DATABASE_URL.`, { cause });
    });
    const keepCopy = (): Promise<void> => keepSafetyCopy(db, settings.dataDir, 'upgrade', progress);
    if (!asItIs) await migrate(db, settings.databaseUrl ? undefined : keepCopy);
  } catch (error) {
    await close();
    throw error;
  }
  const embedded = 'revive' in server ? { revive: server.revive, diskFull: watchDisk(settings.dataDir) } : null;
  return { db, url: server.url, close, embedded };
}

/** For a command that needs the database for a moment, whether or not an arena is running on it. */
export async function withDatabase<Result>(use: (db: Database) => Promise<Result>): Promise<Result> {
  const { db, close } = await openDatabase(readSettings(), console.error);
  try {
    return await use(db);
  } finally {
    await close();
  }
}
