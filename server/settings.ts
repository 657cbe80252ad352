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

export function readSettings(env: NodeJS.ProcessEnv = process.env): Settings {
  return {
    port: Number(env.PORT || 3000),
    host: env.HOST || '127.0.0.1',
    dataDir: path.resolve(env.HOLDOUT_DATA_DIR || path.join(packageRoot, '.holdout')),
    databaseUrl: env.DATABASE_URL || undefined,
    python: env.HOLDOUT_PYTHON || undefined,
  };
}
