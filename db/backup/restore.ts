import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { drizzle } from 'drizzle-orm/postgres-js';
import type { Sql, TransactionSql } from 'postgres';
import type { Database, Queries } from '../client';
import { appliedMigrations, applyMigrations, divideMigrations, lockSchema, migrateQueue } from '../migrate';
import { readBackup, skipRows, type Contents } from './format';
import { listTables, prepareToCopy } from './write';

export interface RestoreSteps {
  /** Called if the database has accounts. It may throw, to keep them. */
  beforeReplacing(accounts: number): Promise<void>;
  /** Called for a table in the backup that no migration makes: another program's, from a shared database. */
  leaveOut(table: string): void;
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

async function tableNames(tx: TransactionSql): Promise<string[]> {
  return (await listTables(tx)).map(({ name }) => name);
}

function refuseStrangers(names: string[]): void {
  if (names.length > 0)
    throw new Error(
      `This database has tables that are not Holdout's (${names.join(', ')}). Restore into an empty one.`,
    );
}

async function clear(tx: TransactionSql, tables: string[], steps: RestoreSteps): Promise<void> {
  if (await arenaIsRunning(tx))
    throw new Error('An arena is running on this database. Stop every web node and worker, then restore.');
  const [accounts] = await tx`select count(*)::int from users`;
  if (accounts?.count > 0) await steps.beforeReplacing(accounts?.count);
  await tx`drop table ${tx(tables)} cascade`;
}

/** Tables refer to each other in circles, so the references are set aside, and checked when every row is in. */
async function load(tx: TransactionSql, file: string, steps: RestoreSteps): Promise<void> {
  const ours = await tableNames(tx);
  const references = await tx`
    select format('alter table %s drop constraint %I', conrelid::regclass, conname) as drop,
           format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) as add
    from pg_constraint where contype = 'f' and connamespace = current_schema()::regnamespace`;
  for (const reference of references) await tx.unsafe(reference.drop);
  const { sequences } = await readBackup(file, async ({ name, columns }, rows) => {
    if (!ours.includes(name)) return skipRows(rows).then(() => steps.leaveOut(name));
    // A migration may have put rows here, which the backup has as well.
    await tx`truncate ${tx(name)}`;
    await pipeline(rows, await tx`copy ${tx(name)} (${tx(columns)}) from stdin`.writable());
    await tx`analyze ${tx(name)}`;
  });
  for (const { name, value } of sequences) await tx`select setval(to_regclass(quote_ident(${name})), ${value}::bigint)`;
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
    const [had, applied] = [await tableNames(tx), await appliedMigrations(tx)];
    if (applied.length === 0) refuseStrangers(had);
    else await clear(tx, had, steps);
    await migrateQueue(db.url);
    await tx`drop table if exists drizzle.__drizzle_migrations`;
    await applyMigrations(tx, done);
    await load(tx, file, steps);
    await applyMigrations(tx, due);
    // What a newer release added is meant to go. Any other table that hasn't come back was never ours to drop.
    const has = await tableNames(tx);
    if (applied.length <= done.length + due.length) refuseStrangers(had.filter((name) => !has.includes(name)));
    // Both describe processes that are gone.
    await tx`delete from nodes`;
    await tx`delete from graphile_worker._private_jobs`;
    const client = Object.assign(tx, { options: db.$client.options }) as unknown as Sql;
    await steps.afterLoading(drizzle({ client, casing: 'snake_case' }));
  });
}
