import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type { TransactionSql } from 'postgres';
import type { Database } from '../client';
import { appliedMigrations } from '../migrate';
import { END_OF_TABLE, heading, type Contents } from './format';

/** Text that every PostgreSQL reads back exactly, and no time limits, whatever this server's defaults are. */
export async function prepareToCopy(tx: TransactionSql): Promise<void> {
  await tx.unsafe(`
    set local datestyle = 'ISO'; set local intervalstyle = 'postgres'; set local extra_float_digits = 3;
    set local statement_timeout = 0; set local idle_in_transaction_session_timeout = 0`);
}

/** Asked of the database, so that no list has to be kept. The queue has a schema of its own and is left out. */
export function listTables(tx: TransactionSql): Promise<Contents['tables']> {
  return tx<Contents['tables']>`
    select relname as name, array_agg(attname::text order by attnum) as columns
    from pg_class join pg_attribute on attrelid = pg_class.oid
    where relnamespace = current_schema()::regnamespace and relkind = 'r'
      and attnum > 0 and not attisdropped and attgenerated = ''
      and pg_class.oid not in (select objid from pg_depend where classid = 'pg_class'::regclass and deptype = 'e')
    group by relname order by relname`;
}

async function readContents(tx: TransactionSql): Promise<Contents> {
  const migrations = await appliedMigrations(tx);
  if (migrations.length === 0) throw new Error('This database holds no arena, so there is nothing to back up.');
  const sequences = await tx<Contents['sequences']>`
    select sequencename as name, last_value::text as value from pg_sequences
    where schemaname = current_schema() and last_value is not null`;
  return { takenAt: new Date().toISOString(), migrations, tables: await listTables(tx), sequences };
}

async function* dump(tx: TransactionSql, contents: Contents): AsyncGenerator<Buffer> {
  yield heading(contents);
  for (const { name, columns } of contents.tables) {
    yield* await tx`copy ${tx(name)} (${tx(columns)}) to stdout`.readable();
    yield END_OF_TABLE;
  }
}

/** Copies one moment of the database without holding up its writers. `file` appears whole or not at all. */
export async function writeBackup(db: Database, file: string): Promise<Contents> {
  const partial = `${file}.${randomBytes(4).toString('hex')}.partial`;
  try {
    const handle = await fs.promises.open(partial, 'wx', 0o600);
    const output = handle.createWriteStream({ flush: true });
    const contents = await db.$client
      .begin('isolation level repeatable read read only', async (tx) => {
        await prepareToCopy(tx);
        const listed = await readContents(tx);
        await pipeline(dump(tx, listed), createGzip({ level: 3 }), output);
        return listed;
      })
      .finally(() => output.destroy());
    fs.renameSync(partial, file);
    return contents;
  } catch (cause) {
    const { syscall, code } = cause as NodeJS.ErrnoException;
    if (!['open', 'write', 'fsync', 'rename'].includes(syscall ?? '')) throw cause;
    const why = { ENOENT: "its folder doesn't exist", ENOSPC: 'the disk is full' }[code ?? ''] ?? code;
    throw new Error(`Can't write ${file}: ${why}.`, { cause });
  } finally {
    fs.rmSync(partial, { force: true });
  }
}

/** A backup in the data folder, before a step that can't be undone. */
export async function keepSafetyCopy(
  db: Database,
  dataDir: string,
  before: 'upgrade' | 'restore',
  progress: (line: string) => void,
): Promise<void> {
  const file = path.join(dataDir, 'backups', `before-${before}-${new Date().toISOString().replaceAll(':', '')}.gz`);
  fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  await writeBackup(db, file);
  progress(`The data from before this ${before} is in ${file}`);
}
