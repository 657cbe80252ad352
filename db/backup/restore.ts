import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { drizzle } from 'drizzle-orm/postgres-js';
import type { Sql, TransactionSql } from 'postgres';
import type { Database, Queries } from '../client';
import { appliedMigrations, applyMigrations, divideMigrations, lockSchema, migrateQueue } from '../migrate';
import { readBackup, type Contents } from './format';
import { listTables, prepareToCopy } from './write';

export interface RestoreSteps {
  /** Called if the database has accounts. It may throw, to keep them. */
  beforeReplacing(accounts: number): Promise<void>;
  /** Called in the same transaction, once the tables are this release's. */
  afterLoading(tx: Queries): Promise<void>;
}

/** A node that was killed a moment ago looks alive too, so this watches for a heartbeat. */
async function arenaIsRunning(tx: TransactionSql): Promise<boolean> {
  const lastBeat = async (): Promise<string | null> =>
    (await tx`select max(seen_at)::text as at from nodes where seen_at > clock_timestamp() - interval '5 s'`)[0]?.at;
  const first = await lastBeat();
  let latest = first;
  while (latest && latest === first) latest = await sleep(200).then(lastBeat);
  return Boolean(latest);
}

async function clear(tx: TransactionSql, steps: RestoreSteps): Promise<void> {
  const tables = await listTables(tx);
  if (tables.length === 0) return;
  if ((await appliedMigrations(tx)).length === 0)
    throw new Error("This database has tables that are not Holdout's. Restore into an empty database.");
  if (await arenaIsRunning(tx))
    throw new Error('An arena is running on this database. Stop every web node and worker, then restore.');
  const [accounts] = await tx`select count(*)::int from users`;
  if (accounts?.count > 0) await steps.beforeReplacing(accounts?.count);
  await tx`drop table ${tx(tables.map(({ name }) => name))} cascade`;
}

/** Tables refer to each other in circles, so the references are set aside, and checked when every row is in. */
async function load(tx: TransactionSql, file: string): Promise<void> {
  const references = await tx`
    select format('alter table %s drop constraint %I', conrelid::regclass, conname) as drop,
           format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) as add
    from pg_constraint where contype = 'f' and connamespace = current_schema()::regnamespace`;
  for (const reference of references) await tx.unsafe(reference.drop);
  const { sequences } = await readBackup(file, async ({ name, columns }, rows) => {
    // A migration may have put rows here, which the backup has as well.
    await tx`truncate ${tx(name)}`;
    await pipeline(rows, await tx`copy ${tx(name)} (${tx(columns)}) from stdin`.writable());
    await tx`analyze ${tx(name)}`;
  });
  for (const { name, value } of sequences) await tx`select setval(quote_ident(${name}), ${value}::bigint)`;
  for (const reference of references) await tx.unsafe(reference.add);
}

/** Rebuilds the tables as the backup's release had them, fills them and migrates them, all in one transaction. */
export async function restoreBackup(
  db: Database,
  file: string,
  contents: Contents,
  steps: RestoreSteps,
): Promise<void> {
  const { done, due } = divideMigrations(contents.migrations, file);
  await db.$client.begin(async (tx) => {
    await prepareToCopy(tx);
    await lockSchema(tx);
    await clear(tx, steps);
    await migrateQueue(db.url);
    await tx`drop table if exists drizzle.__drizzle_migrations`;
    await applyMigrations(tx, done);
    await load(tx, file);
    await applyMigrations(tx, due);
    // Both describe processes that are gone.
    await tx`delete from nodes`;
    await tx`delete from graphile_worker._private_jobs`;
    const client = Object.assign(tx, { options: db.$client.options }) as unknown as Sql;
    await steps.afterLoading(drizzle({ client, casing: 'snake_case' }));
  });
}
