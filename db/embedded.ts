import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import postgres from 'postgres';
import { ensureDataDir } from '../server/setup/data-dir';
import { tryLock, withLock } from '../server/setup/file-lock.mjs';
import { intoEmpty } from '../server/setup/installers';
import { lastLines, type Progress } from '../server/setup/programs';
import { createOperator, type Operator } from './embedded-programs';

export interface Embedded {
  url: string;
  /** False when a server was already running on this folder. */
  started: boolean;
  /** Where pg_dump and the other programs of this server's version are. */
  binDir: string;
  /** Stops the server, whoever started it. */
  stop(): Promise<void>;
  /** Stops the server unless another process has it open, and then leaves that to the last of them. */
  leave(): Promise<void>;
  /** Starts the server again, at the same address, if it has died. */
  revive(): Promise<void>;
}

const SERVER_SETTINGS = [
  'listen_addresses=127.0.0.1',
  'unix_socket_directories=',
  'max_connections=200',
  'shared_buffers=128MB',
  'jit=off',
  'timezone=GMT',
  'log_checkpoints=off',
];
const START_ATTEMPTS = 5;
/** Long enough to replay the log after a power cut. */
const PATIENCE_SECONDS = 300;

function homeIn(dataDir: string): string {
  return path.join(dataDir, 'postgres');
}

function readIfPresent(...parts: string[]): string {
  try {
    return fs.readFileSync(path.join(...parts), 'utf8');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return '';
    throw error;
  }
}

/** The major version of PostgreSQL that wrote this folder's database, if it has one. */
export function embeddedMajor(dataDir: string): number | undefined {
  return Number(readIfPresent(homeIn(dataDir), 'data', 'PG_VERSION')) || undefined;
}

/** Builds beside the final place, so that an interrupted first start leaves nothing that looks like a database. */
async function create(home: string, operator: Operator): Promise<void> {
  const draft = `${home}.new`;
  await intoEmpty(draft, async () => {
    fs.mkdirSync(draft, { mode: 0o700 });
    fs.writeFileSync(path.join(draft, 'password'), randomBytes(24).toString('hex'), { mode: 0o600, flush: true });
    operator.own(path.join(draft, 'password'));
    operator.own(draft);
    await operator.run('initdb', draft, (dir) => [
      ...['-D', `${dir}/data`, '-U', 'holdout', `--pwfile=${dir}/password`, '--auth=scram-sha-256'],
      ...['--encoding=UTF8', '--locale=C', '--data-checksums'],
      // Byte order keeps indexes valid across system upgrades; the character type lets lower() know all alphabets.
      `--lc-ctype=${process.platform === 'linux' ? 'C.UTF-8' : 'en_US.UTF-8'}`,
    ]);
    const singleUser = (dir: string): string[] => ['--single', '-D', `${dir}/data`, 'postgres'];
    await operator.run('postgres', draft, singleUser, 'create database holdout\n');
  });
  fs.renameSync(draft, home);
}

function urlOf(home: string, port: number): string {
  return `postgres://holdout:${fs.readFileSync(path.join(home, 'password'), 'utf8')}@127.0.0.1:${port}/holdout`;
}

/** The server that the folder's pid file names, if it is alive. */
function liveServer(home: string): { port: number; ready: boolean } | undefined {
  const [pid, , , port, , , , state] = readIfPresent(home, 'data', 'postmaster.pid').split('\n');
  if (!(Number(pid) > 0)) return undefined;
  try {
    process.kill(Number(pid), 0);
  } catch {
    return undefined;
  }
  // After a reboot the number may be another program's, and PostgreSQL would refuse to start because of it.
  if (process.platform === 'linux' && !readIfPresent('/proc', String(pid), 'cmdline').includes('postgres')) {
    fs.rmSync(path.join(home, 'data', 'postmaster.pid'), { force: true });
    return undefined;
  }
  return { port: Number(port), ready: state?.trim() === 'ready' };
}

/** Waits out a server that is starting, recovering or stopping, and gives its address if it stays. */
async function adopt(home: string): Promise<string | undefined> {
  const deadlineMs = Date.now() + PATIENCE_SECONDS * 1000;
  for (let server; (server = liveServer(home)) && Date.now() < deadlineMs; await sleep(100)) {
    if (!server.ready) continue;
    const url = urlOf(home, server.port);
    const sql = postgres(url, { max: 1, connect_timeout: 10, fetch_types: false, ssl: false });
    try {
      // A folder copied from a running arena names that arena's server, which must not be mistaken for its own.
      const mark = randomBytes(8).toString('hex');
      fs.writeFileSync(path.join(home, 'data', 'holdout.mark'), mark);
      fs.chmodSync(path.join(home, 'data', 'holdout.mark'), 0o644);
      const [row] = await sql`select pg_read_file('holdout.mark', 0, 100, true) as mark`;
      if (row?.mark === mark) return url;
      fs.rmSync(path.join(home, 'data', 'postmaster.pid'), { force: true });
    } catch (error) {
      const cannotConnectNow = (error as { code?: string }).code === '57P03';
      if (!cannotConnectNow) return undefined;
    } finally {
      await sql.end();
    }
  }
  return undefined;
}

export async function freePort(): Promise<number> {
  const listener = net.createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address() as net.AddressInfo;
  await once(listener.close(), 'close');
  return port;
}

async function start(home: string, operator: Operator, oldPort?: number): Promise<string> {
  for (let attempt = 1; ; attempt++) {
    const port = oldPort ?? (await freePort());
    const settings = [...SERVER_SETTINGS, `port=${port}`].map((setting) => `-c ${setting}`).join(' ');
    try {
      await operator.run('pg_ctl', home, (dir) => [
        ...['start', '-D', `${dir}/data`, '-l', `${dir}/server.log`],
        ...['-t', String(PATIENCE_SECONDS), '-o', settings],
      ]);
      return urlOf(home, port);
    } catch (cause) {
      // Another program may have taken the port, or a killed server's children may still be leaving.
      if (attempt === START_ATTEMPTS) {
        const why = lastLines(readIfPresent(home, 'server.log'), 3) || (cause as Error).message;
        throw new Error(`PostgreSQL did not start in ${home}: ${why}`, { cause });
      }
      await sleep(200 * attempt);
    }
  }
}

/** Each process that has the server open holds a lock in `dir`. The returned function says whether it was the last. */
function signIn(dir: string): () => boolean {
  const release = tryLock(path.join(dir, randomBytes(8).toString('hex')));
  return () => {
    release?.();
    for (const name of fs.readdirSync(dir)) {
      const releaseAbandoned = tryLock(path.join(dir, name));
      if (!releaseAbandoned) continue;
      releaseAbandoned();
      fs.rmSync(path.join(dir, name));
    }
    return fs.readdirSync(dir).length === 0;
  };
}

/** Brings up the arena's own PostgreSQL in `dataDir`, or joins the one that is running there. */
export async function openEmbedded(dataDir: string, progress: Progress): Promise<Embedded> {
  ensureDataDir(dataDir);
  const home = homeIn(dataDir);
  const lock = path.join(dataDir, 'postgres.lock');
  return withLock(lock, async () => {
    const major = embeddedMajor(dataDir);
    if (!major && fs.existsSync(home)) {
      throw new Error(`${home} is not a Holdout database. Move it away, or set HOLDOUT_DATA_DIR to another folder.`);
    }
    const operator = await createOperator(home, major, progress);
    if (!major) {
      progress(`Creating the database in ${dataDir}`);
      await create(home, operator);
    }
    const adopted = await adopt(home);
    const url = adopted ?? (await start(home, operator));
    const signOut = signIn(path.join(dataDir, 'postgres.users'));
    const close = (evenIfInUse: boolean): Promise<void> =>
      withLock(lock, async () => {
        if (!(signOut() || evenIfInUse) || !liveServer(home)) return;
        await operator.run('pg_ctl', home, (dir) => ['stop', '-D', `${dir}/data`, '-m', 'fast']);
      });
    const restart = async (): Promise<void> =>
      void (liveServer(home) ?? (await start(home, operator, Number(new URL(url).port))));
    const revive = async (): Promise<void> => (liveServer(home) ? undefined : withLock(lock, restart));
    return {
      url,
      started: !adopted,
      binDir: operator.binDir,
      revive,
      stop: () => close(true),
      leave: () => close(false),
    };
  });
}
