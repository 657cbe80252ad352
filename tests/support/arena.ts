import type { AddressInfo } from 'node:net';
import { hash } from '@node-rs/argon2';
import { issueToken } from '@/server/accounts/tokens';
import { createUser } from '@/server/accounts/users';
import { parseLab } from '@/server/labs/read';
import { addLab } from '@/server/labs/store';
import { storeBundledLabs } from '@/server/labs/store-bundled';
import type { LabFiles } from '@/server/labs/types';
import type { Role } from '@/server/rules/roles';
import { createSandbox } from '@/server/sandbox/sandbox';
import { openDatabase } from '@/server/serve/database';
import { createLog } from '@/server/serve/log';
import { startNode } from '@/server/serve/node';
import { claimPort, serveWeb } from '@/server/serve/web';
import { connectClient, type Client } from './client';
import { freshDatabase } from './postgres';

export type TestArena = Awaited<ReturnType<typeof startArena>>;
export type Player = Awaited<ReturnType<TestArena['player']>>;

let names = 0;

/** A node in this process, with real PostgreSQL, sandbox, sockets and HTTP. It has no pages, and its time can be moved on. */
export async function startArena(options: { databaseUrl?: string; judge?: boolean } = {}) {
  const databaseUrl = options.databaseUrl ?? (await freshDatabase());
  const [database, sandbox] = await Promise.all([
    openDatabase({ databaseUrl, dataDir: '' }, () => {}),
    options.judge === false ? null : createSandbox({ python: process.env.HOLDOUT_PYTHON }),
  ]);
  const node = await startNode(database, { log: createLog(), sandbox, web: true });
  const { arena } = node;
  let skippedMs = 0;
  arena.now = () => arena.nodes.now() + skippedMs;
  await storeBundledLabs(arena);
  const http = await claimPort('127.0.0.1', 0);
  const stopWeb = serveWeb(arena, http, async (_request, response) => void response.writeHead(404).end());
  const url = `http://127.0.0.1:${(http.address() as AddressInfo).port}`;
  const clients: Client[] = [];

  async function connect(token?: string) {
    clients.push(await connectClient(url, token));
    return clients.at(-1)!;
  }

  return {
    arena,
    sandbox,
    url,
    databaseUrl,
    sql: arena.db.$client,
    /** Without a token, a spectator. */
    connect,
    skip: (ms: number) => void (skippedMs += ms),

    async player(handle = `player-${++names}`, role: Role = 'student') {
      const created = await createUser(arena.db, { handle, role, passwordHash: null }, arena.now());
      if (!created.ok) throw new Error(created.message);
      const token = await issueToken(arena.db, created.account.id, 'test', arena.now());
      return {
        ...(await connectClient(url, token).then((client) => (clients.push(client), client))),
        ...created.account,
        token,
      };
    },

    /** The handle of a new account. */
    async withPassword(password: string, handle = `player-${++names}`) {
      await createUser(arena.db, { handle, role: 'student', passwordHash: await hash(password) }, arena.now());
      return handle;
    },

    async addLab(slug: string, files: LabFiles, row: { authorId?: string; visibility?: 'open' | 'private' } = {}) {
      const parsed = parseLab(files);
      if (!parsed.ok) throw new Error(parsed.message);
      await arena.db.transaction((tx) =>
        addLab(tx, { slug, authorId: null, visibility: 'open', ...row }, parsed.lab, arena.now()),
      );
      arena.signals.send({ kind: 'labs' });
      return slug;
    },

    async stop() {
      clients.forEach((client) => client.close());
      stopWeb();
      await node.stop();
      await sandbox?.close();
      await database.close();
    },
  };
}
