import path from 'node:path';
import { readMigrationFiles, type MigrationMeta } from 'drizzle-orm/migrator';
import { Logger, runMigrations } from 'graphile-worker';
import type { TransactionSql } from 'postgres';
import { packageRoot } from '../server/paths';
import type { Database } from './client';

const MIGRATION_LOCK = 0x686f6c64;

/** Whoever changes the schema holds this until their transaction ends. */
export async function lockSchema(tx: TransactionSql): Promise<void> {
  await tx`select pg_advisory_xact_lock(${MIGRATION_LOCK})`;
}

/** The migrations that a database has had, each named by the time when it was written. */
export async function appliedMigrations(tx: TransactionSql): Promise<number[]> {
  const [record] = await tx`select to_regclass('drizzle.__drizzle_migrations') as name`;
  if (!record?.name) return [];
  const rows = await tx`select created_at from drizzle.__drizzle_migrations order by created_at`;
  return rows.map((row) => Number(row.created_at));
}

/** This release's migrations, divided at `applied`. Throws if `what` has had one that this release doesn't know. */
export function divideMigrations(applied: number[], what: string): { done: MigrationMeta[]; due: MigrationMeta[] } {
  const known = readMigrationFiles({ migrationsFolder: path.join(packageRoot, 'db', 'migrations') });
  const stranger = applied.find((name, index) => name !== known[index]?.folderMillis);
  if (stranger === undefined) return { done: known.slice(0, applied.length), due: known.slice(applied.length) };
  throw new Error(
    known.every(({ folderMillis }) => folderMillis < stranger)
      ? `${what} is from a newer release of Holdout than this one. Install that release or a later one.`
      : `${what} is from a build of Holdout with other migrations than this one's. Use that build.`,
  );
}

/** Keeps drizzle's own record, but unlike its migrator can stop part of the way and share a transaction. */
export async function applyMigrations(tx: TransactionSql, migrations: MigrationMeta[]): Promise<void> {
  if (migrations.length === 0) return;
  await tx`create schema if not exists drizzle`;
  await tx`create table if not exists drizzle.__drizzle_migrations (id serial primary key, hash text not null, created_at bigint)`;
  for (const { sql: statements, hash, folderMillis } of migrations) {
    for (const statement of statements) await tx.unsafe(statement);
    await tx`insert into drizzle.__drizzle_migrations (hash, created_at) values (${hash}, ${folderMillis})`;
  }
}

export function migrateQueue(url: string): Promise<void> {
  return runMigrations({ connectionString: url, logger: new Logger(() => () => undefined) });
}

/** Brings our tables and the queue's up to date. Nodes that start together take turns. */
export async function migrate(db: Database, beforeUpgrade?: () => Promise<void>): Promise<void> {
  await db.$client.begin(async (tx) => {
    await lockSchema(tx);
    const { done, due } = divideMigrations(await appliedMigrations(tx), 'The database');
    if (done.length > 0 && due.length > 0) await beforeUpgrade?.();
    await migrateQueue(db.url);
    await applyMigrations(tx, due);
  });
}
