import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { packageRoot } from './paths';

/** What the environment decides. */
export interface Settings {
  port: number;
  host: string;
  dataDir: string;
  databaseUrl: string | undefined;
  python: string | undefined;
}

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new Error(`PORT must be a whole number up to 65535, not ${JSON.stringify(text)}.`);
}

function readDatabaseUrl(text: string | undefined): string | undefined {
  if (!text || /^postgres(ql)?:\/\//.test(text)) return text || undefined;
  // Not quoted, because it may hold a password.
  throw new Error('DATABASE_URL must have the form postgres://user:password@host:5432/database.');
}

/** A checkout keeps its data with it. An installed package can't, because an upgrade replaces its folder. */
function defaultDataDir(env: NodeJS.ProcessEnv): string {
  if (fs.existsSync(path.join(packageRoot, 'scripts', 'build.mjs'))) return path.join(packageRoot, '.holdout');
  if (env.XDG_DATA_HOME) return path.join(env.XDG_DATA_HOME, 'holdout');
  if (env.LOCALAPPDATA) return path.join(env.LOCALAPPDATA, 'holdout');
  return path.join(
    os.homedir(),
    process.platform === 'darwin' ? 'Library/Application Support' : '.local/share',
    'holdout',
  );
}

export function readSettings(env: NodeJS.ProcessEnv = process.env): Settings {
  return {
    port: readPort(env.PORT?.trim() || '3000'),
    host: env.HOST || '127.0.0.1',
    dataDir: path.resolve(env.HOLDOUT_DATA_DIR || defaultDataDir(env)),
    databaseUrl: readDatabaseUrl(env.DATABASE_URL?.trim()),
    python: env.HOLDOUT_PYTHON || undefined,
  };
}
