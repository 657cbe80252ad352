import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import postgres, { type Sql } from 'postgres';
import { io, type Socket } from 'socket.io-client';
import { openEmbedded } from '../db/embedded';
import type { CommandInput, CommandName, CommandResult } from '../server/api/commands';
import type { Pushes } from '../server/protocol/pushes';
import type { Language } from '../server/rules/verdicts';
import { startProcess, type ArenaProcess } from '../tests/support/process';
import { postmasterOf, treeOf } from '../tests/support/processes';
import { check } from './stats';

export const LAB = 'robust-sensor-calibration';

export interface Solution {
  language: Language;
  code: string;
}

export interface Client {
  socket: Socket;
  token: string;
  ask<Name extends CommandName>(name: Name, input: CommandInput<Name>): Promise<CommandResult<Name>>;
}

export interface Player extends Client {
  runId: string;
  /** From `run:submit` to `submission:judged`. */
  score(solution: Solution): Promise<Pushes['submission:judged']>;
}

export interface Server extends ArenaProcess {
  databaseUrl: string;
  sql: Sql;
  /** The arena's processes and its database's. */
  pids(): number[];
  connect(credentials: { token: string } | { cookie: string } | null): Promise<Client>;
  accounts(count: number, role?: string): Promise<Client[]>;
  /** Each has a clock running, and so 30 submissions to make. */
  players(count: number, lab?: string): Promise<Player[]>;
}

export async function startPlaying(client: Client, lab = LAB, tournament?: string): Promise<Player> {
  const runId = (await client.ask('run:start', { lab, tournament })).run.id;
  const score: Player['score'] = async (solution) => {
    const judged = new Promise<Pushes['submission:judged']>((resolve) =>
      client.socket.once('submission:judged', resolve),
    );
    const { submissionId } = await client.ask('run:submit', { runId, key: randomUUID(), ...solution });
    check((await judged).submissionId === submissionId, 'a verdict came for another submission');
    return judged;
  };
  return { ...client, runId, score };
}

async function connect(url: string, credentials: Parameters<Server['connect']>[0]): Promise<Client> {
  const options = credentials && ('token' in credentials ? { auth: credentials } : { extraHeaders: credentials });
  const socket = io(url, { transports: ['websocket'], forceNew: true, reconnection: false, ...options });
  await new Promise<void>((resolve, reject) => socket.once('connect', resolve).once('connect_error', reject));
  return {
    socket,
    token: credentials && 'token' in credentials ? credentials.token : '',
    async ask(name, input) {
      const answer = await socket.emitWithAck(name as string, input);
      check(answer.ok, `${name} was refused: ${answer.message}`);
      return answer;
    },
  };
}

/** Runs a scenario against the built arena, started afresh on its own PostgreSQL with durable commits. */
export async function withServer<Result>(
  scenario: (server: Server) => Promise<Result>,
  args = ['start'],
): Promise<Result> {
  const dataDir = fs.mkdtempSync(path.join(os.tmpdir(), 'holdout-bench-'));
  const arena = await startProcess({ HOLDOUT_DATA_DIR: dataDir }, args);
  const database = await openEmbedded(dataDir, () => undefined);
  const sql = postgres(database.url, { max: 1, idle_timeout: 1, onnotice: () => undefined });
  const clients: Client[] = [];
  let names = 0;

  const server: Server = {
    ...arena,
    databaseUrl: database.url,
    sql,
    pids: () => [...treeOf(arena.pid), ...treeOf(postmasterOf(dataDir))],
    async connect(credentials) {
      const client = await connect(arena.url, credentials);
      clients.push(client);
      return client;
    },
    async accounts(count, role) {
      const added = await arena.addUsers(
        Array.from({ length: count }, () => `bench-${++names}`),
        role,
      );
      return Promise.all(added.map(({ token }) => server.connect({ token })));
    },
    players: async (count, lab) =>
      Promise.all((await server.accounts(count)).map((client) => startPlaying(client, lab))),
  };
  try {
    return await scenario(server);
  } finally {
    for (const { socket } of clients) socket.close();
    // Killed, since a scenario may leave hundreds of loops that a clean stop would wait for.
    await arena.kill();
    await sql.end();
    await database.stop();
    fs.rmSync(dataDir, { recursive: true });
  }
}
