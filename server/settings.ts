import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { packageRoot } from './paths';

/** An OpenID Connect provider, and what it knows this arena by. */
export interface SignOnSettings {
  issuer: string;
  clientId: string;
  clientSecret: string;
  /** Completes "Sign in with". */
  name: string;
}

/** What the environment decides. */
export interface Settings {
  port: number;
  host: string;
  dataDir: string;
  databaseUrl: string | undefined;
  python: string | undefined;
  signOn: SignOnSettings | undefined;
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

function readSignOn(env: NodeJS.ProcessEnv): SignOnSettings | undefined {
  const names = ['HOLDOUT_OIDC_ISSUER', 'HOLDOUT_OIDC_CLIENT_ID', 'HOLDOUT_OIDC_CLIENT_SECRET'];
  const missing = names.filter((name) => !env[name]?.trim());
  if (missing.length === names.length) return undefined;
  const [issuer, clientId, clientSecret] = names.map((name) => env[name]?.trim());
  if (!issuer || !clientId || !clientSecret) throw new Error(`Single sign-on also needs ${missing.join(' and ')}.`);
  // Over plain HTTP, anyone on the way could stand in for the provider.
  if (!URL.canParse(issuer) || !/^(https:\/\/|http:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?(\/|$))/.test(issuer))
    throw new Error(`HOLDOUT_OIDC_ISSUER must be an https:// address, not ${JSON.stringify(issuer)}.`);
  return { issuer, clientId, clientSecret, name: env.HOLDOUT_OIDC_NAME?.trim() || 'your university' };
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
    signOn: readSignOn(env),
  };
}
