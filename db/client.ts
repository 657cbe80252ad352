import { drizzle, type PostgresJsDatabase } from 'drizzle-orm/postgres-js';
import postgres, { type Sql } from 'postgres';

export type Database = PostgresJsDatabase & { $client: Sql; url: string };

/** The database, or a transaction on it. */
export type Queries = Pick<Database, 'select' | 'selectDistinct' | 'insert' | 'update' | 'delete' | 'execute'>;

export function connect(url: string): Database {
  const client = postgres(url, {
    max: 8,
    idle_timeout: 60,
    connect_timeout: 5,
    // The default backs off to 20 s, which would outlast the outage itself.
    backoff: () => 0.25,
    onnotice: () => undefined,
    // A plan that was prepared while a table was small would go on scanning all of it through the first rush.
    connection: { application_name: 'holdout', TimeZone: 'UTC', enable_seqscan: 'off', jit: 'off' },
  });
  // drizzle prepares only the queries that are named, and the rest would cost a plan and a round trip each time.
  const { unsafe } = client;
  client.unsafe = ((query: string, parameters?: never[], options?: object) =>
    unsafe(query, parameters, { ...options, prepare: true })) as typeof unsafe;
  return Object.assign(drizzle({ client, casing: 'snake_case' }), { url });
}

/** The row of a query that can't come back empty, such as an insert. */
export function only<Row>(rows: Row[]): Row {
  if (rows[0] === undefined) throw new Error('A query that must return a row returned none.');
  return rows[0];
}

/** PostgreSQL's SQLSTATE or the driver's code, which drizzle wraps in an error of its own. */
export function errorCode(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  return 'code' in error && typeof error.code === 'string' ? error.code : errorCode(error.cause);
}

export const UNIQUE_VIOLATION = '23505';
export const DISK_FULL = '53100';
