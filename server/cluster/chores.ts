import { fork, type ChildProcess } from 'node:child_process';
import path from 'node:path';
import type { Database } from '../../db/client';
import { perArena, type Arena } from '../arena';
import { packageRoot } from '../paths';

/**
 * Work that would stall the event loop for a large table. It runs in another process, at low priority and with its own
 * connection, since even passing 50 MB through the database driver takes a good part of a second. Input and result are
 * structured clones. Every chore is listed in server/cli/chores.ts.
 */
export interface Chore<Input, Result> {
  name: string;
  run(db: Database, input: Input): Promise<Result>;
}

export interface ChoreRequest {
  name: string;
  input: unknown;
  databaseUrl: string;
}

export type ChoreReply = { result: unknown } | { fault: string; code: string | undefined };

/** Each may need a gigabyte, so further chores wait. */
const MOST_PROCESSES = 2;
const IDLE_MS = 30_000;

const pools = perArena(() => ({
  idle: new Map<ChildProcess, NodeJS.Timeout>(),
  busy: 0,
  waiting: [] as (() => void)[],
}));

function exchange(child: ChildProcess, request: ChoreRequest): Promise<ChoreReply> {
  return new Promise((resolve, reject) => {
    const settle = (): void => void child.off('exit', onExit).off('error', reject);
    function onExit(code: number | null, signal: string | null): void {
      reject(
        new Error(`The process for "${request.name}" ended with ${signal ?? code}. It may have run out of memory.`),
      );
    }
    child.once('exit', onExit).once('error', reject);
    child.once('message', (reply: ChoreReply) => (settle(), resolve(reply)));
    child.send(request);
  });
}

export async function offload<Input, Result>(arena: Arena, chore: Chore<Input, Result>, input: Input): Promise<Result> {
  const pool = pools(arena);
  if (pool.busy < MOST_PROCESSES) pool.busy++;
  else await new Promise<void>((resolve) => pool.waiting.push(resolve));
  try {
    const child =
      [...pool.idle.keys()].find(({ connected }) => connected) ??
      fork(path.join(packageRoot, 'dist/chores.js'), {
        // A table is millions of short-lived strings, which a roomy young generation collects far less often.
        execArgv: ['--max-semi-space-size=64'],
        serialization: 'advanced',
        stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
      });
    clearTimeout(pool.idle.get(child));
    pool.idle.delete(child);
    child.channel?.ref();
    const reply = await exchange(child, { name: chore.name, input, databaseUrl: arena.db.url });
    // An idle process keeps nobody waiting at shutdown, and it ends when this one does.
    child.unref();
    child.channel?.unref();
    pool.idle.set(child, setTimeout(() => (pool.idle.delete(child), child.kill()), IDLE_MS).unref());
    if ('fault' in reply)
      throw Object.assign(new Error(`"${chore.name}" failed: ${reply.fault}`), { code: reply.code });
    return reply.result as Result;
  } finally {
    const next = pool.waiting.shift();
    if (next) next();
    else pool.busy--;
  }
}
