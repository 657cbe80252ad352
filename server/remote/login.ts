import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import envPaths from 'env-paths';

export interface Login {
  url: string;
  token: string;
}

const FILE = path.join(envPaths('holdout', { suffix: '' }).config, 'login.json');

/** Takes the address of any of an arena's pages. A bare host is taken to have HTTPS. */
export function arenaUrl(text: string): string {
  const address = text.includes('://') ? text : `https://${text}`;
  if (URL.canParse(address) && /^https?:\/\//i.test(address)) return new URL(address).origin;
  throw new Error(`${JSON.stringify(text)} is not an address such as https://arena.example.edu.`);
}

export async function savedLogin(): Promise<Login | undefined> {
  try {
    return JSON.parse(await readFile(FILE, 'utf8')) as Login;
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw new Error(`${FILE} can't be read. Delete it, and run holdout login.`, { cause });
  }
}

/** Returns the file. It is always a new one, since a file that exists would keep its permissions. */
export async function saveLogin(login: Login): Promise<string> {
  await mkdir(path.dirname(FILE), { recursive: true, mode: 0o700 });
  const draft = `${FILE}.${process.pid}`;
  await writeFile(draft, JSON.stringify(login), { mode: 0o600, flag: 'wx' });
  await rename(draft, FILE);
  return FILE;
}

export function forgetLogin(): Promise<void> {
  return rm(FILE, { force: true });
}

/** The environment wins over the saved login, whose token goes to no arena but its own. */
export async function currentLogin(): Promise<Login> {
  const { HOLDOUT_URL: named, HOLDOUT_TOKEN: given } = process.env;
  const saved = named && given ? undefined : await savedLogin();
  const url = named ? arenaUrl(named) : saved?.url;
  const token = given || (saved?.url === url ? saved?.token : undefined);
  if (url && token) return { url, token };
  throw new Error(`Sign in first: run holdout login ${url ?? 'URL'}, or set HOLDOUT_URL and HOLDOUT_TOKEN.`);
}
