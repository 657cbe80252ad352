import fs from 'node:fs';
import path from 'node:path';
import postgres from 'postgres';
import { embeddedMajor } from '../../db/embedded';
import { createSandbox } from '../sandbox/sandbox';
import type { LanguageStatus } from '../sandbox/types';
import { readSettings, type Settings } from '../settings';
import { locatePostgres, missingPostgres, OLDEST_MAJOR } from '../setup/postgres';
import { locatePython } from '../setup/python';

type Finding = { ok: true; detail: string } | { ok: false; detail: string; fix: string };

const LEAST_FREE_MB = 500;
const OR_START = 'Or run `holdout start`, which installs it where it can.';

function checkDataDir(dataDir: string): Finding {
  let nearest = dataDir;
  while (!fs.existsSync(nearest)) nearest = path.dirname(nearest);
  const fix = 'Set HOLDOUT_DATA_DIR to a folder of your own.';
  if (!fs.statSync(nearest).isDirectory()) return { ok: false, detail: `${nearest} is not a folder.`, fix };
  try {
    fs.accessSync(nearest, fs.constants.W_OK | fs.constants.X_OK);
  } catch {
    return { ok: false, detail: `${nearest} can't be written.`, fix };
  }
  const { bavail, bsize } = fs.statfsSync(nearest);
  const freeMb = (bavail * bsize) / 1e6;
  const detail = `${dataDir}${nearest === dataDir ? '' : ' (not made yet)'}, ${(freeMb / 1000).toFixed(1)} GB free`;
  if (freeMb >= LEAST_FREE_MB) return { ok: true, detail };
  return { ok: false, detail, fix: `Free at least ${LEAST_FREE_MB} MB, or set HOLDOUT_DATA_DIR to another disk.` };
}

async function checkExternal(url: string): Promise<Finding> {
  const sql = postgres(url, { max: 1, connect_timeout: 5 });
  const [server] = await sql<{ major: number; encoding: string; mayCreate: boolean }[]>`
    select current_setting('server_version_num')::int / 10000 as major, current_setting('server_encoding') as encoding,
      has_database_privilege(current_database(), 'create') as "mayCreate"`.finally(() => sql.end({ timeout: 0 }));
  const { major, encoding, mayCreate } = server!;
  const detail = `version ${major} at DATABASE_URL, ${encoding}`;
  if (major < OLDEST_MAJOR) return { ok: false, detail, fix: `Use PostgreSQL ${OLDEST_MAJOR} or later.` };
  if (encoding !== 'UTF8') return { ok: false, detail, fix: "Use a database created with ENCODING 'UTF8'." };
  if (!mayCreate) return { ok: false, detail, fix: "Make this user the database's owner, so that it can migrate." };
  return { ok: true, detail };
}

async function checkEmbedded(dataDir: string): Promise<Finding> {
  const major = embeddedMajor(dataDir);
  const found = await locatePostgres(major);
  if (found) return { ok: true, detail: `version ${found.major} in ${found.binDir}` };
  return { ok: false, detail: 'not found', fix: `${missingPostgres(major)} ${OR_START}` };
}

function checkPostgres({ databaseUrl, dataDir }: Settings): Promise<Finding> {
  const fix = databaseUrl
    ? 'Check DATABASE_URL, and that its server is running.'
    : 'Check HOLDOUT_POSTGRES_BIN and HOLDOUT_DATA_DIR.';
  return (databaseUrl ? checkExternal(databaseUrl) : checkEmbedded(dataDir)).catch(
    (error: NodeJS.ErrnoException): Finding => ({ ok: false, detail: error.message || String(error.code), fix }),
  );
}

function checkLanguage(status: LanguageStatus, fix: string): Finding {
  if (!status.available) return { ok: false, detail: status.reason, fix };
  const versions = Object.entries(status.versions).map((entry) => entry.join(' '));
  return {
    ok: true,
    detail: `passed its self-test (${versions.join(', ')}); confined by ${status.confinement.join(', ')}`,
  };
}

async function examine(settings: Settings): Promise<Record<string, Finding>> {
  const [database, { python, pythonProblem }] = await Promise.all([checkPostgres(settings), locatePython(settings)]);
  const sandbox = await createSandbox({ python, pythonProblem: 'There is no Python to confine.' });
  const { languages } = sandbox.status();
  await sandbox.close();
  const installable = !settings.python && process.platform === 'linux';
  return {
    // The launcher has already refused a version that is too old.
    'Node.js': { ok: true, detail: `${process.versions.node} on ${process.platform} ${process.arch}` },
    'Data folder': checkDataDir(settings.dataDir),
    PostgreSQL: database,
    Python: python
      ? { ok: true, detail: python }
      : { ok: false, detail: 'none with numpy', fix: `${pythonProblem}${installable ? ` ${OR_START}` : ''}` },
    'Python sandbox': checkLanguage(
      languages.python,
      python ? 'It needs libseccomp2, and Linux 5.13 or later with Landlock enabled.' : 'Fix Python first.',
    ),
    'JavaScript sandbox': checkLanguage(languages.javascript, 'Install Holdout again: its files may be damaged.'),
  };
}

/** Says what an arena here would lack, and how to fix it. It installs nothing and changes nothing. */
export async function doctor(options: { json?: boolean }): Promise<void> {
  const checks = Object.entries(await examine(readSettings())).map(([check, finding]) => ({ check, ...finding }));
  if (checks.some(({ ok }) => !ok)) process.exitCode = 1;
  if (options.json) return console.log(JSON.stringify(checks));
  for (const finding of checks) {
    console.log(`${finding.ok ? 'ok  ' : 'FAIL'}  ${finding.check.padEnd(20)}${finding.detail}`);
    if (!finding.ok) console.log(`${' '.repeat(26)}Fix: ${finding.fix}`);
  }
}
