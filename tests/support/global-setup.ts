import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import postgres from 'postgres';
import { openEmbedded } from '../../db/embedded';
import { packageRoot } from '../../server/paths';
import { readSettings } from '../../server/settings';
import { findPython } from '../../server/setup/python';

/** Builds dist/ and starts one throwaway PostgreSQL. Test processes inherit the variables set here. */
export default async function setUp() {
  execFileSync(process.execPath, ['scripts/build.mjs', 'server'], { cwd: packageRoot, stdio: 'inherit' });

  const dataDir = fs.mkdtempSync(path.join(os.tmpdir(), 'holdout-tests-'));
  const [database, { python, pythonProblem }] = await Promise.all([
    openEmbedded(dataDir, (line) => line.startsWith('Creating') || console.error(line)),
    findPython({ ...readSettings(), dataDir }, console.error),
  ]);
  if (python) process.env.HOLDOUT_PYTHON = python;
  else console.error(pythonProblem);
  process.env.HOLDOUT_TEST_POSTGRES = database.url;
  // No test may reach the developer's own database.
  delete process.env.DATABASE_URL;

  // These databases needn't survive a power cut, and there are many of them.
  const sql = postgres(database.url, { max: 1 });
  await sql`alter system set fsync = off`;
  await sql`select pg_reload_conf()`;
  await sql.end();

  return async () => {
    await database.stop();
    fs.rmSync(dataDir, { recursive: true, force: true });
  };
}
