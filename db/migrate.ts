import path from 'node:path';
import { migrate as applyMigrations } from 'drizzle-orm/postgres-js/migrator';
import { Logger, runMigrations } from 'graphile-worker';
import { packageRoot } from '../server/paths';
import type { Database } from './client';

const MIGRATION_LOCK = 0x686f6c64;

/** Brings our tables and the queue's up to date. Nodes that start together take turns. */
export async function migrate(db: Database, url: string): Promise<void> {
  await db.$client.begin(async (turn) => {
    await turn`select pg_advisory_xact_lock(${MIGRATION_LOCK})`;
    await applyMigrations(db, { migrationsFolder: path.join(packageRoot, 'db', 'migrations') });
    await runMigrations({ connectionString: url, logger: new Logger(() => () => undefined) });
  });
}
