import { randomBytes } from 'node:crypto';
import postgres from 'postgres';

/** The URL of a new, empty database on the test run's own server. */
export async function freshDatabase(): Promise<string> {
  const url = new URL(process.env.HOLDOUT_TEST_POSTGRES!);
  const name = `test_${randomBytes(8).toString('hex')}`;
  const sql = postgres(url.href, { max: 1 });
  try {
    await sql`create database ${sql(name)}`;
  } finally {
    await sql.end();
  }
  url.pathname = name;
  return url.href;
}
