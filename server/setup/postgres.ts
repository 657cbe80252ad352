import fs from 'node:fs';
import path from 'node:path';
import { aptInstall, installUntilFound, toolsDir, viaApt, viaConda } from './installers';
import { onPath, type Progress, run } from './programs';

export const OLDEST_MAJOR = 14;

export interface Account {
  uid: number;
  gid: number;
}

export interface PostgresPrograms {
  binDir: string;
  major: number;
}

/** Folders such as /usr/lib/postgresql/15/bin, newest first. */
function versionedBins(parent: string, prefix: string): string[] {
  const names = fs.existsSync(parent) ? fs.readdirSync(parent) : [];
  return names
    .filter((name) => name.startsWith(prefix))
    .sort()
    .reverse()
    .map((name) => path.join(parent, name, 'bin'));
}

function likelyBins(): string[] {
  return [
    ...versionedBins('/usr/lib/postgresql', ''),
    ...versionedBins('/usr', 'pgsql-'),
    ...versionedBins('/opt/homebrew/opt', 'postgresql'),
    ...versionedBins('/usr/local/opt', 'postgresql'),
    ...versionedBins('/Applications/Postgres.app/Contents/Versions', ''),
    ...onPath('pg_ctl').map((file) => path.dirname(fs.realpathSync(file))),
    ...versionedBins(toolsDir(), 'postgresql'),
  ];
}

/** Asks the server itself: client-only packages have pg_ctl but no server. */
async function majorIn(binDir: string, account?: Account): Promise<number | undefined> {
  const version = await run(path.join(binDir, 'postgres'), ['--version'], { ...account, cwd: '/' }).catch(() => '');
  return Number(/\(PostgreSQL\) (\d+)/.exec(version)?.[1]) || undefined;
}

function describe(wantedMajor: number | undefined): string {
  return wantedMajor
    ? `PostgreSQL ${wantedMajor}, the version for this data folder,`
    : `PostgreSQL ${OLDEST_MAJOR} or later`;
}

function fits(major: number | undefined, wantedMajor: number | undefined): major is number {
  return major !== undefined && (wantedMajor ? major === wantedMajor : major >= OLDEST_MAJOR);
}

/** The programs that HOLDOUT_POSTGRES_BIN names, if it is set. */
async function chosenPrograms(wantedMajor: number | undefined): Promise<PostgresPrograms | undefined> {
  if (!process.env.HOLDOUT_POSTGRES_BIN) return undefined;
  const binDir = path.resolve(process.env.HOLDOUT_POSTGRES_BIN);
  const major = await majorIn(binDir);
  const holds = major ? `PostgreSQL ${major}` : 'no PostgreSQL server';
  if (fits(major, wantedMajor)) return { binDir, major };
  throw new Error(`HOLDOUT_POSTGRES_BIN (${binDir}) holds ${holds}, but ${describe(wantedMajor)} is needed.`);
}

/**
 * Looks without installing. `wantedMajor` is the version of existing data, which no other version can open.
 * Programs that `account` can't reach, as under root's home, are passed over: many builds don't work when copied out.
 */
export async function locatePostgres(wantedMajor?: number, account?: Account): Promise<PostgresPrograms | undefined> {
  const chosen = await chosenPrograms(wantedMajor);
  for (const binDir of [...(chosen ? [chosen.binDir] : []), ...likelyBins()]) {
    const major = await majorIn(binDir, account);
    if (fits(major, chosen?.major ?? wantedMajor)) return { binDir, major };
  }
  return undefined;
}

function aptPackage(major: number | undefined): string {
  return major ? `postgresql-${major}` : 'postgresql';
}

export function missingPostgres(major: number | undefined): string {
  const command =
    process.platform === 'darwin'
      ? `brew install postgresql@${major ?? 17}`
      : onPath('dnf').length > 0
        ? 'sudo dnf install postgresql-server'
        : `sudo apt-get install ${aptPackage(major)}`;
  const advice = process.platform === 'win32' ? 'Use `docker compose up`' : `Run \`${command}\``;
  return `${describe(major)} is not installed. ${advice}, or set HOLDOUT_POSTGRES_BIN or DATABASE_URL.`;
}

/** Debian's package would create and start a system cluster on port 5432, unless told otherwise while it installs. */
async function aptInstallServer(major: number | undefined): Promise<void> {
  const override = '/etc/postgresql-common/createcluster.d/holdout.conf';
  fs.mkdirSync(path.dirname(override), { recursive: true });
  fs.writeFileSync(override, 'create_main_cluster = false\n');
  try {
    await aptInstall([aptPackage(major)]);
  } finally {
    fs.rmSync(override);
  }
}

export async function findPostgres(
  dataMajor: number | undefined,
  progress: Progress,
  account?: Account,
): Promise<PostgresPrograms> {
  const chosen = await chosenPrograms(dataMajor);
  if (chosen && (await majorIn(chosen.binDir, account))) return chosen;
  if (chosen) progress(`PostgreSQL's account can't enter ${chosen.binDir}, so another copy of that version is used`);
  const major = chosen?.major ?? dataMajor;
  const find = (): Promise<PostgresPrograms | undefined> => locatePostgres(major, account);
  const installers = [
    ...viaApt(() => aptInstallServer(major)),
    ...viaConda(path.join(toolsDir(), aptPackage(major)), [
      major ? `postgresql=${major}` : `postgresql>=${OLDEST_MAJOR}`,
    ]),
  ];
  const found = (await find()) ?? (await installUntilFound('PostgreSQL', installers, find, progress));
  if (!found) throw new Error(missingPostgres(major));
  return found;
}
